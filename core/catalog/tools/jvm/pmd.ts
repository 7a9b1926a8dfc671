import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const pmd: Tool = {
  title: 'PMD',
  ecosystem: 'jvm',
  rows: [does('lint', 'pmd')],
  settings: {
    check: 'mvn pmd:check',
    places: list('pom.xml:maven-pmd-plugin'),
    servesEditors: true,
  },
};
