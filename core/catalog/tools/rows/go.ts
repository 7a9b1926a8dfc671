import { flagValues, hasFlag, operandsOf } from '../arguments.js';
import { does, doesWith, formatter, linter } from '../rows.js';
import { golangciChecks } from '../settings.js';
import type { Invocation, ToolRow, ToolVerdict } from '../types.js';

const RUN_NOTHING = ['^$', '^$$', 'none', 'nope', 'xxx'];
const isRemote = (call: Invocation): boolean => operandsOf(call).some((word) => /^[\w-]+\.[a-z]+\/|@/.test(word));

const FORMATTERS = 'gofmt, gofumpt, goimports, golines';
const UPDATES = ['-update', '--update', '-test.update', '-golden', '-update-golden'];

function judgeTests(call: Invocation): ToolVerdict {
  if (hasFlag(call, '-fuzz')) return { effects: ['test'], layer: 'fuzz' };
  const patterns = flagValues(call, '-run', '--run', '--focus');
  if (hasFlag(call, '-c') || patterns.some((pattern) => RUN_NOTHING.includes(pattern.toLowerCase()))) {
    return { effects: ['build'] };
  }
  const focused = patterns.some((pattern) => pattern !== '.');
  return { effects: hasFlag(call, ...UPDATES) ? ['test', 'snapshot-update'] : ['test'], focused };
}

export const GO: readonly ToolRow[] = [
  does('test', 'go test, gotestsum, ginkgo, gotest, richgo test, tinygo test', {
    refine: judgeTests,
  }),
  doesWith('-diff', 'lint', 'go mod tidy'),
  does('install', 'go mod download, go mod tidy, go mod vendor, go work sync'),
  does('build', 'go install', { refine: (call) => (isRemote(call) ? { effects: [] } : undefined) }),
  does('build', 'go build, gox, goreleaser build, tinygo build'),
  does('run', 'go run, air'),
  does('clean', 'go clean'),
  does('fix', 'go fmt, go fix'),
  doesWith('-w', 'fix', FORMATTERS),
  // They list the files that differ and exit 0, so a script must test their output.
  doesWith('-l, -d, --dry-run', 'format-check', FORMATTERS, { advisory: true }),
  ...formatter('golangci-lint fmt', '--diff, -d'),
  does('fix', 'gci write'),
  does('format-check', 'gci diff'),
  linter('golangci-lint run', '--fix', golangciChecks),
  linter(
    'go vet, staticcheck, revive, golint, errcheck, ineffassign, unconvert, deadcode, nilaway, gocritic check',
    '-fix',
  ),
  does('sast', 'gosec'),
  does('dependency-audit', 'govulncheck, nancy'),
  does('api-check', 'apidiff, go-apidiff, gorelease'),
  does('architecture-check', 'go-arch-lint check, arch-go, depguard, import-boss, go-cleanarch'),
  does('drift-check', 'sqlc diff'),
  does(
    'generate',
    `go generate, mockgen, mockery, moq, counterfeiter, stringer, wire, controller-gen, sqlc generate, templ generate,
    swag init, oapi-codegen, gqlgen, genqlient, tfplugindocs, deepcopy-gen`,
  ),
  doesWith('--snapshot, --skip-publish, --skip publish', ['build', 'dry-run'], 'goreleaser'),
  does([], 'goreleaser check, goreleaser healthcheck, goreleaser init'),
  does('publish', 'goreleaser, ko publish'),
];
