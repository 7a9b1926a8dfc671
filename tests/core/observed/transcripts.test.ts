import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { recordsOf } from '../../../core/model/observations.js';
import { LONGEST_LINE } from '../../../core/observed/transcripts/lines.js';
import { readTranscripts } from '../../../core/observed/transcripts/reader.js';
import { createWorkplace } from '../../../core/observed/transcripts/workplace.js';
import { claudeCall, daysAgo, GOVERNED, jsonLines } from '../../support/closed-loop.js';
import { factsOf } from '../../support/facts.js';
import { createFolder } from '../../support/repository.js';

const ROOT = '/home/ada/shop';
const SECRET = 'hunter2-s3cr3t';
const facts = await factsOf(GOVERNED);
const timestamp = daysAgo(2);

async function read(files) {
  const observations = await readTranscripts(
    [createFolder(files)],
    createWorkplace(ROOT, undefined, () => facts),
  );
  const of = (kind) => recordsOf(observations, kind);
  return {
    ...observations,
    of,
    runs: of('check-run').map(({ command, result, seconds }) => [command, result, seconds]),
    decisions: of('guard-decision').map(({ decision }) => decision),
    edits: of('guidance-edit').map(({ path }) => path),
  };
}

let calls = 0;
const bash = (command, result = {}, cwd = ROOT) => claudeCall(cwd, `t${calls++}`, 'Bash', { command }, result);
const refusal = (content, extra = {}) => ({ is_error: true, content, extra });
const saying = (text) => ({
  type: 'assistant',
  sessionId: 's1',
  cwd: ROOT,
  timestamp,
  message: { content: [{ type: 'text', text }] },
});

test('Claude Code: validation commands have a name, a result and a time, and nothing else is kept', async () => {
  const result = await read({
    'a.jsonl': jsonLines([
      { type: 'user', cwd: ROOT, timestamp, message: { content: `My password is ${SECRET} [KB_GAP]` } },
      ...bash(`cd ${ROOT} && KEY=${SECRET} make lint`, { content: SECRET }),
      ...bash(`pytest tests/unit --token ${SECRET}`, refusal('Exit code 1\ntests/unit/test_cart.py:3: Error')),
      ...bash('make test-unit 2>&1 | tail -5'),
      ...bash('uv sync && make lint'),
      ...bash('make lint', refusal('Exit code 127')),
      ...bash('ls -la'),
    ]),
  });
  assert.equal(result.runs, [
    ['make lint', 'passed', 2],
    ['pytest', 'failed', 2],
    ['make test-unit', 'unknown', undefined],
    ['make lint', 'passed', undefined],
    ['make lint', 'could-not-run', 2],
  ]);
  const [first, second] = result.of('check-run');
  assert.equal([first.line, first.quick, second.namesLine], [2, true, true]);
  assert.equal([result.of('session')[0].modelFamily, result.of('session')[0].tags], ['claude', []]);
  assert.not.match(JSON.stringify(result.records), SECRET);
  assert.not.match(JSON.stringify(result.records), ROOT);
});

test('Claude Code: denials and blocks, but not output that quotes one', async () => {
  const attachment = (hookEvent) => ({ type: 'attachment', attachment: { type: 'hook_blocking_error', hookEvent } });
  const { decisions, of } = await read({
    'a.jsonl': jsonLines([
      ...bash('uv publish', refusal('Permission to use Bash with command uv publish has been denied.')),
      ...bash(
        'rm -rf x',
        refusal('No.', {
          toolDenialKind: 'permission-rule',
          permissionDecision: { decision: 'reject', reasonType: 'hook' },
        }),
      ),
      ...bash('rm -rf x', refusal("The user doesn't want to proceed with this tool use.")),
      ...bash('cat log', { content: 'Permission to use Bash has been denied' }),
      ...bash('cat log', refusal('Exit code 1\nPreToolUse:Bash hook error')),
      attachment('Stop'),
      attachment('PostToolUse'),
    ]),
  });
  assert.equal(decisions, ['deny', 'block', 'ask', 'block']);
  assert.is(of('guard-decision')[0].operation, 'publish');
});

