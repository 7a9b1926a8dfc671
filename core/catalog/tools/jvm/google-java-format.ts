import { does, formatter } from '../rows.js';
import type { Tool } from '../types.js';

export const googleJavaFormat: Tool = {
  title: 'google-java-format',
  rows: [
    does('format-check', 'java-format check'),
    does('fix', 'java-format apply'),
    ...formatter('google-java-format', '--set-exit-if-changed, --dry-run, -n, --check, --test'),
    does('format-check', 'axel-op/googlejavaformat-action'),
  ],
  hookIds: { 'java-format apply': ['pretty-format-java', 'google-java-format'] },
};
