import { defineRule } from '../../../core/unstable.js';
import { reportClaims } from '../shared/claims/report.js';
import { selections } from './selections.js';
import { prepareSlashCommands, slashCommands } from './slash-commands.js';

const DETAILS = `
Reads the commands in agent files through their wrappers, and looks up what their arguments select: a test
(\`go test -run\`, \`pytest -k\` or \`file.py::name\`), a pytest marker, a package (\`--filter\`, \`--workspace\`,
\`yarn workspace\`, \`cargo -p\`), and an extra or a dependency group (pip, uv). The finding says where it looked.
Placeholders, and the name of a test in an example, are left alone.

A slash command is reported when git shows that its command file or skill was removed, and nothing defines it now.

Missing scripts, targets and files are reported by \`context-map/dead-reference\`.
`.trim();

const PROJECT = {
  'go.mod': 'module example.com/sum\n\ngo 1.22\n',
  'sum_test.go': 'package sum\n\nfunc TestTotal(t *testing.T) {\n\tcheck(t, Total(1, 2), 3)\n}\n',
};

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'artifact-route',
    docs: {
      description: 'The tests, packages, extras and slash commands that commands in agent files name exist.',
      details: DETAILS,
      examples: {
        failing: { ...PROJECT, 'AGENTS.md': 'After changing totals, run `go test -run TestGrandTotal`.\n' },
        passing: { ...PROJECT, 'AGENTS.md': 'After changing totals, run `go test -run TestTotal`.\n' },
      },
    },
    messages: {
      selectsNothing: {
        message: '`{{command}}` finds no {{noun}} `{{name}}`.',
        cost: 'An agent that runs it gets an error, or a success for which nothing was done.',
        repair: 'Replace `{{name}}` with the name that is in use today, or remove the command.',
      },
      removedCommand: {
        message: 'The command `{{name}}` was removed.{{hint}}',
        cost: 'An agent that is told to use it finds nothing, and skips the steps that it stood for.',
        repair: 'Name what took the place of `{{name}}`, or remove the mention.',
      },
    },
  },

  prepare: prepareSlashCommands,
  check(context) {
    reportClaims(context, selections);
    reportClaims(context, slashCommands);
  },
});