test('only edits to guidance that succeeded count', async () => {
  const edit = (path, result = {}) => claudeCall(ROOT, path, 'Edit', { file_path: path }, result);
  const entries = [
    edit(`${ROOT}/AGENTS.md`),
    edit(`${ROOT}/Makefile`),
    edit('/other/AGENTS.md'),
    edit('docs/testing.md', refusal('Not found')),
  ];
  assert.equal((await read({ 'a.jsonl': jsonLines(entries.flat()) })).edits, ['AGENTS.md']);
});

test('tags are counted with their ids, across the logs of one session', async () => {
  const { of } = await read({
    's1.jsonl': jsonLines([saying('[KB_GAP] nothing explains this. [DEFERRED] slow-login, see [README](x)')]),
    's1/subagents/a.jsonl': jsonLines([saying(`[KB_GAP] [ADDRESSED] #12 [DEFERRED] sk-${'a1'.repeat(20)}`)]),
  });
  assert.is(of('session').length, 1);
  assert.equal(
    of('session')[0].tags.map(({ tag, id, count }) => `${tag} ${id ?? '-'} ${count}`),
    ['KB_GAP - 2', 'DEFERRED slow-login 1', 'ADDRESSED #12 1', 'DEFERRED - 1'],
  );
});

test('an id that one session tagged is found in the words of another, and no other word is', async () => {
  const { of } = await read({
    'a.jsonl': jsonLines([saying('[DEFERRED] slow-login')]),
    'b.jsonl': jsonLines([{ ...saying(`Back to slow-login, with ${SECRET}.`), sessionId: 's2' }]),
  });
  assert.equal(of('session')[1].mentions, ['slow-login']);
});

const item = (payload) => ({ type: 'response_item', timestamp, payload });
const codexCall = (id, name, args, output) => [
  item({ type: 'function_call', name, call_id: id, arguments: JSON.stringify(args) }),
  item({ type: 'function_call_output', call_id: id, output }),
];
const execution = (command) => ({
  type: 'event_msg',
  timestamp,
  payload: { type: 'item_completed', item: { type: 'CommandExecution', command, status: 'failed', exit_code: 2 } },
});
const CODEX = jsonLines([
  { type: 'session_meta', timestamp, payload: { id: 'c1', cwd: ROOT } },
  { type: 'turn_context', timestamp, payload: { model: 'gpt-5-codex' } },
  ...codexCall(
    'a',
    'exec_command',
    { cmd: 'make lint' },
    'Wall time: 1.5 seconds\nProcess exited with code 2\nOutput:\n',
  ),
  execution(['bash', '-lc', 'make lint']),
  ...codexCall(
    'b',
    'shell',
    { command: ['make', 'test-unit'] },
    '{"output":"","metadata":{"exit_code":0,"duration_seconds":3}}',
  ),
  execution(['make', 'audit']),
  ...codexCall('c', 'shell_command', { command: 'rm -rf x' }, 'Command blocked by PreToolUse hook: no'),
  ...codexCall('d', 'shell_command', { command: 'cat log' }, 'Exit code: 0\nOutput:\nrejected by user'),
  item({
    type: 'custom_tool_call',
    name: 'apply_patch',
    call_id: 'e',
    input: '*** Begin Patch\n*** Update File: AGENTS.md\n',
  }),
  item({ type: 'custom_tool_call_output', call_id: 'e', output: [{ text: 'Success.' }] }),
]);

/** A Zstandard frame of two blocks that are stored as they are. */
function zstandard(text) {
  const block = (bytes, isLast) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE(bytes.length * 8 + Number(isLast), 0, 3);
    return [header, bytes];
  };
  const bytes = Buffer.from(text);
  const start = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]);
  return Buffer.concat([start, ...block(bytes.subarray(0, 500), false), ...block(bytes.subarray(500), true)]);
}

