import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const spotbugs: Tool = {
  title: 'SpotBugs',
  ecosystem: 'jvm',
  rows: [does('lint', 'spotbugs')],
  settings: {
    check: 'mvn spotbugs:check',
    places: list('pom.xml:spotbugs-maven-plugin'),
    servesEditors: true,
  },
};
