import { does, list } from '../rows.js';
import { variants } from '../settings.js';
import type { Tool } from '../types.js';

export const dependencyCruiser: Tool = {
  title: 'dependency-cruiser',
  rows: [does('architecture-check', 'depcruise, dependency-cruiser')],
  settings: {
    check: 'depcruise src',
    places: list(variants('.dependency-cruiser', 'js, cjs, mjs, json')),
    runBy: list('depcruise'),
  },
};
