import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { diffMarkdown } from '../../../formatters/diff/markdown.js';
import { CI, changed, diffIn, diffOf, TESTED, UNTESTED } from '../../support/changes.js';
import { run, runJson } from '../../support/cli.js';
import { posixTest } from '../../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../../support/repository.js';
import { DEAD_REFERENCE, failureOf, STALE, TIDY } from '../../support/samples.js';

const ruleIds = (findings) => findings.map(({ ruleId }) => ruleId);

test('a change to source code alone moves nothing', async () => {
  const diff = await diffOf(STALE, { 'src/tax.js': 'export const tax = (total) => total * 0.1;\n' });
  assert.equal([diff.delta, diff.changes, diff.findings, diff.failures], [0, [], { added: [], fixed: [] }, []]);
  assert.equal(
    diff.agents.map(({ delta }) => delta),
    [0, 0, 0, 0, 0],
  );
});

test('the comment says what the change costs, and why', async () => {
  const diff = await diffOf(TESTED, UNTESTED);
  const [first] = diffMarkdown(diff).split('\n');
  assert.match(
    first,
    /^This pull request lowers the Claude Code score by \d+\.\d, because `ci.yml` no longer runs the tests\.$/,
  );
  assert.ok(diff.changes[0].lost.length > 0);
});

test('a level that fell shows what is left, not a gain, and rounding picks no agent for the headline', async () => {
  const diff = await diffOf(TESTED, UNTESTED);
  assert.not.match(diffMarkdown(diff), 'Gained');
  const agents = diff.agents.map((agent, index) => ({ ...agent, delta: index === 4 ? -5.3 : -5.2 }));
  assert.match(diffMarkdown({ ...diff, agents }), 'lowers the Claude Code score by 5.2');
});

test('the next gap of a level that rose is no new finding', async () => {
  const bare = { 'package.json': '{ "name": "till" }', 'src/tax.js': TIDY['src/tax.js'] };
  const { findings } = await diffOf(bare, {
    'package.json': TIDY['package.json'],
    'eslint.config.js': TIDY['eslint.config.js'],
  });
  assert.ok(ruleIds(findings.fixed).includes('quality-gates/gate-strength'));
  assert.not.ok(ruleIds(findings.added).includes('quality-gates/gate-strength'));
});

test('a waiver is named before the severities that a preset changes', async () => {
  const config = 'extends: strict\nnotApplicable: { "2.3": It keeps no state. }\n';
  const { settingsChanges } = await diffOf(TIDY, { '.fluencyrc.yaml': config });
  assert.match(settingsChanges[0].message, 'notApplicable.2.3');
});

test('the loss of many workflows is not put down to one', async () => {
  const others = ['a', 'b'].map((name) => `.github/workflows/${name}.yml`);
  const greeting = 'on: issues\njobs:\n  greet:\n    runs-on: ubuntu-latest\n    steps:\n      - run: echo hello\n';
  const before = { ...TIDY, [others[0]]: greeting, [others[1]]: greeting };
  const deleting = (paths) => diffOf(before, Object.fromEntries(paths.map((path) => [path, null])));
  assert.is((await deleting([CI, ...others])).because, 'CI is gone: 3 files that defined it were deleted.');
  assert.match((await deleting([CI, others[0]])).because, '2 of the 3 files of CI are gone, among them `ci.yml`');
});

test('each way of losing a gate is told apart', async () => {
  const causes = [
    [TIDY[CI].replace('      - run: npm run lint\n', ''), '`ci.yml` no longer runs `eslint`.'],
    [TIDY[CI].replace('npm run lint', 'npm run lint || true'), '`ci.yml` no longer fails on `eslint`.'],
    [TIDY[CI].replace('pull_request', 'workflow_dispatch'), '`ci.yml` no longer runs `eslint` on proposed changes.'],
    [null, '`ci.yml`, which ran `eslint`, is gone.'],
  ];
  for (const [workflow, cause] of causes) {
    const { changes } = await diffOf(TIDY, { [CI]: workflow });
    assert.is(changes.find(({ id }) => id === '4.2').because, cause);
  }
  assert.is((await diffOf({ ...TESTED, ...UNTESTED }, TESTED)).because, '`ci.yml` now runs the tests.');
});

test('a renamed entrypoint costs only the agents that no longer load it', async () => {
  const diff = await diffOf(TIDY, { 'AGENTS.md': null, 'CLAUDE.md': TIDY['AGENTS.md'] });
  const deltas = Object.fromEntries(diff.agents.map(({ id, delta }) => [id, Math.sign(delta)]));
  assert.equal([diff.delta, deltas['claude-code'], deltas.codex], [0, 0, -1]);
  assert.match(diffMarkdown(diff), /lowers the Codex score by [\d.]+, because `AGENTS.md` is gone/);
});

test('findings are new or fixed, and one that only moved is neither', async () => {
  assert.ok(ruleIds((await diffOf(TIDY, STALE)).findings.added).includes(DEAD_REFERENCE));
  assert.ok(ruleIds((await diffOf(STALE, TIDY)).findings.fixed).includes(DEAD_REFERENCE));
  const moved = await diffOf(STALE, { 'AGENTS.md': STALE['AGENTS.md'].replace('## Layout', '\n\n## Layout') });
  assert.equal(moved.findings, { added: [], fixed: [] });
});

