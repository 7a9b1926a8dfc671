import { does, linter, list } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';

const swiftlintChecks = byMarkers('.swiftlint.yml', [['custom-check', 'custom_rules:']]);

export const swiftlint: Tool = {
  title: 'SwiftLint',
  ecosystem: 'swift',
  rows: [
    does('fix', 'swiftlint autocorrect'),
    linter('swiftlint', '--fix, --autocorrect', swiftlintChecks),
    does('lint', 'norio-nomura/action-swiftlint'),
  ],
  settings: {
    check: 'swiftlint',
    places: list('.swiftlint.yml'),
    servesEditors: true,
  },
};
