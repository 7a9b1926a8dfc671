import { list } from '../rows.js';
import type { Tool } from '../types.js';

export const stylecop: Tool = {
  title: 'StyleCop',
  rows: [],
  settings: {
    check: 'dotnet build -warnaserror',
    places: list('stylecop.json, .globalconfig'),
    servesEditors: true,
  },
};
