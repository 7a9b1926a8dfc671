import { does, linter, list, UNDER_REVIEWDOG } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';

const flake8Checks = byMarkers('.flake8, setup.cfg, tox.ini', [['architecture-check', 'banned-modules']]);

export const flake8: Tool = {
  title: 'Flake8',
  ecosystem: 'python',
  rows: [
    linter('flake8', '--fix, --reformat', flake8Checks),
    does('lint', 'py-actions/flake8'),
    does('lint', 'reviewdog/action-flake8', UNDER_REVIEWDOG),
  ],
  settings: {
    check: 'flake8',
    places: list('.flake8, setup.cfg:flake8, tox.ini:flake8'),
  },
  obeys: ['# noqa'],
  audits: { '# noqa': /\b(?:yesqa|flake8-noqa|disable-noqa|blanket-noqa)\b/ },
  appears: { inJunit: /^flake8$/ },
};
