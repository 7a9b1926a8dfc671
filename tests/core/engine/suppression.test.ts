import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findingsOf } from '../../support/cli.js';
import { DEAD_REFERENCE, reportOf, TIDY } from '../../support/samples.js';

const LINK = 'See [the rules](src/coupon.js).';
const comment = (text) => `<!-- fluency-lint-${text} -->`;

async function outcome(lines, config = {}) {
  const guide = `${TIDY['AGENTS.md']}\n${lines.join('\n')}\n`;
  const report = await reportOf({ ...TIDY, 'AGENTS.md': guide, '.fluencyrc.json': JSON.stringify(config) });
  return {
    dead: findingsOf(report, DEAD_REFERENCE).length,
    silenced: report.suppressed.length,
    comments: findingsOf(report, 'quality-gates/suppression-comment').map(({ messageId }) => messageId),
  };
}

const CASES = [
  ['the next line', [comment(`disable-next-line ${DEAD_REFERENCE} -- planned`), '', LINK], 0, 1, []],
  ['the same line', [`${LINK} ${comment('disable-line -- planned')}`], 0, 1, []],
  ['a range', [comment(`disable ${DEAD_REFERENCE} -- planned`), '', LINK, '', comment('enable'), '', LINK], 1, 1, []],
  ['a reason on two lines', [comment('disable-next-line -- planned for\n  the spring'), LINK], 0, 1, []],
  [
    'a comment that opens on a line of its own',
    ['<!--', 'fluency-lint-disable-next-line -- planned', '-->', LINK],
    0,
    1,
    [],
  ],
  ['one that follows another comment', [`${LINK} <!-- note --> ${comment('disable-line -- planned')}`], 0, 1, []],
  [
    'enabling one rule of all',
    [comment('disable -- planned'), '', LINK, '', comment(`enable ${DEAD_REFERENCE}`), '', LINK],
    1,
    1,
    [],
  ],
  [
    'enabling the other of two rules',
    [comment(`disable ${DEAD_REFERENCE}, ax/tests -- planned`), comment('enable ax/tests'), '', LINK],
    0,
    1,
    [],
  ],
  ['no reason silences nothing', [comment(`disable-next-line ${DEAD_REFERENCE}`), '', LINK], 1, 0, ['noReason']],
  ['an unknown rule', [comment('disable-next-line dead -- planned'), '', LINK], 1, 0, ['unknownRule']],
  ['an unused comment', [comment(`disable-next-line ${DEAD_REFERENCE} -- planned`), '', 'Fine.'], 0, 0, ['unused']],
  [
    'a comment that is shown as code',
    ['```', comment('disable -- shown'), '```', `\`${comment('disable -- x')}\``, '', LINK],
    1,
    0,
    [],
  ],
];
for (const [name, lines, dead, silenced, comments] of CASES) {
  test(name, async () => assert.equal(await outcome(lines), { dead, silenced, comments }));
}

test('a comment for a rule that is off is not unused', async () => {
  const lines = [comment(`disable-next-line ${DEAD_REFERENCE} -- planned`), '', LINK];
  assert.equal((await outcome(lines, { rules: { [DEAD_REFERENCE]: 'off' } })).comments, []);
});

test('comments work in YAML and in shell scripts', async () => {
  const directive = '# fluency-lint-disable-next-line -- adopting it slowly';
  const workflow = (step) => `on: pull_request\njobs:\n  a:\n    steps:\n      - run: npm test\n      ${step}\n`;
  const inYaml = { '.github/workflows/ci.yml': workflow(`${directive}\n      - run: npx eslint . || true`) };
  const inShell = {
    '.github/workflows/ci.yml': workflow('- run: ./lint.sh'),
    'lint.sh': `#!/bin/sh\n${directive}\nnpx eslint . || true\n`,
  };
  for (const [files, path] of [
    [inYaml, '.github/workflows/ci.yml'],
    [inShell, 'lint.sh'],
  ]) {
    const { suppressed } = await reportOf({ ...TIDY, ...files });
    assert.equal([suppressed[0].location.path, suppressed[0].reason], [path, 'adopting it slowly']);
  }
});

test.run();
