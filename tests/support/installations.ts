import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { PROJECT_ROOT } from './cli.js';
import { createFolder, writeFiles } from './repository.js';

export const ORGANISATION_PACK = join(PROJECT_ROOT, 'examples/organisation/fluency-config');
export const EXTENDS = { '.fluencyrc.yaml': 'extends: "@acme/fluency-config/preset.yaml"\n' };

/** A repository with no JavaScript. */
export const GO = {
  'go.mod': 'module example.com/till\n\ngo 1.23\n',
  'till/till.go': 'package till\n\nfunc Total(a, b int) int { return a + b }\n',
  'till/till_test.go':
    'package till\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {\n\tif Total(1, 2) != 3 {\n\t\tt.Fatal("sum")\n\t}\n}\n',
  Makefile: 'test:\n\tgo test ./...\n',
};

/** Where each installer puts the packages, and the command. */
export const LAYOUTS = {
  'npm i -g': ['lib/node_modules', 'bin'],
  'npx -p': ['_npx/0123abcd/node_modules', '_npx/0123abcd/node_modules/.bin'],
  'pre-commit': ['repo1x/node_env-system/lib/node_modules', 'repo1x/node_env-system/bin'],
};

/** Lays out the built linter and the example pack as an installer does. `more` goes among the packages. */
export function install([packages, commands], { more = {}, top = createFolder(), isLinked = false } = {}) {
  const modules = join(top, packages);
  const linter = join(modules, 'fluency-lint');
  if (isLinked) writeFiles(modules, { 'fluency-lint': { symlink: PROJECT_ROOT } });
  const isCode = (file) => !file.includes(join('dist', 'types'));
  for (const part of isLinked ? [] : ['dist', 'package.json']) {
    cpSync(join(PROJECT_ROOT, part), join(linter, part), { recursive: true, filter: isCode });
  }
  cpSync(ORGANISATION_PACK, join(modules, '@acme/fluency-config'), { recursive: true });
  writeFiles(modules, more);
  const command = join(top, commands, 'fluency-lint');
  writeFiles(dirname(command), {
    'fluency-lint': { symlink: relative(dirname(command), join(linter, 'dist/cli.js')) },
  });
  return (cwd, args = [], env = {}) =>
    spawnSync(process.execPath, [command, ...args], { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });
}
