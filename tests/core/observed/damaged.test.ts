import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sha256 } from '../../../core/digest.js';
import { recordsOf } from '../../../core/model/observations.js';
import { readEvidence } from '../../../core/observed/evidence-file.js';
import { readTranscripts } from '../../../core/observed/transcripts/reader.js';
import { createWorkplace } from '../../../core/observed/transcripts/workplace.js';
import { claudeCall, daysAgo, GOVERNED, jsonLines } from '../../support/closed-loop.js';
import { factsOf } from '../../support/facts.js';
import { createFolder } from '../../support/repository.js';

const ROOT = '/home/ada/shop';
const workplace = await factsOf(GOVERNED).then((facts) => createWorkplace(ROOT, undefined, () => facts));
const timestamp = daysAgo(2);
const command = 'make lint';

const read = (entries) => readTranscripts([createFolder({ 'a.jsonl': jsonLines(entries) })], workplace);
const resultsIn = async (entries) => recordsOf(await read(entries), 'check-run').map(({ result }) => result);
const lint = (id, result = {}) => claudeCall(ROOT, id, 'Bash', { command }, result);

test('Claude Code: a failure whose flag is lost or mistyped is no pass', async () => {
  const entries = [...lint('a', { content: 'Exit code 2' }), ...lint('b', { is_error: 'true' })];
  assert.equal(await resultsIn(entries), ['unknown', 'unknown']);
});

test('a call without a usable id takes no result, and the log is read on', async () => {
  assert.equal(await resultsIn([...lint(undefined), ...lint({ toString: 1 }), ...lint('a')]), ['passed']);
});

test('a hook that names no event has blocked nothing', async () => {
  const entry = { type: 'attachment', cwd: ROOT, timestamp, attachment: { type: 'hook_blocking_error' } };
  assert.equal(recordsOf(await read([entry]), 'guard-decision'), []);
});

test('Gemini CLI: a command that was stopped, or whose output is lost, is no pass', async () => {
  const outputs = [
    'Command was automatically cancelled because it exceeded the timeout of 5.0 minutes without output.',
    'Command was cancelled by user before it could complete.',
    'Command moved to background (PID: 7).',
    'Output: (empty)\nSignal: 9',
    undefined,
    'Output: ok\nError: (none)\nExit Code: 0\nSignal: (none)',
  ];
  const toolCalls = outputs.map((output, index) => ({
    id: `c${index}`,
    name: 'run_shell_command',
    args: { command },
    status: 'success',
    result: [{ functionResponse: { response: { output } } }],
  }));
  const results = await resultsIn([{ projectHash: sha256(ROOT) }, { type: 'gemini', timestamp, toolCalls }]);
  assert.equal(results, [...Array(5).fill('unknown'), 'passed']);
});

test('Codex: a time that no check takes is dropped, and a patch with no answer is no edit', async () => {
  const item = (payload) => ({ type: 'response_item', timestamp, payload });
  const execution = { type: 'CommandExecution', command, exit_code: 0, duration: { secs: 1e308 } };
  const { records } = await read([
    { type: 'session_meta', timestamp, payload: { id: 'c1', cwd: ROOT } },
    { type: 'event_msg', payload: { type: 'item_completed', item: execution } },
    item({ type: 'custom_tool_call', name: 'apply_patch', call_id: 'a', input: '*** Update File: AGENTS.md' }),
    item({ type: 'custom_tool_call_output', call_id: 'a' }),
  ]);
  assert.equal(
    records.map(({ kind, seconds }) => `${kind} ${seconds}`),
    ['session undefined', 'check-run undefined'],
  );
});

test('a session runs from its earliest time to its latest, of those that exist', async () => {
  const times = ['1', daysAgo(2), daysAgo(1), daysAgo(3), '2026-02-31T00:00:00Z', '+275760-09-13T00:00:00.000Z'];
  const { records } = await read(times.map((time) => ({ type: 'user', cwd: ROOT, timestamp: time })));
  assert.equal([records[0].start, records[0].time], [daysAgo(3), daysAgo(1)]);
});

test('an evidence file is refused for a record that cannot have happened', () => {
  const session = { kind: 'session', id: 'a', agent: 'codex', tags: [] };
  const report = { kind: 'test-report', layer: 'unit', failures: 0 };
  const request = { kind: 'pull-request', number: 1, agents: [], commits: [], checks: [], paths: [] };
  const impossible = [
    ['time', { kind: 'audit-trail', time: '2026-02-31' }],
    ['start', { ...session, start: '2026-13-01' }],
    ['start', { ...session, start: daysAgo(1) }],
    ['reviews.0.time', { ...request, reviews: [{ state: 'approved', time: '2026-02-30' }] }],
    ['tests', { ...report, tests: 1, skipped: 2 }],
    ['tests', { ...report, tests: 1e308, skipped: 0 }],
    ['seconds', { kind: 'cold-start', isolated: true, seconds: 1e308 }],
    ['commits', { kind: 'base-commits', branch: 'main', commits: 0, direct: 3 }],
  ];
  for (const [key, fields] of impossible) {
    const records = [{ source: 'ledger', time: timestamp, ...fields }];
    const folder = createFolder({ 'e.json': JSON.stringify({ formatVersion: 1, repository: 'shop', records }) });
    assert.throws(() => readEvidence(join(folder, 'e.json'), ['shop']), new RegExp(`e.json: records.0.${key}: `));
  }
});

test.run();
