import { operandsOf } from '../arguments.js';
import { does, doesWith, linter } from '../rows.js';
import type { Invocation, Tool } from '../types.js';
import { selectionsOfGo } from './selections.js';
import { judgeTests } from './shared.js';

const isRemote = (call: Invocation): boolean => operandsOf(call).some((word) => /^[\w-]+\.[a-z]+\/|@/.test(word));

export const go: Tool = {
  title: 'Go',
  ecosystem: 'go',
  rows: [
    does('test', 'go test', {
      refine: judgeTests,
    }),
    doesWith('-diff', 'lint', 'go mod tidy'),
    does('install', 'go mod download, go mod tidy, go mod vendor, go work sync'),
    does('build', 'go install', { refine: (call) => (isRemote(call) ? { effects: [] } : undefined) }),
    does('build', 'go build'),
    does('run', 'go run'),
    does('clean', 'go clean'),
    does('fix', 'go fmt, go fix'),
    linter('go vet', '-fix'),
    does('generate', 'go generate'),
  ],
  hookIds: {
    'go vet ./...': ['go-vet', 'go-vet-mod', 'go-vet-repo-mod'],
    'go test ./...': ['go-unit-tests', 'go-test-mod', 'go-test-repo-mod', 'go-test-pkg'],
    'go build ./...': ['go-build', 'go-build-mod', 'go-build-repo-mod'],
    'go mod tidy': ['go-mod-tidy', 'go-mod-tidy-repo'],
  },
  hkSteps: { go_vet: ['go vet'] },
  selections: selectionsOfGo,
};
