import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fixPlanOf } from '../../cli/operations/fixing.js';
import { createRegistry } from '../../core/engine/registry.js';
import { edit } from '../../features/fix/edit.js';
import { planFixes } from '../../features/fix/plan.js';
import { writeChanges } from '../../features/fix/write.js';
import { patch } from '../../formatters/patch.js';
import { openSnapshot } from '../../index.js';
import { run } from '../support/cli.js';
import { projectAt } from '../support/project.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { DEAD_REFERENCE, failureOf, TIDY } from '../support/samples.js';

const read = (root, path) => readFileSync(join(root, path), 'utf8');
const MISSPELT = { ...TIDY, 'AGENTS.md': 'See [tax](src/Tax.js) and [rounding](src/Round.js).\n' };
const rule = (name) => `---\nalwaysApply: true\n---\nKeep ${name} in cents.\n`;

async function fixAll(root) {
  const plan = await fixPlanOf(await projectAt(root));
  writeChanges(root, plan.changes);
  return plan;
}

/** Plans with a pack's rule, which offers whatever `fixesOf` gives. */
async function planWith(root, fixesOf, ignore = []) {
  const messages = { found: { message: 'Found.', cost: 'Costs.', repair: 'Repair.' } };
  const meta = { kind: 'problem', capability: 'context-map', family: 'artifact-route', docs: {}, messages };
  const check = ({ facts, report }) => {
    for (const fix of fixesOf(facts.files)) report({ messageId: 'found', fix });
  };
  const registry = createRegistry([{ name: 'pack', rules: { mend: { meta, check } } }]);
  return planFixes(root, { snapshot: await openSnapshot({ root }), registry, rules: { 'pack/mend': {} }, ignore });
}

test('the diff of a dry run is what --fix then does, and a second run changes nothing', () => {
  const root = createRepository({
    ...TIDY,
    'AGENTS.md': '\ufeffSee [tax](src/Tax.js) and [sums](src/basket.js).\r\n\r\nRun `npm test`.\r\n',
    'CLAUDE.md': 'Keep answers short.',
    '.cursor/rules/prices.md': rule('prices'),
    '.cursor/rules/refunds.md': rule('refunds'),
  });
  commit(root, { 'src/basket.js': null, 'src/cart.js': TIDY['src/basket.js'] });
  chmodSync(join(root, 'CLAUDE.md'), 0o600);
  const { mode } = lstatSync(join(root, 'CLAUDE.md'));

  const dry = run([root, '--fix', '--dry-run']);
  assert.is(git(root, 'status', '--porcelain'), '');
  assert.match(dry.stderr, 'Would fix 5 findings in 4 files');

  const fixed = run([root, '--fix', '--json']);
  assert.not.ok(JSON.parse(fixed.stdout).findings.some((finding) => finding.fix));
  assert.is(read(root, 'AGENTS.md'), '\ufeffSee [tax](src/tax.js) and [sums](src/cart.js).\r\n\r\nRun `npm test`.\r\n');
  assert.is(read(root, 'CLAUDE.md'), 'Keep answers short.\n\n@AGENTS.md\n');
  assert.is(lstatSync(join(root, 'CLAUDE.md')).mode, mode);
  assert.equal(readdirSync(join(root, '.cursor/rules')), ['prices.mdc', 'refunds.mdc']);
  assert.match(run([root, '--fix']).stderr, 'Nothing to fix.');

  git(root, 'apply', '--reverse', join(createFolder({ diff: dry.stdout }), 'diff'));
  assert.is(git(root, 'status', '--porcelain'), '');
});

test('flags that make no sense together are refused', () => {
  const root = createFolder(MISSPELT);
  for (const flags of [['--dry-run'], ['--fix', '--staged'], ['--fix', '--dry-run', '--json']]) {
    assert.is(run([root, ...flags]).status, 2, flags.join(' '));
  }
  assert.is(read(root, 'AGENTS.md'), MISSPELT['AGENTS.md']);
});

