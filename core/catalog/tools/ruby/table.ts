import { does, doesWith, idle, linter, list, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { rubocop, standardrb } from './rubocop.js';
import { AUTOCORRECT } from './shared.js';

/** Rails and its gems define these tasks, so no file of the repository does. */
const rails = (tasks: string): string =>
  list(tasks)
    .flatMap((task) => [`rails ${task}`, `rake ${task}`])
    .join(',');

export const RUBY: readonly ToolEntry[] = [
  rubocop,
  standardrb,

  // What the task of `rake/clean` does.
  does('clean', 'rake-clean'),
  does('dependency-audit', 'bundle audit, bundle-audit, bundler-audit, ruby-audit, importmap audit'),
  does('install', 'bundle install, bundler install, bundle check'),
  does([], 'bundle', { refine: ({ argv }) => (argv.length === 1 ? { effects: ['install'] } : undefined) }),
  testRunner('rspec, parallel_rspec, parallel_test, turbo_tests', { filters: '-e, --example, --only-failures' }),
  testRunner(`cucumber, ${rails('test:system')}`, { layer: 'end-to-end' }),
  testRunner(rails('test:integration'), { layer: 'integration' }),
  testRunner(`minitest, rails t, ${rails('test, test:all, test:models, spec')}`, { filters: '-n, --name' }),
  { ...testRunner('ruby', { filters: '-n, --name' }), flags: ['-I test', '-I lib:test', '-I spec'] },
  linter(
    'erblint, erb_lint, haml-lint, slim-lint, reek, fasterer, rails_best_practices, i18n-tasks health',
    AUTOCORRECT,
  ),
  does('lint', rails('zeitwerk:check')),
  does('fix', 'stree write, rufo'),
  does('format-check', 'stree check'),
  does('type-check', 'srb tc, srb typecheck, steep check'),
  does('architecture-check', 'packwerk check, packwerk validate, pks check'),
  doesWith('--verify', 'drift-check', 'tapioca'),
  idle('tapioca init'),
  does('generate', `tapioca, annotaterb, ${rails('db:schema:dump')}`),
  does('sast', 'brakeman'),
  does('migration-check', 'database_consistency'),
  does('migrate', rails('db:migrate, db:prepare, db:schema:load, db:test:prepare')),
  does('reset', rails('db:reset, db:drop, db:setup, db:seed, db:seed:replant, db:migrate:reset, db:fixtures:load')),
  does('clean', rails('tmp:clear, log:clear, assets:clobber')),
  does('build', `gem build, jekyll build, ${rails('assets:precompile')}`),
  does('run', 'rails server, rails s, puma, rackup, sidekiq, foreman start, overmind start, hivemind, jekyll serve'),
  does('publish', 'gem push, rake release'),
  does('destroy', 'gem yank, kamal remove'),
  does('deploy', 'kamal deploy, kamal redeploy, cap production deploy, cap staging deploy, cap deploy, mina deploy'),
];
