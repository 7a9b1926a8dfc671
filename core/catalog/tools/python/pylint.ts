import { linter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const pylint: Tool = {
  title: 'Pylint',
  ecosystem: 'python',
  rows: [linter('pylint', '--fix, --reformat')],
  settings: {
    check: 'pylint .',
    places: list('.pylintrc, pylintrc, pyproject.toml:tool.pylint'),
  },
  appears: { inJunit: /^pylint$/ },
};