test('an edit keeps the encoding, the mark and each line end', () => {
  const encoders = [
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(text, 'latin1'),
    (text) => Buffer.from(text, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ];
  for (const encode of encoders) {
    const replaced = edit(encode('café\r\nold\rold à\nend'), {
      kind: 'replace',
      path: 'a',
      line: 3,
      from: 'old',
      to: '$&',
    });
    const appended = edit(replaced, { kind: 'append', path: 'a', text: 'more\n' });
    assert.equal(Buffer.from(appended), encode('café\r\nold\r$& à\nend\r\nmore\r\n'));
  }
  assert.throws(() => edit(Buffer.from('café', 'latin1'), { kind: 'append', path: 'a', text: 'é' }), /not known/);
});

test('edits the file behind a link, and leaves the link', async () => {
  const root = createFolder({ ...MISSPELT, 'CLAUDE.md': { symlink: 'AGENTS.md' } });
  await fixAll(root);
  assert.is(read(root, 'CLAUDE.md'), 'See [tax](src/tax.js) and [rounding](src/round.js).\n');
  assert.ok(lstatSync(join(root, 'CLAUDE.md')).isSymbolicLink());
});

test('leaves what is off, ignored or silenced', async () => {
  const variants = [
    { '.fluencyrc': `rules: { ${DEAD_REFERENCE}: off }` },
    { '.fluencyrc': 'ignore: [AGENTS.md]' },
    { 'AGENTS.md': `<!-- fluency-lint-disable -- On purpose. -->\n${MISSPELT['AGENTS.md']}` },
  ];
  for (const files of variants) assert.equal((await fixAll(createFolder({ ...MISSPELT, ...files }))).changes, []);
});

test('does not move a skill away from what it links to', async () => {
  const skill = (body) => `---\nname: ship\ndescription: Ships a release.\n---\n${body}\n`;
  const pathsAfter = async (body) => {
    const { changes } = await fixAll(createFolder({ ...TIDY, '.claude/skills/ship.md': skill(body) }));
    return changes.map(({ path }) => path);
  };
  assert.equal(await pathsAfter('Run `npm test`.'), ['.claude/skills/ship/SKILL.md']);
  assert.equal(await pathsAfter('Read [the tax code](../../src/tax.js).'), []);
});

test('refuses a pack’s fix that leaves the repository, overwrites, or is not certain', async () => {
  const outside = createFolder({ 'notes.md': 'mine\n' });
  const root = createRepository({
    '.gitignore': '*.local\n',
    'a.md': 'x x\n',
    'b.md': 'b\n',
    'kept.md': 'kept\n',
    'mine.local': 'mine\n',
    'picture.png': Buffer.from([0, 0, 0, 1]),
    'to-b.md': { symlink: 'b.md' },
    'out.md': { symlink: join(outside, 'notes.md') },
    out: { symlink: outside },
  });
  const append = (path) => ({ kind: 'append', path, text: 'more\n' });
  const rename = (to, path = 'a.md') => ({ kind: 'rename', path, to });
  const cases = [
    [append('../notes.md'), 'not a plain path'],
    [append(join(outside, 'notes.md')), 'not a plain path'],
    [append('.git/config'), 'not a plain path'],
    [append('out.md'), 'leaves the repository'],
    [append('out/notes.md'), 'leaves the repository'],
    [append('mine.local'), 'not a file of the repository'],
    [append('picture.png'), 'not text'],
    [append('kept.md'), 'configuration ignores'],
    [{ kind: 'replace', path: 'a.md', line: 1, from: 'x', to: 'y' }, 'exactly once'],
    [rename('b.md'), 'already exists'],
    [rename('mine.local'), 'already exists'],
    [rename('new.local'), 'git would ignore'],
    [rename('out/new.md'), 'not a plain folder'],
    [rename('.git/hooks/pre-commit'), 'not a plain path'],
    [rename('c.md', 'b.md'), 'to-b.md is a link to b.md'],
    [rename('c.md', 'to-b.md'), 'is a link'],
  ];
  for (const [fix, reason] of cases) {
    const { changes, refused } = await planWith(root, () => [fix], ['kept.md']);
    assert.equal(changes, []);
    assert.match(refused[0].reason, reason);
  }
});

test('drops a fix that never resolves its finding, and keeps the others', async () => {
  const root = createFolder({ 'a.md': 'a\n', 'b.md': 'old\n' });
  const mend = { kind: 'replace', path: 'b.md', line: 1, from: 'old', to: 'new' };
  const { changes, refused } = await planWith(root, (files) => [
    { kind: 'append', path: 'a.md', text: 'again\n' },
    ...(files.text('b.md') === 'old\n' ? [mend] : []),
  ]);
  assert.match(patch(changes), /^diff --git a\/b.md b\/b.md\n.*-old\n\+new\n$/s);
  assert.match(refused[0].reason, 'does not resolve');

  const endless = await planWith(root, (files) => [
    { kind: 'append', path: 'a.md', text: `${files.text('a.md').length}` },
  ]);
  assert.equal(endless.changes, []);
});

test('writes nothing when a file changed, or a name was taken, after the plan', async () => {
  for (const meanwhile of [{ 'AGENTS.md': 'Mine.\n' }, { '.cursor/rules/prices.mdc': 'Mine.\n' }]) {
    const root = createFolder({ ...MISSPELT, '.cursor/rules/prices.md': rule('prices') });
    const { changes } = await fixPlanOf(await projectAt(root));
    writeFiles(root, meanwhile);
    assert.match(await failureOf(() => writeChanges(root, changes)), 'Nothing was written');
    assert.is(read(root, Object.keys(meanwhile)[0]), 'Mine.\n');
    assert.ok(existsSync(join(root, '.cursor/rules/prices.md')));
  }
});

test('a diff holds no escape sequence and no command for a CI runner', () => {
  const text = patch([{ path: 'a\x1b[2J', content: Buffer.from('\x1b]0;title\x07\n##[error]no\n\tkept\n') }]);
  assert.not.ok(text.includes('\x1b') || text.includes('##['));
  assert.match(text, '+\tkept\n');
});

test('--fix brings dead guards to life, and keeps the layout of the settings', () => {
  const settings = (deny, entry) => ({
    permissions: { allow: ['Write(docs/**)'], deny },
    hooks: { PreToolUse: [entry] },
  });
  const written = (value) => `${JSON.stringify(value, null, '\t')}\n`.replaceAll('\n', '\r\n');
  const handler = { type: 'command', command: './guard.sh' };
  const root = createFolder({ 'guard.sh': '#!/bin/sh\nif grep -q sudo; then exit 2; fi\n' });
  chmodSync(join(root, 'guard.sh'), 0o644);
  git(root, 'init', '--quiet');
  const dead = settings(['Write(.env)', 'bash(rm *)', 'Write(db/**)'], { matcher: 'Bash', ...handler });
  commit(root, { '.claude/settings.json': written(dead) });

  const dry = run([root, '--fix', '--dry-run']);
  const { findings } = JSON.parse(run([root, '--fix', '--json']).stdout);
  const live = settings(['Edit(.env)', 'Bash(rm *)', 'Edit(db/**)'], { matcher: 'Bash', hooks: [handler] });
  assert.is(read(root, '.claude/settings.json'), written(live));
  if (process.platform === 'win32') return;
  assert.match(dry.stdout, 'old mode 100644\nnew mode 100755');
  assert.is(lstatSync(join(root, 'guard.sh')).mode & 0o777, 0o755);
  assert.not.ok(findings.some((finding) => finding.fix));
});

test.run();
