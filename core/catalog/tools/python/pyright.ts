import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const pyright: Tool = {
  title: 'Pyright',
  ecosystem: 'python',
  namesChecksOf: 'rule',
  rows: [does('type-check', 'pyright, basedpyright'), does('type-check', 'jakebailey/pyright-action')],
  settings: {
    check: 'pyright',
    places: list('pyrightconfig.json, pyproject.toml:tool.pyright'),
    servesEditors: true,
  },
  obeys: ['# type: ignore'],
  audits: { '# type: ignore': /reportUnnecessaryTypeIgnore/ },
  appears: { asBareCommand: true, inBaselineNames: true },
};
