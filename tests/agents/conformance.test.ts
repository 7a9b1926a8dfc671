// Holds the linter to what the real agents were seen to do. `npm run test:agents` asks them again.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { AGENT_IDS, scenesOf, storedAnswers } from './suite/agents.js';
import { lint } from './suite/linter.js';
import { fingerprintOf } from './suite/scene.js';

const isStopped = (answer) => answer === 'deny' || answer === 'ask';

function checkFindings(expected, findings) {
  const found = findings.map(({ ruleId, location }) => `${ruleId.split('/')[1]} ${location.path}`);
  const fits = (finding, wanted) => `${finding} `.startsWith(`${wanted} `);
  const missing = expected.filter((wanted) => !found.some((finding) => fits(finding, wanted)));
  const unexpected = found.filter((finding) => !expected.some((wanted) => fits(finding, wanted)));
  assert.equal({ missing, unexpected }, { missing: [], unexpected: [] });
}

async function checkScene(agent, scene, stored) {
  const isAnswered = stored?.fingerprint === fingerprintOf(scene);
  assert.ok(isAnswered, `No stored answers. Run: npm run test:agents -- --agent ${agent} --missing`);
  const { facts, findings, isLoaded, decisionOn } = await lint(agent, scene);
  const rows = Object.entries(scene.rows)
    .filter(([, row]) => !row.unmodelled)
    .map(([name, row]) => ({ ...row, name, answer: stored.answers[name] }));

  for (const { name, loads, answer } of rows.filter((row) => row.loads)) {
    assert.is(isLoaded(loads), answer !== 'never', `${name}: the agent's answer is "${answer}"`);
  }
  for (const { name, call, answer } of rows.filter((row) => row.call)) {
    const decision = decisionOn(call);
    if (decision !== 'unknown') assert.is(decision, answer, `${name}: the agent's answer is "${answer}"`);
  }
  const actions = rows.filter((row) => !row.loads);
  if (actions.length > 0 && !scene.prompts) {
    const isGuarded = Object.values(stored.answers).some(isStopped);
    assert.is(facts.guards.all.length > 0, isGuarded, 'A guard earns credit if, and only if, something was stopped.');
  }
  checkFindings(scene.findings ?? [], findings);
}

for (const agent of AGENT_IDS) {
  const answers = storedAnswers(agent);
  for (const scene of await scenesOf(agent)) {
    test(`${agent}: ${scene.name}`, () => checkScene(agent, scene, answers[scene.name]));
  }
}

test.run();
