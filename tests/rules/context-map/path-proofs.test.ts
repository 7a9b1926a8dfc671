import assert from 'node:assert/strict';
import { mkdtempSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'uvu';
import { reportOf } from '../../support/claims.js';
import { commit, createRepository, git } from '../../support/repository.js';

const RULE = 'context-map/dead-reference';
const PROJECT = {
  'src/fares.ts': 'export const fare = 1;\n',
  'src/boats/hull.ts': 'export const hull = 1;\n',
  'src/boats/deck.ts': 'export const deck = 1;\n',
  'src/seat-plan/index.ts': 'export const seats = 1;\n',
  'src/tide-table.ts': 'export const tides = 1;\n',
  'src/crews/cabin/rota.ts': 'export const rota = 1;\n',
  'src/Ferry.Harbour/PilotBoat.cs': 'class PilotBoat {}\n',
  'mise.toml': '[tasks.build]\nrun = "tsc"\n',
  '.mise/config.toml': '[tasks.moor]\nrun = "tsc"\n',
  'tsconfig.json': '{ "exclude": ["src/crews/**/*.tsx"] }\n',
  'reports/may.pdf': 'May\n',
  'docs/money.md': '# Money\n\n## Whole cents (`Int`)\n\n<a id="tax"></a>\n',
};

const fence = (text) => `\`\`\`\n${text}\n\`\`\``;
const findingsOf = async (source) => (await reportOf(RULE, source)).findings;
const brief = ({ severity, messageId, location }) => `${severity} ${messageId} ${location.line}`;
const verdictsOf = async (source) => (await findingsOf(source)).map(brief);

const WITHOUT_HISTORY = {
  'a sentence alone is a note': ['Tickets are in `src/tickets.ts`.', 'info missingPath 1'],
  'and so it is in any language': ['`src/tickets.ts` wurde nie gebraucht.', 'info missingPath 1'],
  'a link asserts': ['Read [this](src/tickets.ts).', 'warn missingPath 1'],
  'a label asserts': ['Tickets: `src/tickets.ts`', 'warn missingPath 1'],
  'a file that a command needs': ['Run `docker compose -f compose.local.yml up`.', 'warn missingPath 1'],
  'a package that is tested': ['Run `go test ./gone/...`.', 'warn missingPath 1'],
  'an argument behind a slot': [fence('pytest -k <name> src/test_tickets.py'), 'warn missingPath 2'],
  'a file that became a folder': ['Seats are in `src/seat-plan.ts`.', 'warn missingPath 1'],
  'a folder that became a file': ['Fares are in `src/fares/`.', 'warn missingPath 1'],
  'another separator': ['Tides are in `src/tide_table.ts`.', 'warn missingPath 1'],
  'a double extension': ['Read `docs/money.md.md` first.', 'warn missingPath 1'],
  'the one file of that name': ['It reads `src/boats/tide-table.ts` first.', 'warn missingPath 1'],
  'a glob with another extension': ['Boats are `src/boats/*.js`.', 'warn emptyGlob 1'],
  'a glob that fits': ['Boats are `src/**/*.ts`.'],
  'a lost heading': ['See [it](docs/money.md#rounding).', 'warn missingAnchor 1'],
  'headings and anchors': ['See [a](docs/money.md#whole-cents-int), [b](docs/money.md#tax), [c](docs/money.md#L3).'],
  'a tree entry with a namesake further down': [
    fence('src/\n├── fares.ts\n├── boats/\n└── rota.ts'),
    'warn missingPath 5',
  ],
  "a name under a folder's heading, with a namesake elsewhere": [
    '## `src/boats/`\n\n- `hull.ts`: hulls\n- `deck.ts`: decks\n- `rota.ts`: crews',
    'warn missingPath 5',
  ],
  'a name and its path are one fault': ['See `seat-plan.ts`.\n\nSeats: `src/seat-plan.ts`', 'warn missingPath 1'],
  'an import of a folder, which may be empty': ['Plans go in @./docs/plans/ for now.', 'info missingPath 1'],
  'a folder without its namespace': ['It is run by `Harbour/PilotBoat.cs` alone.'],
  'a word that may be a command of the runner': ['Run `mise tool-stub`.'],
  'a word that must be a task': ['Run `mise run tool-stub`.', 'warn missingTask 1'],
  "a task in another of the runner's files": ['Run `mise run moor`.'],
  'an entry below a folder that is only planned': [
    fence('src/\n├── fares.ts\n├── boats/  # Hulls and decks (future)\n│   └── sails/\n└── crews/'),
  ],
  'a glob that the settings have': ['The compiler leaves out `src/crews/**/*.tsx`.'],
  'a result that is not committed': ['Totals: `reports/totals.txt`'],
  'what is not to be': ['Parts are in `src/boats/`, not a separate `src/parts/` tree.'],
  'forbidden files': ['The code is in `src/`.\n\nNever commit these:\n\n- `src/keys.ts`\n- `docs/salaries.md`'],
  'both spellings': ['`money.md` is read, and `docs/Money.md` too.'],
  'a command in a container': ['Run `docker run --rm ferry node src/tickets.js`.'],
  'a command after a change to another checkout': [fence('cd ~/other\nnode src/tickets.js')],
};

for (const [name, [text, ...expected]] of Object.entries(WITHOUT_HISTORY)) {
  test(name, async () => assert.deepEqual(await verdictsOf({ ...PROJECT, 'AGENTS.md': `${text}\n` }), expected));
}

test('the other lines of one missing thing are evidence, and a comment silences only its own', async () => {
  const link = 'See [it](src/tickets.ts).\n\n';
  const [finding, ...others] = await findingsOf({ ...PROJECT, 'AGENTS.md': link.repeat(3) });
  assert.deepEqual(others, []);
  assert.deepEqual([...new Set(finding.evidence.map(({ line }) => line))], [1, 3, 5]);

  const comment = `<!-- fluency-lint-disable-next-line ${RULE} -- planned -->\n`;
  assert.deepEqual(await verdictsOf({ ...PROJECT, 'AGENTS.md': comment + link.repeat(2) }), ['warn missingPath 4']);
});

test('a note on an earlier line leaves the fingerprint of a warning alone', async () => {
  const link = 'See [it](src/tickets.ts).\n';
  const [alone] = await findingsOf({ ...PROJECT, 'AGENTS.md': link });
  const [later] = await findingsOf({ ...PROJECT, 'AGENTS.md': `We like \`src/tickets.ts\` a lot.\n\n${link}` });
  assert.deepEqual([later.severity, later.fingerprint], ['warn', alone.fingerprint]);
});

test('skills from elsewhere, and guidance that the product ships, are not checked', async () => {
  const text = '---\nname: ship\ndescription: Ships.\n---\nRead [this](steps.md).\n';
  const skill = { '.claude/skills/ship/SKILL.md': text };
  assert.deepEqual(await verdictsOf(skill), ['warn missingPath 5']);
  assert.deepEqual(await verdictsOf({ ...skill, 'skills-lock.json': '{"skills":{"ship":{}}}' }), []);

  const nested = { 'image/home/AGENTS.md': 'Read [this](memory.md).\n' };
  assert.deepEqual(await verdictsOf(nested), ['warn missingPath 1']);
  assert.deepEqual(await verdictsOf({ ...nested, 'image/Dockerfile': 'FROM node\nCOPY home/ /home/\n' }), []);
});

test('history proves a sentence that a removal left behind, and not one that was written about it', async () => {
  const root = createRepository({
    ...PROJECT,
    'src/purge.ts': 'purge\n',
    'src/coupons.ts': 'coupons\n',
    'src/boats/life-raft.ts': 'raft\n',
    'AGENTS.md': 'Tickets are removed by `src/purge.ts`.\n\nRafts follow `life-raft.ts`.\n',
  });
  commit(root, { 'src/purge.ts': null, 'src/coupons.ts': null, 'src/boats/life-raft.ts': null });
  const remover = git(root, 'rev-parse', '--short=7', 'HEAD');
  commit(root, { 'CLAUDE.md': 'We got rid of `src/coupons.ts`.\n', 'GEMINI.md': '`src/coupons.ts` wurde entfernt.\n' });

  const findings = await findingsOf(root);
  assert.deepEqual(
    findings.map((finding) => `${finding.location.path} ${brief(finding)}`),
    ['AGENTS.md warn missingPath 1', 'AGENTS.md warn missingPath 3', 'GEMINI.md info missingPath 1'],
  );
  assert.ok(findings[0].evidence.some(({ summary }) => summary === `Commit ${remover} removed \`src/purge.ts\`.`));

  const clone = mkdtempSync(join(tmpdir(), 'shallow-'));
  git(clone, 'clone', '--quiet', '--depth=1', `file://${root}`, '.');
  const said = (await reportOf(RULE, clone)).diagnostics.filter(({ message }) => message.includes('shallow'));
  assert.equal(said.length, 1);
  assert.match(said[0].message, /1 path that guidance names \(`life-raft\.ts`\)/);
});

test('a list that holds the old name and the new is about names', async () => {
  const text = 'The app reads NOTES.md and FERRY.md from the folder of each user.\n';
  const root = createRepository({ ...PROJECT, 'FERRY.md': 'Ferries\n', 'AGENTS.md': text });
  commit(root, { 'FERRY.md': null, 'NOTES.md': 'Ferries\n' });
  assert.deepEqual(await verdictsOf(root), []);
});

test("tasks in a folder of the runner's are unknown", async () => {
  const files = { 'AGENTS.md': 'Run `mise run test`.\n', 'src/fares.ts': PROJECT['src/fares.ts'] };
  assert.deepEqual(await verdictsOf(files), ['warn missingTask 1']);
  assert.deepEqual(await verdictsOf({ ...files, '.mise/config.toml': '[tasks.test]\nrun = "vitest"\n' }), []);
});

test('a plain mv gives a fix', async () => {
  const root = createRepository({ ...PROJECT, 'AGENTS.md': 'Fares are in `src/fares.ts`.\n' });
  renameSync(join(root, 'src/fares.ts'), join(root, 'src/prices.ts'));
  const [{ fix }] = await findingsOf(root);
  assert.deepEqual(fix, { kind: 'replace', path: 'AGENTS.md', line: 1, from: 'src/fares.ts', to: 'src/prices.ts' });
});

test.run();
