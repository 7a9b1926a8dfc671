import { doesWith } from '../rows.js';
import type { Tool } from '../types.js';

const FORMATTERS = 'gofmt, gofumpt, goimports, golines';

export const gofmt: Tool = {
  title: 'gofmt',
  ecosystem: 'go',
  rows: [
    doesWith('-w', 'fix', FORMATTERS),
    // They list the files that differ and exit 0, so a script must test their output.
    // Whether `-d` fails depends on the version.
    doesWith('-d, --dry-run', 'format-check', FORMATTERS, { advisory: true }),
    doesWith('-l', 'format-check', FORMATTERS, {
      advisory: true,
      remedy: 'Fail on its output, as `test -z "$(gofmt -l .)"` does',
    }),
  ],
  hookIds: {
    'gofmt -w': ['go-fmt', 'go-fmt-repo', 'gofmt', 'pretty-format-golang'],
    'gofumpt -w': ['go-fumpt', 'gofumpt'],
    'goimports -w': ['go-imports', 'go-imports-repo'],
  },
  hkSteps: { go_fmt: ['test -z "$(gofmt -l .)"', 'gofmt -w'] },
};
