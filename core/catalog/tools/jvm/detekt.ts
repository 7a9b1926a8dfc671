import { type ConfiguredChecks, linter, list } from '../rows.js';
import { configOf } from '../settings.js';
import type { Tool } from '../types.js';

const detektChecks: ConfiguredChecks = (call, files) => {
  const path = configOf(call, files, list('detekt.yml, detekt-config.yml, config/detekt/detekt.yml'));
  const ban = path === undefined ? undefined : files.yaml(path).get('style', 'ForbiddenImport');
  return ban?.get('active').value === true ? ['architecture-check'] : [];
};

export const detekt: Tool = {
  title: 'detekt',
  ecosystem: 'jvm',
  rows: [linter('detekt', '-F, --format, --auto-correct', detektChecks)],
  settings: {
    check: 'detekt',
    places: list('detekt.yml, detekt-config.yml'),
    servesEditors: true,
  },
  appears: { inBaselineNames: true },
};
