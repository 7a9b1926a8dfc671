import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI, runJson } from '../support/cli.js';
import { createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { failureOf, STALE, TIDY } from '../support/samples.js';

function hooked(files) {
  const root = createRepository(files);
  writeFiles(root, {
    '.git/hooks/pre-commit': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" --staged --preset pre-commit\n`,
  });
  return root;
}

const refusal = (root, ...args) => failureOf(() => git(root, 'commit', '--message=Change', ...args));

test('the index is scanned, not the work tree', () => {
  const root = createRepository(TIDY);
  writeFiles(root, STALE);
  assert.is(runJson([root, '--staged']).status, 0);
  git(root, 'add', '--all');
  writeFiles(root, TIDY);
  assert.is(runJson([root, '--staged']).status, 1);
});

test('a finding that HEAD has does not stop a commit, even when its file is renamed', () => {
  const root = hooked(STALE);
  git(root, 'mv', 'AGENTS.md', 'CLAUDE.md');
  git(root, 'commit', '--message=Rename');
  assert.is(git(root, 'rev-list', '--count', 'HEAD'), '2');
});

test('a rename that kills a path stops the commit', async () => {
  const root = hooked(STALE);
  git(root, 'mv', 'src/tax.js', 'src/vat.js');
  const message = await refusal(root);
  assert.match(message, 'AGENTS.md:8');
  assert.not.match(message, 'coupon');
});

test('commit -a is seen, in a linked work tree too', async () => {
  const root = hooked(TIDY);
  const linked = join(createFolder(), 'linked');
  git(root, 'worktree', 'add', '--quiet', linked);
  for (const folder of [root, linked]) {
    writeFiles(folder, { 'src/tax.js': null });
    assert.match(await refusal(folder, '--all'), 'AGENTS.md:8');
  }
});

test('an edit inside source is judged when a hook runs that file', async () => {
  const hook = (code) =>
    `import sys\nif 'rm -rf' in sys.stdin.read():\n    print('Blocked: dangerous', file=sys.stderr)\n    sys.exit(${code})\n`;
  const settings = {
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'python3 src/guard.py' }] }] },
  };
  const root = hooked({ ...TIDY, '.claude/settings.json': JSON.stringify(settings), 'src/guard.py': hook(2) });
  writeFiles(root, { 'src/tax.js': 'export const tax = () => 0;\n' });
  git(root, 'commit', '--all', '--message=Edit');
  writeFiles(root, { 'src/guard.py': hook(1) });
  assert.match(await refusal(root, '--all'), 'ineffective-hook');
});

test('the first commit brings all of its findings', () => {
  const root = createFolder(STALE);
  git(root, 'init', '--quiet');
  git(root, 'add', '--all');
  assert.is(runJson([root, '--staged']).status, 1);
});

test.run();
