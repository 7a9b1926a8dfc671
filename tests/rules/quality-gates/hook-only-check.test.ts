import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/hook-only-check.js';
import { ELSEWHERE, workflow } from '../../support/quality-gates.js';

const HOOKS = `repos:
  - repo: https://github.com/pre-commit/mirrors-mypy
    rev: v1.10.0
    hooks:
      - id: mypy
`;
const TYPES = { '.pre-commit-config.yaml': HOOKS };

new RuleTester({ test }).run('hook-only-check', rule, {
  valid: [
    { name: 'CI runs the hooks', files: { ...TYPES, ...workflow(['pre-commit run --all-files']) } },
    { name: 'CI makes the same kind of check', files: { ...TYPES, ...workflow(['pyright']) } },
    {
      name: 'a hook for a folder that git ignores',
      files: { '.gitignore': 'lab/\n', '.pre-commit-config.yaml': `${HOOKS}        files: ^lab/\n` },
    },
    { name: 'pre-commit.ci', files: { '.pre-commit-config.yaml': `ci:\n  autofix_prs: false\n${HOOKS}` } },
    { name: 'an unknown lint action', files: { ...TYPES, ...workflow(['uses: acme/lint@v1']) } },
    {
      name: 'a custom target of CMake',
      files: {
        ...workflow(['cmake --build build --target tidy']),
        '.githooks/pre-commit': '#!/bin/sh\nclang-tidy src/a.cpp\n',
        'CMakeLists.txt': 'find_program(TIDY clang-tidy)\nadd_custom_target(tidy COMMAND ${TIDY} src/a.cpp)\n',
      },
    },
    { name: 'CI kept elsewhere', files: { ...TYPES, ...ELSEWHERE } },
    {
      name: 'only formatting',
      files: { '.husky/pre-commit': 'npx prettier --check .\n', ...workflow(['npx eslint .']) },
    },
  ],
  invalid: [
    {
      name: 'CI lints but checks no types',
      files: { ...TYPES, ...workflow(['ruff check']) },
      findings: [{ messageId: 'hookOnly', path: '.pre-commit-config.yaml', includes: 'mypy' }],
    },
  ],
});

test.run();
