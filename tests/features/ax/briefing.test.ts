import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { briefExperience } from '../../../formatters/brief.js';
import { experienceMarkdown } from '../../../formatters/experience/markdown.js';
import { experienceStylish } from '../../../formatters/experience/stylish.js';
import { experienceOf } from '../../support/experience.js';
import { assertValid } from '../../support/schemas.js';

const task = 'redeem a coupon';
const scripts = (each) => JSON.stringify({ name: 'shop', scripts: each });
const SHOP = {
  'package.json': scripts({ test: 'vitest run', lint: 'eslint .' }),
  'src/cart/coupon.js': 'export function redeemCoupon(rate = 1) {\n  return 2 * rate - 1;\n}\n',
  'src/cart/coupon.test.js': "import './coupon.js';\ntest('once', () => expect(redeemCoupon()).toBe(1));\n",
  'src/mail/send.js': 'export function send() {}\n',
};
const GUIDED = {
  ...SHOP,
  'CLAUDE.md': [
    '# Shop',
    '',
    '- Queue all that `src/mail/send.js` sends.',
    '- Amounts in `src/cart/` are whole cents.',
    '- Keep `src/cart/coupon.js` free of I/O.',
    '- Nobody may redeem one coupon twice.',
    '',
  ].join('\n'),
  '.claude/rules/cart.md': '---\npaths: ["src/cart/**"]\n---\nRound half up.\n',
  '.claude/rules/mail.md': '---\npaths: ["src/mail/**"]\n---\nNo tracking pixels.\n',
  'src/mail/AGENTS.md': 'Mail is plain text.\n',
  '.claude/settings.json': JSON.stringify({ permissions: { ask: ['Edit(src/cart/**)'], deny: ['Edit(src/mail/**)'] } }),
  CODEOWNERS: 'src/cart/ @shop/cart\nsrc/mail/ @shop/mail\n',
};
const commandsOf = async (files) => (await experienceOf(files, { task })).briefing.checks.map(({ command }) => command);

test('the briefing has the guidance and the guards of the touched files, and of no others', async () => {
  const report = await experienceOf(GUIDED, { task });
  assertValid('ax', report);
  const { guidance, guards, owners } = report.briefing;
  assert.equal(
    guidance.map(({ location, tie }) => `${location.path}:${location.line} ${tie}`),
    ['CLAUDE.md:5 file', '.claude/rules/cart.md:4 scope', 'CLAUDE.md:4 folder', 'CLAUDE.md:6 words'],
  );
  assert.equal(
    guards.map(({ agent, decision, target, location }) => [agent, decision, target, location.path]),
    [['claude-code', 'ask', 'src/cart/coupon.js', '.claude/settings.json']],
  );
  assert.equal(owners, ['@shop/cart']);
});

test('every format shows the briefing and the confidence', async () => {
  const report = await experienceOf(GUIDED, { task });
  const terminal = experienceStylish(report, { color: false, columns: 120 });
  for (const text of [terminal, experienceMarkdown(report), JSON.stringify(briefExperience(report))]) {
    for (const part of ['whole cents', 'npm run test -- src/cart/coupon.test.js', 'asks first', 'high']) {
      assert.match(text, part);
    }
  }
});

test('the checks are the nearest tests, the suite and a static check', async () => {
  assert.equal(await commandsOf(SHOP), ['npm run test -- src/cart/coupon.test.js', 'npm run test', 'npm run lint']);
});

test('no test is named where the name would not narrow the run', async () => {
  for (const script of ['vitest run src', 'vitest run && echo done']) {
    assert.equal(await commandsOf({ ...SHOP, 'package.json': scripts({ test: script }) }), ['npm run test'], script);
  }
});

test('a command that cannot fail is no check, and the report says that there is none', async () => {
  const report = await experienceOf({ ...SHOP, 'package.json': scripts({ test: 'vitest run || true' }) }, { task });
  assert.equal(report.briefing.checks, []);
  assert.match(experienceMarkdown(report), 'No command was found that checks these files');
});

const GO = {
  'go.mod': 'module example.com/shop\n',
  'cart/coupon.go': 'package cart\n\nfunc RedeemCoupon() int { return 1 }\n',
  'cart/coupon_test.go':
    'package cart\n\nfunc TestOnce(t *testing.T) {\n\tif RedeemCoupon() != 1 {\n\t\tt.Fatal()\n\t}\n}\n',
};

test('a Go package stands in place of all packages', async () => {
  assert.equal(await commandsOf(GO), ['go test ./cart', 'go test ./...']);
});

test('a command that guidance forbids is not offered', async () => {
  const files = { ...GO, Makefile: 'test:\n\tgo test ./...\n', 'AGENTS.md': 'Never run `go test` directly.\n' };
  assert.equal(await commandsOf(files), ['make test']);
});

test('a whole repository and an ungrounded task have no briefing', async () => {
  for (const request of [{}, { task: 'zebra' }]) assert.is((await experienceOf(GUIDED, request)).briefing, null);
});

test.run();
