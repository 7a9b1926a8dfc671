import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const phpcs: Tool = {
  title: 'phpcs',
  ecosystem: 'php',
  rows: [does('fix', 'phpcbf'), does('lint', 'phpcs')],
  settings: {
    check: 'vendor/bin/phpcs',
    places: list('phpcs.xml, phpcs.xml.dist, .phpcs.xml, .phpcs.xml.dist'),
  },
};
