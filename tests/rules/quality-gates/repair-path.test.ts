import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/repair-path/rule.js';
import { scripts, workflow } from '../../support/quality-gates.js';

const ownCheck = (message) => ({
  ...scripts({ lint: 'node tools/check-names.js' }),
  'tools/check-names.js': `if (process.argv[2]) {\n  console.error("${message}");\n  process.exit(1);\n}\n`,
});
const HOOKS = 'repos:\n  - repo: https://github.com/psf/black\n    rev: 24.1.0\n    hooks:\n      - id: black\n';

new RuleTester({ test }).run('repair-path', rule, {
  levels: [
    {
      name: 'a generator that only rehearses',
      files: scripts({ lint: 'eslint .', docs: 'helm-docs --dry-run' }),
      level: 2,
    },
    { name: 'a formatter without a check', files: scripts({ format: 'prettier --write .' }), level: 1 },
    { name: 'a standard tool', files: scripts({ lint: 'eslint .' }), level: 2, next: 'fix or format command' },
    { name: 'a fix script that only prints', files: scripts({ lint: 'eslint .', fix: 'echo soon' }), level: 2 },
    { name: 'a fix mode that only CI uses', files: workflow(['ruff check --fix']), level: 2 },
    {
      name: 'a chore that is called a fix',
      files: { ...scripts({ lint: 'eslint .', 'fix-users': 'node users.js' }), 'users.js': 'repair();\n' },
      level: 2,
    },
    { name: 'its own check, without advice', files: ownCheck('Bad name'), level: 2 },
    { name: 'its own check, with advice', files: ownCheck('Bad name. Rename the file in lower case.'), level: 3 },
    {
      name: 'advice that names a script of the repository',
      files: { ...ownCheck("Bad name.\\nRun 'node tools/names.js' to mend it."), 'tools/names.js': 'rename();\n' },
      level: 4,
    },
    { name: 'a fix script', files: scripts({ lint: 'eslint .', fix: 'eslint --fix .' }), level: 4 },
    {
      name: 'its own generator',
      files: { ...scripts({ lint: 'eslint .', codegen: 'node tools/types.js' }), 'tools/types.js': 'write();\n' },
      level: 4,
    },
    { name: 'a hook that fixes', files: { '.pre-commit-config.yaml': HOOKS }, level: 4 },
    {
      name: 'a chore that formats on its way',
      level: 2,
      files: { ...workflow(['go vet ./...']), 'scripts/rename.sh': '#!/bin/sh\nmv a.go b.go\ngo fmt ./...\n' },
    },
    {
      name: 'the advice names a check that can be repaired',
      level: 2,
      next: 'gofmt',
      files: workflow(['govulncheck ./...', 'test -z "$(gofmt -l .)"']),
    },
    {
      name: 'a description is no advice',
      level: 2,
      files: {
        'composer.json':
          '{\n"scripts": { "lint": "phpstan analyse" },\n"scripts-descriptions": {\n"lint": "Run the analyser"\n}\n}',
      },
    },
  ],
});

test.run();
