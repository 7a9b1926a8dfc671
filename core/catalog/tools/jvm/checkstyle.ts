import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const checkstyle: Tool = {
  title: 'Checkstyle',
  ecosystem: 'jvm',
  namesChecksOf: 'rule',
  rows: [does('lint', 'checkstyle')],
  settings: {
    check: 'checkstyle',
    places: list('checkstyle.xml, pom.xml:maven-checkstyle-plugin'),
    servesEditors: true,
  },
};
