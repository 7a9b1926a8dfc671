import { does, formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const phpCsFixer: Tool = {
  title: 'PHP-CS-Fixer',
  ecosystem: 'php',
  rows: [does('format-check', 'php-cs-fixer check'), ...formatter('php-cs-fixer fix', '--test, --dry-run, --check')],
  settings: {
    check: 'vendor/bin/php-cs-fixer check',
    places: list('.php-cs-fixer.php, .php-cs-fixer.dist.php'),
    servesEditors: true,
  },
  hookIds: { 'php-cs-fixer fix': ['php-cs-fixer'] },
};
