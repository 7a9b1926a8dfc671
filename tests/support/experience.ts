import { assessExperience } from '../../cli/operations/experience.js';
import { loadSettings, openSnapshot } from '../../index.js';

/** Scores files held in memory, or a folder, under the configuration among them. */
export async function experienceOf(source, request = {}, scope = '') {
  const snapshot = await openSnapshot(typeof source === 'string' ? { root: source } : { files: source });
  return assessExperience({ snapshot, scope, settings: await loadSettings({ snapshot }) }, request);
}

const padding = (lines) => 'register(0);\n'.repeat(lines);

/** A shop with no guardrail, whose checkout is large and entangled. */
export const STORE = {
  'package.json': '{ "name": "store" }\n',
  'src/cart/basket.js': `import '../shared/money.js';\nexport function sumBasket() {}\n${padding(500)}`,
  'src/cart/coupon.js': `import './basket.js';\nexport function redeemCoupon() {}\n${padding(100)}`,
  'src/shared/money.js': `export function roundCents() {}\n${padding(40)}`,
  'src/billing/checkout.js': `import '../cart/basket.js';\nexport function chargeCard() {}\n${padding(9000)}`,
  ...Object.fromEntries(
    Array.from({ length: 20 }, (_, index) => [`src/pages/page${index}.js`, "import '../billing/checkout.js';\n"]),
  ),
};

/** The files that give the shop each guardrail. */
export const GUARDS = {
  tests: Object.fromEntries(
    ['basket', 'coupon', 'money', 'checkout'].map((name) => [
      `tests/${name}.test.js`,
      `import '../src/shared/money.js';\ntest('${name}', () => expect(roundCents()).toBe(2));\n`,
    ]),
  ),
  validation: { Makefile: 'lint:\n\tnpx eslint .\n' },
  owners: { CODEOWNERS: '* @store/team\n' },
  branchProtection: {
    '.github/workflows/ci.yml':
      'on: pull_request\njobs:\n  scan:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: golangci/golangci-lint-action@v6\n',
  },
};
