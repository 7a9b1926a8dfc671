import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openSnapshot } from '../../../index.js';
import { shellPath } from '../../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../../support/repository.js';

const contentsOf = (snapshot) =>
  Object.fromEntries([...snapshot.entries.keys()].map((path) => [path, snapshot.read(path)]));

const everyKind = (root) => Promise.all([{ root }, { root, staged: true }, { root, commit: 'HEAD' }].map(openSnapshot));

test('each back end shows its own moment', async () => {
  const root = createRepository({ 'a.md': 'committed', 'gone.md': 'x', '.gitignore': '*.log\n' });
  writeFiles(root, { 'a.md': 'staged' });
  git(root, 'add', 'a.md');
  writeFiles(root, { 'a.md': 'edited', 'gone.md': null, 'new.md': 'y', 'noise.log': 'z' });

  const [workTree, index, head] = (await everyKind(root)).map(contentsOf);
  assert.equal(workTree, { '.gitignore': '*.log\n', 'a.md': 'edited', 'new.md': 'y' });
  assert.equal(index, { '.gitignore': '*.log\n', 'a.md': 'staged', 'gone.md': 'x' });
  assert.equal(head, { '.gitignore': '*.log\n', 'a.md': 'committed', 'gone.md': 'x' });
});

test('text is the same however it was saved', async () => {
  const text = 'naïve\nplan\n';
  const root = createRepository({
    bom: `\uFEFF${text}`,
    crlf: text.replaceAll('\n', '\r\n'),
    'little endian': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'big endian': Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    'unmarked é': Buffer.from(text, 'utf16le'),
  });
  for (const snapshot of await everyKind(root)) assert.equal(Object.values(contentsOf(snapshot)), Array(5).fill(text));
});

test('links are followed inside the repository only', async () => {
  const outside = createFolder({ 'secret.md': 'secret' });
  const root = createRepository({
    'docs/a.md': 'inside',
    near: { symlink: 'docs/a.md' },
    folder: { symlink: 'docs' },
    far: { symlink: join(outside, 'secret.md') },
    loop: { symlink: 'loop' },
  });
  for (const snapshot of await everyKind(root)) {
    assert.equal([snapshot.read('near'), snapshot.read('folder/a.md')], ['inside', 'inside']);
    assert.match(snapshot.read('far').problem, 'leaves the repository');
    assert.match(snapshot.read('loop').problem, 'loops');
  }
});

test('a tracked folder that became a link is not read through', async () => {
  const root = createRepository({ 'docs/a.md': 'inside' });
  writeFiles(root, { docs: { symlink: createFolder({ 'a.md': 'secret' }) } });
  assert.not.equal((await openSnapshot({ root })).read('docs/a.md'), 'secret');
});

test('without git, .gitignore still counts', async () => {
  const root = createFolder({
    '.gitignore': 'out/\n',
    'out/a.js': 'x',
    'src/.gitignore': '*.tmp\n',
    'src/a.tmp': 'x',
    'src/a.js': 'x',
  });
  assert.equal([...(await openSnapshot({ root })).entries.keys()], ['.gitignore', 'src/.gitignore', 'src/a.js']);
});

test('the repository’s git settings run no program', async () => {
  const root = createRepository({ '.gitattributes': '* filter=x diff=x\n', 'a.md': 'a' });
  const marker = join(createFolder(), 'ran');
  writeFiles(root, { '.git/mark': `#!/bin/sh\ntouch "${marker}"\n`, 'a.md': 'b' });
  for (const key of ['core.fsmonitor', 'filter.x.clean', 'diff.x.textconv', 'core.pager'])
    git(root, 'config', key, shellPath(join(root, '.git/mark')));

  (await everyKind(root)).map(contentsOf);
  assert.is(existsSync(marker), false);
  git(root, 'status');
  assert.is(existsSync(marker), true, 'plain git does run it');
});

test('an older commit is read from git, many files at once', async () => {
  const root = createRepository({ a: 'one', b: 'two\n' });
  commit(root, { a: 'three', b: null });
  const snapshot = await openSnapshot({ root, commit: 'HEAD~1' });
  snapshot.prefetch(['a', 'b']);
  rmSync(join(root, '.git'), { recursive: true });
  assert.equal(contentsOf(snapshot), { a: 'one', b: 'two\n' });
});

test.run();
