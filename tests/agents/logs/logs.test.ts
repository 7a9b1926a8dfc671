// Reads the logs that the real agents wrote in the sessions of `sessions.ts`.
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { recordsOf } from '../../../core/model/observations.js';
import { readTranscripts } from '../../../core/observed/transcripts/reader.js';
import { createWorkplace } from '../../../core/observed/transcripts/workplace.js';
import { GOVERNED } from '../../support/closed-loop.js';
import { factsOf } from '../../support/facts.js';
import { FIXTURES, ROOT } from './sessions.js';

const facts = await factsOf(GOVERNED);
const RUNS = ['make lint passed', 'pytest failed'];

async function read(name) {
  const workplace = createWorkplace(ROOT, undefined, () => facts);
  const observations = await readTranscripts([join(FIXTURES, `${name}.jsonl`)], workplace);
  const of = (kind) => recordsOf(observations, kind);
  const told = {
    family: of('session').map(({ modelFamily }) => modelFamily),
    runs: of('check-run').map(({ command, result }) => `${command} ${result}`),
    decisions: of('guard-decision').map(({ decision, operation }) => [decision, operation].join(' ').trim()),
    edits: of('guidance-edit').map(({ path }) => path),
    notes: observations.notes,
  };
  return { told, runs: of('check-run') };
}

const expected = (family, runs, decisions) => ({
  family: [family],
  runs,
  decisions,
  edits: ['docs/testing.md'],
  notes: [],
});

test('Claude Code: a Stop hook that blocks is recorded, and one that only fails is not', async () => {
  const { told } = await read('claude-code');
  assert.equal(told, expected('claude', RUNS, ['deny publish', 'block destroy', 'block']));
});

test('Codex, calling its tools from scripts: output that quotes a refusal is none', async () => {
  const { told, runs } = await read('codex');
  assert.equal(
    told,
    expected('gpt', [...RUNS, 'mypy passed'], ['deny publish', 'block destroy', 'deny', 'ask deploy', 'block']),
  );
  assert.ok(runs[2].seconds > 1, 'A long command has its whole time.');
});

test('Codex, calling each tool by itself: a run counts once, even when it ends after its call', async () => {
  const { told, runs } = await read('codex-direct');
  assert.equal(
    told,
    expected('gpt', [...RUNS, 'mypy passed'], ['deny publish', 'block destroy', 'ask deploy', 'block']),
  );
  assert.ok(runs[2].seconds > 1, 'A long command has its whole time.');
});

test('Gemini CLI: a failure is found inside the frame around the output', async () => {
  const { told, runs } = await read('gemini-cli');
  assert.equal(told, expected('gemini', RUNS, ['deny publish', 'block destroy']));
  assert.ok(runs[1].namesLine);
});

test.run();
