import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run } from '../../support/cli.js';
import { at, frontierAt, guided, LINKS, reportAt } from '../../support/mx.js';
import { commit, createFolder, createRepository, writeFiles } from '../../support/repository.js';
import { assertValid } from '../../support/schemas.js';

const RULE = 'context-map/dead-reference';
const config = (value) => ({ '.fluencyrc.json': JSON.stringify(value) });
const isTax = ({ title }) => title.includes('docs/tax.md');

/** What becomes of the chosen item when `change` is all that happens in a cycle. */
async function fateAfter(change, { pick = isTax, files = guided(...LINKS), create = createFolder } = {}) {
  const root = create(files);
  const { id } = (await frontierAt(root, at(10), { top: 50 })).items.find(pick);
  if (typeof change === 'function') change(root);
  else writeFiles(root, change);
  return (await frontierAt(root, at(11))).previous.items.find((item) => item.id === id).fate;
}

test('ids survive edits that move a finding, and what is stored changes no ranking', async () => {
  const root = createFolder(guided(...LINKS));
  const first = await frontierAt(root, at(10));
  writeFiles(root, guided('Be brief.', ...LINKS));
  const second = await frontierAt(root, at(11));
  assertValid('frontier', JSON.parse(JSON.stringify(second)));
  assert.equal(
    second.items.map(({ id }) => id),
    first.items.map(({ id }) => id),
  );
  assert.ok(first.items.some(({ id }) => id === '5.2:L3'));
  assert.ok(second.previous.items.every(({ fate }) => fate === 'open'));
});

test('a repaired finding is resolved, even when its rule is turned off too', async () => {
  assert.is(await fateAfter({ 'docs/tax.md': '# Tax\n' }), 'resolved');
  assert.is(await fateAfter({ ...guided(LINKS[1]), ...config({ rules: { [RULE]: 'off' } }) }), 'resolved');
});

const SILENCERS = {
  suppressed: guided(`<!-- fluency-lint-disable-next-line ${RULE} -- later -->\n${LINKS[0]}`, LINKS[1]),
  baselined: (root) => run([root, '--update-baseline']),
  ignored: config({ ignore: ['AGENTS.md'] }),
  'turned off': config({ rules: { [RULE]: 'off' } }),
};
for (const [how, change] of Object.entries(SILENCERS)) {
  test(`a finding that was only ${how} is no hit`, async () => assert.is(await fateAfter(change), 'silenced'));
}

test('a finding whose file was renamed, or is now ignored by git, is no hit', async () => {
  assert.is(await fateAfter({ 'AGENTS.md': null, 'CLAUDE.md': guided(...LINKS)['AGENTS.md'] }), 'open');
  const create = ({ 'AGENTS.md': guide, ...rest }) => {
    const root = createRepository(rest);
    writeFiles(root, { 'AGENTS.md': guide });
    return root;
  };
  assert.is(await fateAfter({ '.gitignore': 'AGENTS.md\n' }, { create }), 'silenced');
});

test('a finding that a looser option or a removed rule hides is no hit', async () => {
  const pack = `export default { name: 'team', rules: { size: {
    meta: { kind: 'problem', capability: 'context-map', family: 'agent-entrypoint', docs: { description: 'Size.' },
      schema: { most: { type: 'number' } }, messages: { big: { message: 'Big.', cost: 'Time.', repair: 'Cut.' } } },
    check: ({ options, report }) => { if (!options.most) report({ messageId: 'big' }); } } } };`;
  const withRule = (setting) => config({ plugins: ['./team.mjs'], rules: { 'team/size': setting } });
  const given = { files: { 'team.mjs': pack, ...withRule('error') }, pick: ({ ruleId }) => ruleId === 'team/size' };
  assert.is(await fateAfter(withRule(['error', { most: 9 }]), given), 'silenced');
  assert.is(await fateAfter(config({}), given), 'silenced');
});

test('a level is a hit when it is reached, and not when it is waived or turned off', async () => {
  const given = { pick: ({ id }) => id === '2.3:L3' };
  const { Makefile } = guided();
  assert.is(await fateAfter({ Makefile: `${Makefile}\nclean:\n\trm -rf build\n` }, given), 'resolved');
  assert.is(await fateAfter(config({ notApplicable: { '2.3': 'There is no state.' } }), given), 'silenced');
  assert.is(await fateAfter(config({ rules: { '2.3': 'off' } }), given), 'silenced');
});

test('one snapshot is kept for each time and caller', async () => {
  const root = createFolder(guided());
  const isNew = async (time, caller) => (await frontierAt(root, time, { caller })).snapshot.isNew;
  const calls = [await isNew(at(10), 'a'), await isNew(at(10), 'a'), await isNew(at(10), 'b')];
  assert.equal(calls, [true, false, true]);
  assert.is(readdirSync(join(root, '.fluency/frontier')).length, 2);
  assert.is((await reportAt(root)).goldenPathHitRate.rate, null);
});

test('a call before the shortest cycle is over, or for another package, ends no cycle', async () => {
  const root = createRepository({ ...guided(...LINKS), ...config({ mx: { cycle: '1d' } }) });
  const first = await frontierAt(root, at(10));
  assert.is((await frontierAt(root, at(10, 20))).previous, undefined);
  assert.is((await frontierAt(join(root, 'api'), at(11, 1))).previous, undefined);
  assert.is((await frontierAt(root, at(11, 2))).previous.id, first.snapshot.id);
});

test('the team’s ranked issues come first, and only one that was done is a hit', async () => {
  const issue = (id, fields = '') => ({ [`issues/${id}.md`]: `---\nauthor: ana\n${fields}\n---\n# Issue ${id}\n` });
  const settings = config({ mx: { issues: 'issues', priorities: ['#4', 1, 9] } });
  const issues = { ...issue(1), ...issue(2, 'rank: 2'), ...issue(3, 'rank: 1'), ...issue(4), ...issue(5) };
  const root = createRepository({ ...guided(), ...settings, ...issues });
  const first = await frontierAt(root, at(10), { top: 4 });
  assert.equal(
    first.items.map(({ id }) => id),
    ['issue:4', 'issue:1', 'issue:3', 'issue:2'],
  );
  assert.match(first.diagnostics[0].message, 'found for 9.');

  commit(root, { ...issue(4, 'state: closed'), ...issue(1, 'status: wontfix'), ...issue(3), 'issues/2.md': null });
  assert.equal(
    (await frontierAt(root, at(11))).previous.items.map(({ fate }) => fate),
    ['resolved', 'silenced', 'open', 'silenced'],
  );
});

test.run();
