import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PROJECT_ROOT, run } from '../support/cli.js';
import { posixTest } from '../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { failureOf, STALE, TIDY } from '../support/samples.js';

const RAN = 'The code ran.';
const THROWING = `throw new Error('${RAN}');`;
const CONFIGURED = { ...TIDY, 'fluency.config.cjs': THROWING };
const PACKED = { ...TIDY, '.fluencyrc.yaml': 'plugins: [./pack.cjs]', 'pack.cjs': THROWING };

function assertRefused({ status, stderr }, file) {
  assert.is(status, 2);
  assert.match(stderr, new RegExp(`^fluency-lint: ${file} is .*--trust.*--no-config.*\n$`));
}

const startedAs = (script, cwd) => spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });

test('no command runs the repository’s configuration unasked, and each takes --trust', () => {
  const cwd = createRepository(CONFIGURED);
  const commands = [
    ...['.', 'explain 3.1', 'verify 3.1', '--print-config', 'init --dry-run', 'frontier', 'mx', '--staged', 'ax'],
    ...['--workspaces', 'mcp', 'diff --base HEAD'],
  ];
  for (const args of commands.map((command) => command.split(' '))) {
    assertRefused(run(args, { cwd }), 'fluency.config.cjs');
    assert.match(run([...args, '--trust'], { cwd }).stderr, RAN, args[0]);
  }
  assert.is(run([cwd, '--no-config']).status, 0);
  assert.match(run(['fleet', cwd, '--trust']).stderr, 'unknown option');
});

test('code that data names needs trust too, be it a pack, a preset or a package', () => {
  const cwd = createRepository({ ...PACKED, 'node_modules/house/index.js': THROWING });
  assertRefused(run([], { cwd }), 'pack.cjs');
  assertRefused(run(['--config', '.fluencyrc.yaml'], { cwd }), 'pack.cjs');
  writeFiles(cwd, { '.fluencyrc.yaml': 'extends: house' });
  assertRefused(run([], { cwd }), 'house');
});

test('--config vouches for the code that it names, and for the user’s own files', () => {
  const cwd = createRepository({ ...PACKED, 'ours.cjs': "module.exports = { plugins: ['./pack.cjs'] };" });
  assert.match(run(['--config', 'ours.cjs'], { cwd }).stderr, RAN);
  assert.match(run(['--config', join(createFolder(PACKED), '.fluencyrc.yaml')], { cwd }).stderr, RAN);
});

test('the copy that a repository installed trusts that repository alone', () => {
  const root = createRepository({ ...CONFIGURED, '.gitignore': 'node_modules\nclone\n' });
  cpSync(join(PROJECT_ROOT, 'dist'), join(root, 'node_modules/fluency-lint/dist'), { recursive: true });
  const script = join(root, 'node_modules/fluency-lint/dist/cli.js');
  assert.match(startedAs(script, root).stderr, RAN);
  writeFiles(join(root, 'clone'), CONFIGURED);
  assertRefused(startedAs(script, join(root, 'clone')), 'fluency.config.cjs');
});

test('a link to the linter counts only when the linter is started through it', () => {
  const root = createRepository({ ...CONFIGURED, 'node_modules/fluency-lint': { symlink: PROJECT_ROOT } });
  assertRefused(run([root]), 'fluency.config.cjs');
  assert.match(startedAs(join(root, 'node_modules/fluency-lint/dist/cli.js'), root).stderr, RAN);
});

test('loadSettings has the same choice, and runs a commit’s code as the commit has it', async () => {
  const { loadSettings, openSnapshot } = await import(pathToFileURL(join(PROJECT_ROOT, 'dist/index.mjs')).href);
  const root = createRepository(CONFIGURED);
  const snapshot = await openSnapshot({ root });
  assert.match(await failureOf(() => loadSettings({ snapshot })), '--trust');
  assert.match(await failureOf(() => loadSettings({ snapshot, trust: true })), RAN);
  writeFiles(root, { 'fluency.config.cjs': 'module.exports = {};' });
  const committed = await openSnapshot({ root, commit: 'HEAD' });
  assert.match(await failureOf(() => loadSettings({ snapshot: committed, trust: true })), RAN);
});

test('the hook and the job that init writes load a configuration in JavaScript', () => {
  const cwd = createRepository({ ...TIDY, 'fluency.config.cjs': 'module.exports = {};' });
  const written = run(['init', '--ci', '--hook', '--dry-run', '--trust'], { cwd }).stdout;
  assert.match(written, '+fluency-lint --staged --preset pre-commit --trust\n');
  assert.match(written, '- run: fluency-lint --trust --format github');
});

