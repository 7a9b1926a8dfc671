// Each of these stands in one module of the catalog, and the built-in rules judge it with no other change.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';
import { reportOf } from '../../support/samples.js';

const pipeline = (condition = '') => `blocks:
  - name: Check
    ${condition}
    task:
      prologue: { commands: [checkout] }
      jobs:
        - { name: lint, commands: [cargo make ci] }
`;
const tasks = (more = '') => `[tasks.ci]
dependencies = ["policy"]

[tasks.policy]
command = "regal"
args = ["lint", "."]
${more}`;
const project = (condition, more) => ({
  '.semaphore/semaphore.yml': pipeline(condition),
  'Makefile.toml': tasks(more),
  'policy/allow.rego': 'package allow\n',
});
const gateOf = async (files) => (await reportOf(files)).submetrics.find(({ id }) => id === '4.2');

test('Semaphore, cargo-make and Regal make a gate', async () => {
  const { level, evidence } = await gateOf(project());
  assert.is(level, 4);
  assert.equal(
    evidence[0].chain.map(({ text }) => text),
    ['cargo make ci', 'makers policy', 'regal lint .'],
  );
});

test('a cargo-make task that ignores errors gates nothing', async () => {
  assert.is((await gateOf(project('', 'ignore_errors = true'))).level, 2);
});

test('when a Semaphore block with a condition runs is unknown', async () => {
  const { level, status } = await gateOf(project(`run: { when: "branch = 'main'" }`));
  assert.equal([level, status], [3, 'partial']);
});

test('Kilo Code loads its rules', async () => {
  const { agents } = await factsOf({ '.kilocode/rules/style.md': 'Use tabs.\n' });
  assert.equal(agents.instructions[0].agents, ['kilo-code']);
});

test.run();
