import { does, doesWith, formatter, list, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { phpCsFixer } from './php-cs-fixer.js';
import { phpcs } from './phpcs.js';
import { phpstan } from './phpstan.js';
import { pint } from './pint.js';
import { psalm } from './psalm.js';

const symfony = (commands: string): string =>
  list(commands)
    .flatMap((command) => [`console ${command}`, `symfony console ${command}`])
    .join(',');

export const PHP: readonly ToolEntry[] = [
  phpstan,
  psalm,
  phpcs,
  phpCsFixer,
  pint,

  doesWith('-l', 'lint', 'php'),
  doesWith('-S', 'run', 'php'),
  does([], 'php', {
    standsFor: ({ argv }) => argv.slice(1).filter((word, index) => word !== '-d' && argv[index] !== '-d'),
  }),
  does('install', 'composer install, composer update'),
  does('dependency-audit', 'composer audit, local-php-security-checker, symfony check:security, security-checker'),
  testRunner(
    'phpunit, simple-phpunit, pest, paratest, artisan test, phpspec run, codecept run, testbench package:test',
    {
      filters: '--filter',
    },
  ),
  testRunner('behat, artisan dusk', { layer: 'end-to-end' }),
  does('type-check', 'phan, mago analyze'),
  ...formatter('composer normalize, mago fmt, mago format', '--test, --dry-run, --check'),
  doesWith('--dry-run, -n', 'lint', 'rector'),
  doesWith('--fix', 'fix', 'ecs'),
  does('fix', 'rector'),
  does(
    'lint',
    `ecs, phpmd, parallel-lint, phplint, phpinsights, twig-cs-fixer, composer validate, composer-unused,
    composer-require-checker, mago lint, ${symfony('lint:twig, lint:yaml, lint:container')}`,
  ),
  does('architecture-check', 'deptrac, phparkitect check'),
  does('api-check', 'roave-backward-compatibility-check'),
  does('migration-check', symfony('doctrine:schema:validate, doctrine:migrations:up-to-date')),
  does('migrate', `artisan migrate, phinx migrate, ${symfony('doctrine:migrations:migrate')}`),
  does(
    'reset',
    `artisan migrate:fresh, artisan migrate:refresh, artisan migrate:reset, artisan db:seed, artisan db:wipe, sail down,
    ${symfony('doctrine:fixtures:load, doctrine:database:drop')}`,
  ),
  does('clean', `artisan optimize:clear, artisan cache:clear, ${symfony('cache:clear')}`),
  does('run', 'artisan serve, artisan octane:start, symfony serve, symfony server:start, sail up, testbench serve'),
  does('doctor', 'composer diagnose, composer check-platform-reqs, symfony check:requirements'),
  does('deploy', 'dep deploy, vapor deploy'),
];
