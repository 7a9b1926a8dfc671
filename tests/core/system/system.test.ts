import { existsSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { namedPathWithin, pathWithin } from '../../../core/system/native-paths.js';
import { findOnPath } from '../../../core/system/processes.js';
import { PROJECT_ROOT, run } from '../../support/cli.js';
import { createFolder } from '../../support/repository.js';
import { TIDY } from '../../support/samples.js';

test('a path lies within the root, or nowhere', () => {
  const root = createFolder();
  const paths = ['a/b.md', '..b.md', '.', '..', '../b.md'].map((path) => pathWithin(root, join(root, path)));
  assert.equal(paths, ['a/b.md', '..b.md', '', undefined, undefined]);
});

test('a file that the user names through a link to the root lies within it', () => {
  const root = createFolder({ 'ci/a.xml': '', out: { symlink: createFolder({ 'b.xml': '' }) } });
  const door = createFolder({ root: { symlink: root } });
  assert.is(namedPathWithin(root, join(door, 'root/ci/a.xml')), 'ci/a.xml');
  assert.is(namedPathWithin(root, join(root, 'out/b.xml')), 'out/b.xml');
  assert.is(namedPathWithin(root, join(door, 'a.xml')), undefined);
});

test('a program is looked for only in the absolute folders of the PATH', () => {
  const [empty, tools] = [createFolder(), createFolder({ 'git.exe': '#!' })];
  assert.is(findOnPath('git.exe', [empty, `"${tools}"`].join(delimiter)), join(tools, 'git.exe'));
  assert.is(findOnPath('package.json', ['', '.', relative('.', PROJECT_ROOT)].join(delimiter)), undefined);
});

test('the file of a format may hold a colon, as a drive does', () => {
  const file = join(createFolder(), process.platform === 'win32' ? '' : 'C:', 'report.json');
  assert.is(run([createFolder(TIDY), '--format', `json:${file}`]).status, 0);
  assert.ok(existsSync(file));
});

test.run();
