import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import rule from '../../../rules/context-map/dead-symbol/rule.js';
import { findingsAt, repositoryWith, verdictsOf } from '../../support/history.js';
import { commit, createFolder, git, writeFiles } from '../../support/repository.js';

const ROUND = 'export function roundCents(n) {\n  return Math.round(n * 100);\n}\n';
const START = { 'AGENTS.md': 'Round with `roundCents()`.\n', 'src/round.js': ROUND, 'src/sum.js': 'export {};\n' };
const verdictsAt = async (root) => verdictsOf(await findingsAt(rule, root));

test('a rename names the commit and the successor, and can be fixed', async () => {
  const root = repositoryWith(START);
  const renaming = commit(root, { 'src/round.js': ROUND.replace('roundCents', 'toCents') });
  commit(root, { 'src/round.js': `// Money\n${ROUND.replace('roundCents', 'toCents')}` });
  const [finding] = await findingsAt(rule, root);
  assert.ok(finding.message.includes(`commit ${renaming.slice(0, 7)} renamed it to \`toCents\``));
  assert.deepEqual(finding.fix, { kind: 'replace', path: 'AGENTS.md', line: 1, from: 'roundCents', to: 'toCents' });
});

test('a name is followed through a move, to the commit that removed it', async () => {
  const root = repositoryWith(START, { 'src/round.js': null, 'src/money.js': ROUND });
  assert.deepEqual(await verdictsAt(root), []);
  const removing = commit(root, { 'src/money.js': '// roundCents is not needed\nexport {};\n' });
  const [finding] = await findingsAt(rule, root);
  assert.ok(finding.message.includes(`commit ${removing.slice(0, 7)} removed it from \`src/money.js\``));
});

test('types that were merged into one were not renamed', async () => {
  const type = (name) => `type ${name} struct {\n\tLabel string\n}\n`;
  const start = { 'AGENTS.md': 'See `PlaceType`.\n', 'types.go': type('PlaceType') + type('MediaType') };
  assert.deepEqual(await verdictsAt(repositoryWith(start, { 'types.go': type('Entry') })), ['removed 1']);
});

test('a name that the code only used, or never had, may be a library’s', async () => {
  const start = { 'AGENTS.md': 'Use `useMemo()` and `structuredClone`.\n', 'src/a.js': 'useMemo(() => 1);\n' };
  assert.deepEqual(await verdictsAt(repositoryWith(start, { 'src/a.js': 'export {};\n' })), []);
});

test('a name that any other file still holds is not gone', async () => {
  const later = { 'src/round.js': null, 'web/page.html': '<p onclick="roundCents(1)">\n' };
  assert.deepEqual(await verdictsAt(repositoryWith(START, later)), []);
});

test('wording holds a finding back, and an example or later words make a note', async () => {
  const cases = [
    ['Do not bring back `roundCents()`.', 'Do not bring back `roundCents()`.', []],
    ['Use verbs, such as `roundCents`.', 'Use verbs, such as `roundCents`.', ['note 1']],
    ['Runde mit `roundCents()`.', '`roundCents()` wurde entfernt.', ['note 1']],
    ['Runde mit `roundCents()`.', 'Runde mit `roundCents()`.', ['removed 1']],
  ];
  for (const [before, after, expected] of cases) {
    const root = repositoryWith({ ...START, 'AGENTS.md': before }, { 'src/round.js': null, 'AGENTS.md': after });
    assert.deepEqual(await verdictsAt(root), expected, after);
  }
});

test('uncommitted work is seen, among few files and among many', async () => {
  const many = Object.fromEntries(Array.from({ length: 120 }, (_, at) => [`src/m${at}.js`, `export default ${at};\n`]));
  const root = repositoryWith({ ...START, ...many });
  writeFiles(root, { 'src/round.js': `// Money\n${ROUND.replace('roundCents', 'wholeCents')}` });
  const [{ message, evidence }] = await findingsAt(rule, root);
  assert.ok(message.includes('this change renamed it'));
  assert.ok(evidence.some(({ source, path, line }) => source === 'git' && path === 'src/round.js' && line === 2));

  const small = repositoryWith(START);
  writeFiles(small, { 'src/round.js': null });
  assert.deepEqual(await verdictsAt(small), ['removed 1']);
});

test('a partial clone fetches nothing, and what it lacks is not reported', async () => {
  const origin = repositoryWith(START, { 'src/round.js': null });
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const root = createFolder();
  git(root, 'clone', '--quiet', '--filter=blob:none', pathToFileURL(origin).href, '.');
  const missing = () => git(root, 'rev-list', '--objects', '--missing=print', 'HEAD').match(/^\?.*/gm);
  const before = missing();
  assert.equal(before.length, 1);
  assert.deepEqual(await verdictsAt(root), []);
  assert.deepEqual(missing(), before);
});

test('a dotted path through a module that went', async () => {
  const start = {
    'AGENTS.md': 'Call `shop.billing.tax.rate()` and `shop.billing.sums.total()`.\n',
    'shop/billing/tax.py': 'def rate(): ...\n',
    'shop/billing/sums.py': 'def total(): ...\n',
  };
  const later = { 'shop/billing/tax.py': null, 'shop/tax.py': 'def rate(): ...\n' };
  const findings = await findingsAt(rule, repositoryWith(start, later));
  assert.deepEqual(
    findings.map(({ message }) => message.split(' ', 1)[0]),
    ['`shop.billing.tax`'],
  );
});

test('a variable is misspelled only when it is a slip for one of the project’s own', async () => {
  const files = {
    'AGENTS.md': 'Set `PAYMEMT_API_KEY`.\n\nSet `S3_BUCKET_NAME` and `STORAGE_URL_2`.\n',
    '.env.example': 'PAYMENT_API_KEY=\nR2_BUCKET_NAME=\nSTORAGE_URL_1=\n',
    'src/a.js': 'export {};\n',
  };
  assert.deepEqual(await verdictsAt(repositoryWith(files)), ['misspelled 1']);
});

test.run();
