import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const importLinter: Tool = {
  title: 'import-linter',
  rows: [does('architecture-check', 'lint-imports, import-linter lint')],
  settings: {
    check: 'lint-imports',
    places: list('.importlinter, pyproject.toml:tool.importlinter'),
    runBy: list('lint-imports'),
  },
  hookIds: { 'lint-imports': ['import-linter'] },
};
