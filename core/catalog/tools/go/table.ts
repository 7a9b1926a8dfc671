import { does, doesWith, linter, printsUnless } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { go } from './go.js';
import { gofmt } from './gofmt.js';
import { golangciLint } from './golangci-lint.js';
import { gosec } from './gosec.js';
import { judgeTests } from './shared.js';
import { staticcheck } from './staticcheck.js';

export const GO: readonly ToolEntry[] = [
  golangciLint,
  go,
  gofmt,
  staticcheck,
  gosec,

  does('test', 'gotestsum, ginkgo, gotest, richgo test, tinygo test', {
    refine: judgeTests,
  }),
  does('build', 'gox, goreleaser build, tinygo build'),
  does('run', 'air'),
  does('fix', 'gci write'),
  does('format-check', 'gci diff'),
  does('lint', 'golint', printsUnless('-set_exit_status, --set_exit_status')),
  linter('revive, errcheck, ineffassign, unconvert, deadcode, nilaway, gocritic check', '-fix'),
  does('dependency-audit', 'govulncheck, nancy'),
  does('api-check', 'apidiff, go-apidiff, gorelease'),
  does('architecture-check', 'go-arch-lint check, arch-go, depguard, import-boss, go-cleanarch'),
  does('drift-check', 'sqlc diff'),
  does(
    'generate',
    `mockgen, mockery, moq, counterfeiter, stringer, wire, controller-gen, sqlc generate, templ generate, swag init,
    oapi-codegen, gqlgen, genqlient, tfplugindocs, deepcopy-gen`,
  ),
  doesWith('--snapshot, --skip-publish, --skip publish', ['build', 'dry-run'], 'goreleaser'),
  does([], 'goreleaser check, goreleaser healthcheck, goreleaser init'),
  does('publish', 'goreleaser, ko publish'),
];
