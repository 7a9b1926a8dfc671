import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf } from '../../support/cli.js';
import { PYTHON, scripts, workflow } from '../../support/quality-gates.js';
import { reportOf } from '../../support/samples.js';

const GATES = {
  'parallel steps': workflow(['parallel: [{ run: mypy . }, { run: pip list }]']),
  'run steps': { '.gitlab-ci.yml': 'types:\n  run:\n    - { name: types, script: mypy . }\n' },
  "Yarn's bare run": { ...workflow(['yarn lint']), ...scripts({ lint: 'run -T eslint .' }), 'yarn.lock': '# yarn\n' },
};

for (const [name, files] of Object.entries(GATES)) {
  test(`a check gates through ${name}`, async () => {
    assert.is(levelOf(await reportOf({ ...PYTHON, ...files }), '4.2'), 4);
  });
}

const ruff = (code) => `[lint]\nselect = ["${code}"]\n[lint.flake8-tidy-imports.banned-api]\n"ledger.db".msg = "No."\n`;
const eslint = (level) => `export default [{ rules: { semi: 'off', 'no-restricted-imports': ['${level}', 'db'] } }];\n`;
const BANS = [
  ['ruff check', 'ruff.toml', ruff('TID'), 4],
  ['ruff check', 'ruff.toml', ruff('E'), 3],
  ['eslint .', 'eslint.config.js', eslint('error'), 4],
  ['eslint .', 'eslint.config.js', eslint('off'), 3],
  ['flake8', '.flake8', '[flake8]\nbanned-modules = ledger.db = No.\n', 4],
  ['detekt', 'detekt.yml', 'style:\n  ForbiddenImport: { active: true, imports: [db.*] }\n', 4],
] as const;

for (const [command, path, text, level] of BANS) {
  test(`a banned import in ${path} gives level ${level}`, async () => {
    const report = await reportOf({ ...PYTHON, ...workflow([command, 'pip-audit']), [path]: text });
    assert.is(levelOf(report, '4.1'), level);
  });
}

test.run();
