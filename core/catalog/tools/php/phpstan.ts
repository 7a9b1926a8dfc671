import { does, doesWith, list } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';

const phpstanChecks = byMarkers('phpstan.neon, phpstan.neon.dist, phpstan.dist.neon', [
  ['architecture-check', 'phpat'],
  ['custom-check', 'phpstan.rules.rule'],
]);

export const phpstan: Tool = {
  title: 'PHPStan',
  ecosystem: 'php',
  namesChecksOf: 'rule',
  rows: [
    doesWith('--generate-baseline, --set-baseline', [], 'phpstan'),
    does('type-check', 'phpstan', {
      refine: (call, files) => ({ effects: ['type-check', ...phpstanChecks(call, files)] }),
    }),
    does('type-check', 'php-actions/phpstan'),
  ],
  settings: {
    check: 'vendor/bin/phpstan analyse',
    places: list('phpstan.neon, phpstan.neon.dist, phpstan.dist.neon'),
  },
};