test('Codex: each form of a run is read once, compressed or not', async () => {
  for (const files of [{ 'rollout.jsonl': CODEX }, { 'rollout.jsonl.zst': zstandard(CODEX) }]) {
    const { runs, decisions, edits, of } = await read(files);
    assert.equal(runs, [
      ['make lint', 'failed', 1.5],
      ['make test-unit', 'passed', 3],
      ['make audit', 'failed', undefined],
    ]);
    assert.equal([decisions, edits, of('session')[0].modelFamily], [['block'], ['AGENTS.md'], 'gpt']);
  }
});

test('Gemini CLI: both layouts are matched by hash, and a repeated message counts once', async () => {
  const header = {
    sessionId: 'g1',
    projectHash: createHash('sha256').update(ROOT).digest('hex'),
    startTime: timestamp,
  };
  const call = (id, status, response) => ({
    id,
    name: 'run_shell_command',
    args: { command: 'make lint' },
    status,
    result: [{ functionResponse: { response } }],
  });
  const message = { id: '1', type: 'gemini', timestamp, model: 'gemini-2.5-pro', content: '[TOOLING_GAP]' };
  const toolCalls = [
    call('a', 'success', { output: 'Output: x\nExit Code: 2' }),
    call('b', 'success', { output: 'ok' }),
    call('c', 'error', { error: 'Tool execution denied by policy.' }),
  ];
  const layouts = [
    {
      'session-1.jsonl': jsonLines([
        header,
        message,
        { ...message, toolCalls },
        { ...message, toolCalls },
        { $rewindTo: '1' },
      ]),
    },
    { 'session-1.json': JSON.stringify({ ...header, messages: [{ ...message, toolCalls }] }, null, 2) },
  ];
  for (const files of layouts) {
    const { runs, decisions, of, notes } = await read(files);
    assert.equal(runs, [
      ['make lint', 'failed', undefined],
      ['make lint', 'passed', undefined],
    ]);
    assert.equal([decisions, of('session')[0].tags[0].count, notes], [['deny'], 1, []]);
  }
});

test('torn, foreign and overlong lines are counted, and other repositories are named', async () => {
  const { runs, notes } = await read({
    'a.jsonl': jsonLines([
      ...bash('make lint'),
      '{"type":"assi',
      { type: 'new-kind' },
      { level: 'info' },
      'null',
      saying('x'.repeat(LONGEST_LINE)),
      ...bash('make lint'),
    ]),
    'b.jsonl': jsonLines(bash('make lint', {}, `${ROOT}-admin`)),
    'c.jsonl.zst': 'not compressed at all',
  });
  assert.is(runs.length, 2);
  assert.match(
    notes.join('\n'),
    /c\.jsonl\.zst was not read.*\n.*1 transcript of another repository.\nSkipped 4 transcript lines/,
  );
});

test('links out of the given folder are not followed', async () => {
  const outside = createFolder({ 'b.jsonl': jsonLines(bash('make audit')) });
  const files = {
    'a.jsonl': jsonLines(bash('make lint')),
    out: { symlink: outside },
    'b.jsonl': { symlink: join(outside, 'b.jsonl') },
  };
  assert.is((await read(files)).runs.length, 1);
});

test('a long log keeps its latest records, and says so', async () => {
  const entries = Array.from({ length: 120 }, () => bash('make lint')).flat();
  const { of, notes } = await read({ 'a.jsonl': jsonLines(entries) });
  assert.equal([of('check-run').length, of('check-run').at(-1).line], [100, 239]);
  assert.match(notes[0], '20 earlier records');
});

test('a log from Windows is placed in the repository, however it spells the drive', async () => {
  const root = 'C:\\work\\shop';
  const edit = (id, file_path) => claudeCall(root, id, 'Edit', { file_path });
  for (const path of ['AGENTS.md', 'c:\\work\\shop\\AGENTS.md']) {
    const folder = createFolder({
      'a.jsonl': jsonLines([...edit('a', path), ...edit('b', 'D:\\work\\shop\\AGENTS.md')]),
    });
    const observations = await readTranscripts(
      [folder],
      createWorkplace(root, undefined, () => facts),
    );
    assert.equal(
      recordsOf(observations, 'guidance-edit').map((it) => it.path),
      ['AGENTS.md'],
      path,
    );
  }
});

test.run();
