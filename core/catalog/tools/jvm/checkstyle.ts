import { linter, list } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';

const checkstyleChecks = byMarkers('checkstyle.xml, config/checkstyle/checkstyle.xml, config/checkstyle.xml', [
  ['architecture-check', '"ImportControl", "illegalPkgs", "illegalClasses"'],
]);

export const checkstyle: Tool = {
  title: 'Checkstyle',
  ecosystem: 'jvm',
  namesChecksOf: 'rule',
  rows: [linter('checkstyle', '', checkstyleChecks)],
  settings: {
    check: 'checkstyle',
    places: list('checkstyle.xml, pom.xml:maven-checkstyle-plugin'),
    servesEditors: true,
  },
};
