import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI, levelOf, run, runJson } from '../support/cli.js';
import { shellPath } from '../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { STALE, TIDY } from '../support/samples.js';

test('a link that leaves the repository is never read', () => {
  const outside = createFolder({ 'guide.md': TIDY['AGENTS.md'], 'workflows/ci.yml': TIDY['.github/workflows/ci.yml'] });
  const report = runJson([
    createRepository({ 'AGENTS.md': { symlink: join(outside, 'guide.md') }, '.github': { symlink: outside } }),
  ]);
  assert.equal([levelOf(report, '1.1'), levelOf(report, '5.2')], [1, 1]);
});

test('no command runs a program that .git/config names', () => {
  const root = createRepository({ ...TIDY, '.gitattributes': '* filter=x diff=x\n' });
  commit(root, STALE);
  const marker = join(createFolder(), 'ran');
  const program = `#!/bin/sh\ntouch "${marker}"\n`;
  writeFiles(root, { '.git/mark': program, '.git/hooks/post-index-change': program, 'src/tax.js': 'export {};\n' });
  const keys = [
    'core.fsmonitor',
    'core.pager',
    'filter.x.clean',
    'filter.x.smudge',
    'diff.x.textconv',
    'diff.external',
    'gpg.program',
  ];
  for (const key of keys) git(root, 'config', key, shellPath(join(root, '.git/mark')));
  git(root, 'config', 'log.showSignature', 'true');

  for (const args of [[], ['--staged'], ['diff', '--base', 'HEAD~1'], ['ax', 'tax'], ['ax', '--base', 'HEAD~1']]) {
    assert.ok(run(args, { cwd: root }).status < 2, args.join(' '));
    assert.is(existsSync(marker), false, args.join(' '));
  }
});

test('a repository that another user owns is read with git', () => {
  const root = createRepository(TIDY);
  const asStranger = process.getuid?.() === 0 && spawnSync('chown', ['-R', '54321', root]).status === 0;
  // Without root's rights, git's own test switch stands in for the other owner.
  assert.equal(runJson([root], { env: asStranger ? {} : { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } }).diagnostics, []);
});

test('a closed output pipe is no crash, and keeps the exit code', async () => {
  const child = spawn(process.execPath, [CLI, createFolder(TIDY), '--json', '--min-score', '99']);
  child.stdout.destroy();
  const [[status], stderr] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  assert.is(status, 1);
  assert.not.match(stderr.join(''), 'EPIPE');
});

if (process.platform === 'linux') {
  test('a write that runs out of room leaves the old file, and exits 2', () => {
    const root = createRepository({ ...STALE, 'report.json': 'old' });
    run([root, '--update-baseline']);
    const contents = () => [
      readdirSync(root),
      ...['report.json', '.fluency-baseline.jsonl'].map((name) => readFileSync(join(root, name), 'utf8')),
    ];
    const before = contents();
    for (const args of ['--json --output report.json', '--update-baseline', '--json >/dev/full']) {
      // A limit on file size fails a write part-way, as a full disk does.
      const script = `trap '' XFSZ; ulimit -f 1; exec "$0" "$1" ${args}`;
      const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
        cwd: root,
        encoding: 'utf8',
      });
      assert.is(status, 2, args);
      assert.match(stderr, /EFBIG|ENOSPC/);
      assert.equal(contents(), before);
    }
  });
}

test.run();
