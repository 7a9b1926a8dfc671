import { assess } from '../../cli/project/assess.js';
import { loadSettings, openSnapshot } from '../../index.js';

export const DEAD_REFERENCE = 'context-map/dead-reference';

const AGENTS = `# till

till is a library that adds up shopping baskets.

## Layout

- \`src/basket.js\`: adds up the lines of a basket
- \`src/tax.js\`: works out the tax on a total
- \`src/round.js\`: rounds amounts to whole cents

## Commands

Run \`npm test\` and \`npm run lint\` after a change.
`;

/** A small, well-kept project with no warnings. */
export const TIDY = {
  'AGENTS.md': AGENTS,
  'README.md': '# till\n\nAdds up shopping baskets.\n',
  'package.json': JSON.stringify({
    name: 'till',
    private: true,
    engines: { node: '>=20' },
    scripts: { test: 'node --test', lint: 'eslint .' },
  }),
  'eslint.config.js': "export default [{ rules: { eqeqeq: 'error' } }];\n",
  'src/basket.js': 'export const total = (lines) => lines.reduce((sum, line) => sum + line, 0);\n',
  'src/tax.js': 'export const tax = (total) => total * 0.2;\n',
  'src/round.js': 'export const round = (amount) => Math.round(amount);\n',
  'test/basket.test.js':
    "import assert from 'node:assert';\nimport test from 'node:test';\nimport { total } from '../src/basket.js';\n" +
    "test('adds', () => assert.equal(total([1, 1]), 2));\n",
  '.github/workflows/ci.yml':
    'on: pull_request\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm run lint\n      - run: npm test\n',
};

/** The same, with a dead link on line 15 of AGENTS.md. */
export const STALE = { ...TIDY, 'AGENTS.md': `${AGENTS}\nSee [the coupon rules](src/coupon.js).\n` };

/** Scans files held in memory, under the configuration among them. */
export async function reportOf(files, request = {}) {
  const snapshot = await openSnapshot({ files });
  const settings = await loadSettings({ snapshot, ...request });
  return assess({ snapshot, scope: request.scope ?? '', settings });
}

/** The message of the error that an action ends in. */
export async function failureOf(action) {
  try {
    await action();
  } catch (error) {
    return error.message;
  }
  throw new Error('It did not fail.');
}
