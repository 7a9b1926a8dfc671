import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const gitleaks: Tool = {
  title: 'Gitleaks',
  namesChecksOf: 'security',
  rows: [
    does('secret-scan', 'gitleaks, betterleaks'),
    does('secret-scan', 'gitleaks/gitleaks-action, zricethezav/gitleaks-action'),
  ],
  settings: {
    check: 'gitleaks git',
    places: list('.gitleaks.toml'),
    runBy: list('betterleaks'),
  },
  hookIds: { 'gitleaks git': ['gitleaks'] },
};