posixTest('a git inside the repository is never started', () => {
  const marks = createFolder();
  const program = `#!/bin/sh\necho > "${marks}/ran"\n`;
  const cwd = createRepository({ ...TIDY, git: program, 'bin/git': program });
  const linked = createFolder({ git: { symlink: join(cwd, 'git') } });
  const env = { PATH: ['', '.', 'bin', join(cwd, 'bin'), linked, process.env.PATH].join(delimiter) };
  for (const args of [[], ['--staged'], ['diff', '--base', 'HEAD'], ['fleet', cwd]]) {
    assert.is(run(args, { cwd, env }).status, 0);
  }
  const ofFleet = { PATH: [join(cwd, 'bin'), process.env.PATH].join(delimiter) };
  assert.is(run(['fleet', cwd, createRepository(TIDY)], { env: ofFleet }).status, 0);
  assert.equal(readdirSync(marks), []);
});

test('a path in the repository’s configuration stays inside it', () => {
  const outside = createFolder({ 'out.yaml': 'privateKey: 1', 'clone/README.md': 'A clone.' });
  const cwd = join(outside, 'clone');
  const file = join(outside, 'out.yaml');
  writeFiles(cwd, {
    'link.yaml': { symlink: '../out.yaml' },
    'node_modules/house': { symlink: '../..' },
    'ignored/link.yaml': { symlink: '../../out.yaml' },
    '.gitignore': 'ignored\n',
  });
  git(cwd, 'init', '--quiet');
  writeFiles(cwd, { '.git/out.yaml': 'privateKey: 1' });
  const names = [
    '../out.yaml',
    file,
    pathToFileURL(file).href,
    './link.yaml',
    './ignored/link.yaml',
    './.git/out.yaml',
  ];
  for (const config of [...[...names, 'house/out.yaml'].map((name) => ({ extends: name })), { plugins: [file] }]) {
    writeFiles(cwd, { '.fluencyrc': JSON.stringify(config) });
    const { status, stderr } = run([], { cwd });
    assert.is(status, 2);
    assert.match(stderr, /(inside|leaves|outside) the repository/);
    assert.not.match(stderr, 'privateKey');
  }
  writeFiles(cwd, { '.fluencyrc': 'extends: ../out.yaml' });
  assert.match(run(['--trust'], { cwd }).stderr, '.fluencyrc: ../out.yaml must be a file inside the repository.');
});

posixTest('what a configuration names is read with the limits of any file', () => {
  const cwd = createRepository({ ...TIDY, '.gitignore': 'local\n', 'local/large.yaml': '#'.repeat(5 << 20) });
  spawnSync('mkfifo', [join(cwd, 'local/pipe.yaml')]);
  const causes = {
    '/dev/zero': 'inside the',
    './local/pipe.yaml': 'not a regular file',
    './local/large.yaml': '4 MiB',
  };
  for (const [name, cause] of Object.entries(causes)) {
    writeFiles(cwd, { '.fluencyrc': `extends: ${name}` });
    assert.match(run([], { cwd }).stderr, cause);
  }
  writeFiles(cwd, { '.fluencyrc': 'baseline: local/large.yaml' });
  assert.match(run([], { cwd }).stderr, '4 MiB');
});

test('without git, what needs it says so in one line', () => {
  const cwd = createRepository(TIDY);
  for (const args of [['--staged'], ['diff', '--base', 'HEAD'], ['ax', '--base', 'HEAD']]) {
    const { status, stderr } = run(args, { cwd, env: { PATH: createFolder() } });
    assert.is(status, 2);
    assert.match(stderr, /^fluency-lint: .*git is not installed\.?\n$/);
    assert.not.match(stderr, 'HEAD');
  }
});

test('a partial clone that lacks the base gets one line, with a command that mends it', () => {
  const origin = createRepository(TIDY);
  commit(origin, STALE);
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  for (const filter of ['tree:0', 'blob:none']) {
    const cwd = createFolder();
    git(cwd, 'clone', '--quiet', `--filter=${filter}`, pathToFileURL(origin).href, '.');
    assert.ok(existsSync(join(cwd, 'AGENTS.md')));
    const { status, stderr } = run(['diff', '--base', 'HEAD~1'], { cwd });
    const [, command] = /^fluency-lint: This partial clone lacks .* Run: git (.*)\n$/.exec(stderr) ?? [];
    assert.equal([status, typeof command], [2, 'string'], stderr);
    git(cwd, ...command.split(' '));
    assert.is(run(['diff', '--base', 'HEAD~1'], { cwd }).status, 0);
  }
});

test.run();
