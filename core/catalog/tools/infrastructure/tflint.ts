import { does, linter, list, UNDER_REVIEWDOG } from '../rows.js';
import type { Tool } from '../types.js';

export const tflint: Tool = {
  title: 'TFLint',
  rows: [linter('tflint'), does('lint', 'reviewdog/action-tflint', UNDER_REVIEWDOG)],
  settings: {
    check: 'tflint',
    places: list('.tflint.hcl'),
  },
  hookIds: { tflint: ['terraform_tflint'] },
};
