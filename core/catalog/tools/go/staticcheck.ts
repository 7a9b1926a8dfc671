import { does, linter, UNDER_REVIEWDOG } from '../rows.js';
import type { Tool } from '../types.js';

export const staticcheck: Tool = {
  title: 'Staticcheck',
  ecosystem: 'go',
  rows: [
    linter('staticcheck', '-fix'),
    does('lint', 'dominikh/staticcheck-action'),
    does('lint', 'reviewdog/action-staticcheck', UNDER_REVIEWDOG),
  ],
  hookIds: { staticcheck: ['go-staticcheck-mod', 'go-staticcheck-repo-mod'] },
};
