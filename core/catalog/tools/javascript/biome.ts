import { does, doesWith, linter, list } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';

const biomeChecks = byMarkers('biome.json, biome.jsonc', [
  ['architecture-check', 'noRestrictedImports'],
  ['custom-check', '.grit'],
]);

export const biome: Tool = {
  title: 'Biome',
  namesChecksOf: 'rule',
  rows: [
    linter(
      'biome check, biome lint, biome ci, rome check, rome ci',
      '--write, --fix, --apply, --apply-unsafe',
      biomeChecks,
    ),
    doesWith('--write, --fix', 'fix', 'biome format, rome format'),
    does('format-check', 'biome format, rome format'),
  ],
  settings: {
    check: 'biome ci',
    places: list('biome.json, biome.jsonc'),
    runBy: list('ultracite'),
  },
  audits: { '@ts-ignore': /noTsIgnore|"recommended": true/ },
  hookIds: {
    'biome check --write': ['biome-check'],
    'biome ci': ['biome-ci'],
    'biome format --write': ['biome-format'],
    'biome lint --write': ['biome-lint'],
  },
  hkSteps: { biome: ['biome check', 'biome check --write'] },
  appears: { inJunit: /^org\.biome\b/ },
};
