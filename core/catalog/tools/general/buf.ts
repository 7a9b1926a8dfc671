import { hasFlag } from '../arguments.js';
import { does, linter, printingFormatter } from '../rows.js';
import type { Tool } from '../types.js';

export const buf: Tool = {
  title: 'Buf',
  rows: [
    does('api-check', 'buf breaking'),
    linter('buf lint'),
    ...printingFormatter('buf format', '-w, --write', '--exit-code, -d, --diff'),
    does('generate', 'buf generate'),
    does('publish', 'buf push'),
    does('lint', 'bufbuild/buf-lint-action'),
    does(['lint', 'api-check'], 'bufbuild/buf-action', {
      refine: (call) => (hasFlag(call, '--setup_only') ? { effects: [] } : undefined),
    }),
    does('api-check', 'bufbuild/buf-breaking-action'),
  ],
  hookIds: {
    'buf lint': ['buf-lint'],
    'buf breaking': ['buf-breaking'],
    'buf format -w': ['buf-format'],
    'buf generate': ['buf-generate'],
  },
};
