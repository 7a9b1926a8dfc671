import { does } from '../rows.js';
import type { Tool } from '../types.js';
import { selectionsOfPip } from './selections.js';

export const pip: Tool = {
  title: 'pip',
  ecosystem: 'python',
  rows: [does('install', 'pip install'), does('build', 'pip wheel')],
  selections: selectionsOfPip,
};
