import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LiveRepository } from '../../../cli/lsp/live-repository.js';
import { assess, scannerFor } from '../../../cli/project/assess.js';
import { openProject } from '../../../cli/project/open.js';
import { withTexts } from '../../../core/snapshot/overlay.js';
import { withoutLevelNotes } from '../../../core/suppression/gaps.js';
import { QUICK_ON_DOCUMENTS } from '../../../presets/editing.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../../support/repository.js';

const workflow = (step) =>
  `on: pull_request\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`;
const UNUSED = '# fluency-lint-disable-next-line context-map/dead-reference -- It is made later.\n';

/** The texts that each file takes turns with. Some are faulty, and some matter only when another leads to them. */
const TEXTS = {
  'AGENTS.md': [
    'Run `make check`. Taxes are in `src/tax.js`, by `roundCents`.\n',
    'Run `npm run lint`, then `sh ops/audit.sh`. See `src/old.js` and [notes](docs/notes.md#usage).\n',
    'Use Node.js 18. Run `make audit`, and see `lib/gone.js`.\n\n@docs/notes.md\n',
    '',
  ],
  'src/AGENTS.md': ['Read [this](tax.js).\n', 'Read [this](old.js), and run `npm run build`.\n'],
  'docs/notes.md': ['# Usage\n', '# Notes\n\nRead [the plan](plan.md).\n'],
  Makefile: ['check:\n\tnpm run lint\n', 'audit:\n\tsh ops/audit.sh\n', 'check:\n    npm test\n'],
  'ops/audit.sh': ['npm audit\n', `${UNUSED}npm audit || true\n`, '\0binary'],
  'package.json': [
    '{ "scripts": { "lint": "eslint .", "test": "vitest run" } }',
    '{ "engines": { "node": ">=22" }, "scripts": { "build": "tsc", "lint": "eslint . || true" } }',
    '{ "scripts": ',
  ],
  '.github/workflows/ci.yml': [
    workflow('run: make check'),
    UNUSED + workflow('run: npm test || true'),
    workflow('uses: ./.github/actions/check'),
    'jobs: [',
  ],
  '.github/actions/check/action.yml': ['runs:\n  using: composite\n  steps:\n    - run: npm run lint\n', 'runs: {'],
  'src/tax.js': ['export function roundCents() {}\n', 'export function roundMoney() {}\n'],
};
const FIRST = Object.fromEntries(Object.entries(TEXTS).map(([path, [text]]) => [path, text]));
const anyEdit = fc.oneof(
  ...Object.entries(TEXTS).map(([path, texts]) => fc.tuple(fc.constant(path), fc.constantFrom(...texts), fc.boolean())),
);

/** These come first, since chance may not bring them in this order. */
const TELLING = [
  ['AGENTS.md', 1],
  ['.github/workflows/ci.yml', 1],
  ['AGENTS.md', 0],
  ['src/tax.js', 1],
  ['package.json', 2],
  ['docs/notes.md', 1],
  ['package.json', 1],
].map(([path, index]) => [path, TEXTS[path][index], false]);
const editsFrom = (seed) => [...TELLING, ...fc.sample(anyEdit, { seed, numRuns: 12 })];

/** Two repositories with one history. With more than a hundred source files, git is asked which were touched. */
function twins(config) {
  const filler = Array.from({ length: 101 }, (_, index) => [`src/part-${index}.js`, 'export {};\n']);
  const old = { 'src/old.js': 'export const old = 1;\n', 'lib/gone.js': 'export const gone = 2;\n' };
  const root = createRepository({ ...FIRST, ...old, ...Object.fromEntries(filler), '.fluencyrc.json': config });
  commit(root, { 'src/old.js': null, 'src/new.js': old['src/old.js'], lib: null });
  const twin = createFolder();
  git(twin, 'clone', '--quiet', root, '.');
  return [root, twin];
}

for (const [seed, config] of ['{}', '{ "ignore": ["ops/"] }'].entries()) {
  test(`after any edits, saved or not, the findings are those of a fresh scan, with ${config}`, async () => {
    const [root, twin] = twins(config);
    const live = new LiveRepository({ root, scope: '' }, {});
    const buffers = { texts: new Map(), drafts: [] };
    const seen = new Set();
    (await live.now(buffers)).facts.history.prefetchAll();
    for (const [path, text, isSaved] of editsFrom(seed)) {
      writeFiles(twin, { [path]: text });
      if (isSaved) {
        writeFiles(root, { [path]: text });
        buffers.texts.delete(path);
        live.touch(path);
      } else buffers.texts.set(path, text);

      const fresh = withoutLevelNotes(await assess(await openProject(twin, {})));
      const isOfEdit = ({ ruleId, location }) => location.path === path && QUICK_ON_DOCUMENTS.includes(ruleId);
      const quick = await (await live.now(buffers, new Set([path]))).findings(QUICK_ON_DOCUMENTS);
      assert.equal(quick.filter(isOfEdit), fresh.filter(isOfEdit));
      assert.equal(await (await live.now(buffers)).findings(), fresh);
      for (const { ruleId } of fresh) seen.add(ruleId.split('/')[1]);
    }
    for (const rule of ['dead-reference', 'dead-symbol', 'unparsable-file', 'suppression-comment'])
      assert.ok(seen.has(rule), rule);
  });
}

test('a revised scanner gives the levels and diagnostics of a new one', async () => {
  const project = await openProject(twins('{}')[0], {});
  const scanner = scannerFor(project);
  const texts = new Map();
  const projectsNow = () => scanner.store.view().facts.projects.all;
  const first = projectsNow();
  scanner.revise({ snapshot: project.snapshot, edited: new Set(['AGENTS.md']) });
  assert.is(projectsNow(), first);

  for (const [path, text] of editsFrom(7)) {
    const snapshot = withTexts(project.snapshot, new Map(texts.set(path, text)));
    scanner.revise({ snapshot, edited: new Set([path]) });
    assert.equal(await scanner.scan(), await scannerFor({ ...project, snapshot }).scan());
  }
});

test('a fact outlives a whole scan and an edit elsewhere, but no edit to a file that it read', async () => {
  const project = await openProject(createFolder(FIRST), {});
  const scanner = scannerFor(project);
  const texts = new Map();
  function factsAfter(path) {
    texts.set(path, TEXTS[path][1]);
    scanner.revise({ snapshot: withTexts(project.snapshot, new Map(texts)), edited: new Set([path]) });
    const { projects, ci } = scanner.store.view().facts;
    return { projects: projects.all, jobs: ci.jobs };
  }
  const first = factsAfter('AGENTS.md');
  await scanner.scan();
  const second = factsAfter('docs/notes.md');
  assert.is(second.projects, first.projects);
  assert.is(second.jobs, first.jobs);
  assert.is(factsAfter('.github/workflows/ci.yml').jobs[0].steps[0].run.text, 'npm test || true');
  assert.is.not(factsAfter('package.json').projects, first.projects);
});

test.run();
