import { does, failsOnlyWith } from '../rows.js';
import type { Tool } from '../types.js';

export const trufflehog: Tool = {
  title: 'TruffleHog',
  rows: [does('secret-scan', 'trufflehog', failsOnlyWith('--fail')), does('secret-scan', 'trufflesecurity/trufflehog')],
  hookIds: { 'trufflehog git': ['trufflehog'] },
};
