import { list, printingFormatter } from '../rows.js';
import { rc } from '../settings.js';
import type { Tool } from '../types.js';

export const prettier: Tool = {
  title: 'Prettier',
  namesChecksOf: 'rule',
  rows: [...printingFormatter('prettier', '--write, -w', '--check, -c, --list-different, -l')],
  settings: {
    check: 'prettier --check .',
    places: list(`${rc('prettier')}, package.json:prettier`),
    servesEditors: true,
  },
  hookIds: { 'prettier --write': ['prettier'] },
  hkSteps: { prettier: ['prettier --check', 'prettier --write'] },
};
