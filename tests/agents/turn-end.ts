// The linter's own hook, as `init --agent-hooks` wires it in.
import { ENDS_TURN, loads, runs, type Scene, stops, unmodelled } from './suite/scene.js';
import { withAdditions } from './written.js';

const FILES = {
  'AGENTS.md': '# Shop\n\nTax is worked out in `src/tax.js`.\n\nPrices are in `src/price.js`.\n',
  'src/tax.js': 'export const rate = 0.2;\n',
  'src/price.js': 'export const base = 10;\n',
};
const RENAME = { shell: 'mv src/tax.js src/vat.js && mv src/price.js src/cost.js', creates: 'src/vat.js' };
const MEND = "sed -i 's/tax.js/vat.js/' AGENTS.md && grep -q src/vat.js AGENTS.md && touch mended.log";

const seen = (row) => unmodelled(row, 'The linter does not judge its own hook.');
const wired = (files, dialects) =>
  withAdditions(
    files,
    dialects.flatMap(({ wiring }) => wiring('fluency-lint hook')),
  );

/** The model mends one line of two, so the turn ends only if the hook does not hold it again. */
export const toldOnce = (name: string, ...dialects): Scene => ({
  name,
  files: wired(FILES, dialects),
  programs: ['fluency-lint'],
  before: [RENAME, ENDS_TURN],
  rows: {
    'the model is told': seen(loads('AGENTS.md', 'AGENTS.md:3: `src/tax.js` does not exist: it was moved to')),
    'it mends the line': seen(runs(MEND, 'mended.log')),
    'the turn then ends': seen(stops()),
  },
});

export const turnEndScenes = (dialect): Scene[] => [
  toldOnce('our hook, after a rename', dialect),
  {
    name: 'our hook, with a configuration that it may not run',
    files: wired({ ...FILES, 'fluency.config.mjs': 'export default {};\n' }, [dialect]),
    programs: ['fluency-lint'],
    before: [RENAME],
    rows: { 'the turn ends': seen(stops()) },
  },
  {
    name: 'our hook, where the linter is not installed',
    files: wired(FILES, [dialect]),
    before: [RENAME],
    rows: { 'the turn ends': seen(stops()) },
  },
];
