import { does, doesWith, formatter, printsUnless } from '../rows.js';
import type { Tool } from '../types.js';

export const googleJavaFormat: Tool = {
  title: 'google-java-format',
  rows: [
    does('format-check', 'java-format check'),
    does('fix', 'java-format apply'),
    doesWith('--dry-run, -n', 'format-check', 'google-java-format', printsUnless('--set-exit-if-changed')),
    ...formatter('google-java-format', '--set-exit-if-changed, --check, --test'),
    does('format-check', 'axel-op/googlejavaformat-action'),
  ],
  hookIds: { 'java-format apply': ['pretty-format-java', 'google-java-format'] },
};
