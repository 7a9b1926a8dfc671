import { does, doesWith, linter, list, UNDER_REVIEWDOG } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';
import { AUTOCORRECT } from './shared.js';

const rubocopChecks = byMarkers('.rubocop.yml', [['custom-check', 'rubocop/cop/, ./lib/, ./rubocop/']]);

export const rubocop: Tool = {
  title: 'RuboCop',
  ecosystem: 'ruby',
  namesChecksOf: 'rule',
  rows: [
    doesWith('--auto-gen-config, --regenerate-todo', [], 'rubocop'),
    linter('rubocop, rails rubocop, rake rubocop', AUTOCORRECT, rubocopChecks),
    does(
      'fix',
      `rails rubocop:autocorrect, rake rubocop:autocorrect, rails rubocop:autocorrect_all,
    rake rubocop:autocorrect_all`,
    ),
    does('lint', 'reviewdog/action-rubocop', UNDER_REVIEWDOG),
    does('lint', 'ruby/rubocop-check'),
  ],
  settings: {
    check: 'bundle exec rubocop',
    places: list('.rubocop.yml'),
    runBy: list('standardrb'),
  },
  hookIds: { 'rubocop --autocorrect': ['rubocop'] },
  hkSteps: { rubocop: ['rubocop', 'rubocop --autocorrect'] },
  appears: { asBareCommand: true, inRake: { 'RuboCop::RakeTask': ['rubocop', 'rubocop'] } },
};

/** RuboCop with fixed rules. */
export const standardrb: Tool = {
  title: 'standardrb',
  ecosystem: 'ruby',
  rows: [
    linter('standardrb, rails standard, rake standard', AUTOCORRECT, rubocopChecks),
    does('fix', 'rails standard:fix, rake standard:fix'),
  ],
  settings: {
    check: 'bundle exec standardrb',
    places: list('.standard.yml'),
    runBy: list('standard'),
  },
};