test('a gap that gives way to a worse one is not fixed', async () => {
  const { findings } = await diffOf({ ...TIDY, 'AGENTS.md': '# till\n\nA library.\n' }, { 'AGENTS.md': null });
  assert.ok(ruleIds(findings.added).includes('context-map/task-entrypoint'));
  assert.not.ok(ruleIds(findings.fixed).includes('context-map/task-entrypoint'));
});

test('what the base gained after the branch left it is not charged to the branch', async () => {
  const root = createRepository({ ...TESTED, ...UNTESTED });
  git(root, 'branch', 'topic');
  commit(root, TESTED);
  const diff = await diffIn(root, { base: 'main', head: 'topic' });
  assert.equal([diff.delta, diff.base.commit], [0, git(root, 'rev-parse', 'topic')]);
});

test('both sides read the same history', async () => {
  const root = createRepository({ 'README.md': '# till\n', 'src/a.js': 'export {};\n' });
  const base = git(root, 'rev-parse', 'HEAD');
  for (let number = 1; number <= 12; number++) commit(root, {}, `Tidy up (#${number})`);
  const diff = await diffIn(root, { base });
  assert.equal([diff.delta, diff.changes], [0, []]);
});

test('the command scores the work tree as a scan does, gates the drop, and changes nothing', () => {
  const root = createRepository(TESTED);
  writeFiles(root, UNTESTED);
  const state = () => [
    readFileSync(join(root, '.git/index'), 'hex'),
    git(root, 'for-each-ref'),
    git(root, 'count-objects'),
  ];
  const before = state();
  const diff = runJson(['diff', root, '--base', 'main']);
  assert.equal([diff.status, diff.head.commit, diff.head.score], [0, null, runJson([root]).score]);
  assert.is(run(['diff', root, '--base', 'main', '--max-drop', String(-diff.delta)]).status, 0);
  const failed = run(['diff', root, '--base', 'main', '--max-drop', '0']);
  assert.equal([failed.status, failed.stdout.slice(0, 18)], [1, 'This change lowers']);
  assert.match(failed.stderr, 'the most allowed is 0');
  assert.equal(state(), before);
});

test('in a shallow clone, the fetch command that is named makes the diff work', async () => {
  const origin = createRepository(TESTED);
  const first = git(origin, 'rev-parse', 'HEAD');
  git(origin, 'checkout', '--quiet', '-b', 'topic');
  commit(origin, UNTESTED);
  for (const [base, ...flags] of [
    ['origin/main'],
    ['main'],
    [first],
    ['HEAD~1'],
    ['origin/main', '--no-single-branch'],
  ]) {
    const clone = createFolder();
    git(clone, 'clone', '--quiet', '--depth=1', ...flags, pathToFileURL(origin).href, '.');
    const message = await failureOf(() => diffIn(clone, { base }));
    execSync(/Run: (git fetch .*)$/.exec(message)[1], { cwd: clone, stdio: 'ignore' });
    assert.ok((await diffIn(clone, { base })).delta < 0);
  }
});

test('bad usage is exit 2', () => {
  const root = createRepository(TIDY);
  for (const args of [[root], [root, '--base', 'nowhere'], [createFolder(), '--base', 'main']]) {
    assert.is(run(['diff', ...args]).status, 2);
  }
});

posixTest('git is not started for each file, even when none on disk is as committed', () => {
  const guides = (text) =>
    Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`p${n}/AGENTS.md`, `# ${n}\n${text}`]));
  const scripts = (text) =>
    Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`ci/${n}.sh`, `echo ${n} ${text}\n`]));
  const steps = Object.keys(scripts('')).map((path) => `      - run: sh ${path}\n`);
  const version = (text) => ({ ...guides(text), ...scripts(text) });
  const root = changed({ ...TIDY, [CI]: TIDY[CI] + steps.join(''), ...version('one') }, version('two'));
  writeFiles(root, version('three'));
  const real = execSync('command -v git', { encoding: 'utf8' }).trim();
  const bin = createFolder({ git: `#!/bin/sh\necho >> "$0.log"\nexec "${real}" "$@"\n` });
  runJson(['diff', root, '--base', 'HEAD~1', '--head', 'HEAD'], { env: { PATH: bin + delimiter + process.env.PATH } });
  assert.ok(readFileSync(join(bin, 'git.log')).length < 70);
});

test('the comment keeps repository text inert, and within GitHub’s limit', async () => {
  const diff = await diffOf(TIDY, STALE);
  const [finding] = diff.findings.added;
  const text = `<img src=x> @someone [a](//b) #12\n# title ${'é'.repeat(2000)}`;
  const added = Array.from({ length: 500 }, () => ({ ...finding, message: text, repair: text }));
  const comment = diffMarkdown({ ...diff, caveats: [text], findings: { added, fixed: added } });
  assert.ok(Buffer.byteLength(comment) < 65_536);
  assert.match(comment, /\d+ more, which/);
  assert.not.match(comment, /<img|@someone|[^\\]\[a\]|#12|^# /m);
});

test.run();
