import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { changeOf, proposePieces } from '../../cli/operations/starter.js';
import { assess } from '../../cli/project/assess.js';
import { writeChanges } from '../../features/fix/write.js';
import { CLI, levelOf, run } from '../support/cli.js';
import { posixTest } from '../support/platform.js';
import { projectAt } from '../support/project.js';
import { createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { TIDY } from '../support/samples.js';

const NEW = { ...TIDY, 'AGENTS.md': null, 'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }' };
const NO_CI = { ...NEW, '.github/workflows/ci.yml': null };
const manifest = (more) => ({ 'package.json': JSON.stringify({ ...JSON.parse(TIDY['package.json']), ...more }) });

async function piecesOf(files, remote = undefined) {
  const root = createRepository(files);
  if (remote) git(root, 'remote', 'add', 'origin', remote);
  return { root, ...Object.fromEntries(await proposePieces(await projectAt(root))) };
}

test('writes the configuration alone, offers the rest, and never writes twice', () => {
  const root = createRepository(NEW);
  const status = () => git(root, 'status', '--porcelain', '--untracked-files=all').split('\n').filter(Boolean);
  assert.match(run(['init', '--all', '--dry-run'], { cwd: root }).stdout, '+++ b/AGENTS.md');
  assert.equal(status(), []);

  const first = run(['init'], { cwd: root });
  assert.is(first.status, 0);
  assert.equal(status(), ['?? .fluencyrc.yaml']);
  for (const flag of ['--agents-md', '--ci', '--hook']) assert.match(first.stdout, flag);

  writeFiles(root, { 'AGENTS.md': '' });
  run(['init', '--all', root]);
  assert.is(status().length, 4);
  assert.is(readFileSync(join(root, 'AGENTS.md'), 'utf8'), '');
  assert.is(run(['init', '--all', root]).stdout.match(/Left alone/g).length, 4);
});

test('what it writes has no problem, and earns nothing that takes a person', async () => {
  const { root, ...pieces } = await piecesOf(NEW);
  const before = await assess(await projectAt(root));
  writeChanges(root, Object.values(pieces).map(changeOf));
  const project = await projectAt(root);
  const after = await assess(project);

  const isProblem = ({ ruleId }) => project.settings.registry.rules.get(ruleId).meta.kind === 'problem';
  assert.equal(after.findings.filter(isProblem), before.findings.filter(isProblem));
  assert.equal(after.overrides, []);
  const good = ({ submetrics }) =>
    submetrics.filter(({ level }) => level >= 3).map(({ id, level }) => `${id} L${level}`);
  assert.equal(good(after), ['1.1 L3', ...good(before)]);
  assert.ok(levelOf(after, '1.2') < 3 && after.recommendations.some(({ submetric }) => submetric === '1.2'));
});

test('names only commands that work and are safe to run', async () => {
  const scripts = { test: 'node --test', lint: 'echo later', build: 'tsc && npm publish', format: 'node gone.js' };
  const { agentsMd } = await piecesOf({ ...NO_CI, ...manifest({ scripts }) });
  assert.equal(agentsMd.text.match(/(?<=: `).*(?=`)/g), ['npm install', 'npm run test']);
});

test('names the test command where the build runs the tests too', async () => {
  const root = createFolder({
    'build.gradle': "plugins { id 'java' }\n",
    'src/main/java/Till.java': 'class Till {}\n',
  });
  const { text } = (await proposePieces(await projectAt(root))).get('agentsMd');
  assert.match(text, '- Build: `gradle build`\n- Test: `gradle test`\n');
});

test('names the install of each ecosystem in the folder', async () => {
  const php = { 'composer.json': '{ "require": { "php": "^8.3" } }', 'src/Till.php': '<?php class Till {}\n' };
  const { agentsMd } = await piecesOf({ ...NO_CI, ...php });
  assert.equal(agentsMd.text.match(/(?<=Install: `).*(?=`)/g).sort(), ['composer install', 'npm install']);
});

test('writes no AGENTS.md without a command, or where CLAUDE.md would hide it', async () => {
  assert.is((await piecesOf({ 'README.md': '# Notes\n' })).agentsMd.kind, 'by-hand');
  assert.match((await piecesOf({ ...NEW, 'CLAUDE.md': 'Keep answers short.\n' })).agentsMd.reason, 'bring a finding');
});

test('the job is for the host that was seen', async () => {
  const ciOf = async (files, remote) => (await piecesOf({ ...NO_CI, ...files }, remote)).ci;
  assert.is((await ciOf({}, 'git@github.com:shop/till.git')).path, '.github/workflows/fluency-lint.yml');
  assert.is((await ciOf({}, 'https://gitlab.example.com/shop/till')).path, '.gitlab-ci.yml');
  assert.is((await ciOf({}, 'https://bitbucket.org/shop/till')).path, 'bitbucket-pipelines.yml');
  const included = await ciOf({ '.gitlab-ci.yml': 'test:\n  script: npm test\n' }, 'git@github.com:shop/till.git');
  assert.match(included.thenDo.at(-1), '- local: .gitlab/fluency-lint.yml');
  assert.match((await ciOf({})).snippet, '\nfluency-lint --trust\n');
});

test('the job runs the project’s own copy', async () => {
  const own = await piecesOf({ ...NEW, ...manifest({ devDependencies: { 'fluency-lint': 'file:lint.tgz' } }) });
  assert.match(own.ci.text, '- run: npm ci\n      - run: npx --no -- fluency-lint ');
  assert.match(own.hook.text, 'npx --no -- fluency-lint --staged');
});

posixTest('without one, the job stops with a word on what to set', async () => {
  const [install] = (await piecesOf(NEW)).ci.text.match(/npm install .*/);
  const env = { PATH: process.env.PATH, FLUENCY_LINT_PACKAGE: '' };
  const { status, stderr } = spawnSync('sh', ['-c', install], { env, encoding: 'utf8' });
  assert.is.not(status, 0);
  assert.match(stderr, 'FLUENCY_LINT_PACKAGE: must be the git or tarball URL');
});

test('joins the hooks that the repository has', async () => {
  const hookOf = async (files) => (await piecesOf({ ...NEW, ...files })).hook;
  assert.is((await hookOf({ '.husky/pre-push': 'npm test\n' })).path, '.husky/pre-commit');
  assert.match((await hookOf({ '.husky/pre-commit': 'npm test\n' })).reason, 'Add this');
  assert.match((await hookOf({ 'lefthook.yml': 'pre-push:\n  jobs:\n    - run: npm test\n' })).snippet, 'commands:');
});

test('the hook stops a commit that breaks guidance, and passes one that does not', async () => {
  const { root, hook } = await piecesOf(TIDY);
  writeChanges(root, [changeOf(hook)]);
  const env = {
    ...process.env,
    PATH:
      createFolder({ 'fluency-lint': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` }) +
      delimiter +
      process.env.PATH,
  };
  const commitStatus = (files) => {
    writeFiles(root, files);
    git(root, 'add', '--all');
    const settings = ['core.hooksPath=.githooks', 'user.name=Test', 'user.email=test@example.com'];
    return spawnSync('git', [...settings.flatMap((it) => ['-c', it]), 'commit', '-m', 'Change'], { cwd: root, env })
      .status;
  };
  assert.is(commitStatus({}), 0);
  assert.is(commitStatus({ 'src/tax.js': null }), 1);
});

test('writes through no link, and over no file that git ignores', async () => {
  const outside = createFolder();
  const { root, config, hook } = await piecesOf({
    ...NEW,
    '.gitignore': '.fluencyrc.yaml\n',
    '.fluencyrc.yaml': 'mine',
    '.githooks': { symlink: outside },
  });
  assert.match(config.reason, 'already exists');
  assert.match(hook.reason, 'not a plain folder');
  assert.throws(() => writeChanges(root, [{ path: '.githooks/a', content: Buffer.from('a') }]), /Nothing was written/);
  assert.equal(readdirSync(outside), []);
});

test.run();
