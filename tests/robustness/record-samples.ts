// Valid records of the stored repository, in the formats of which tests/compatibility keeps no file.
import { sha256 } from '../../core/digest.js';
import { claudeCall, daysAgo } from '../support/closed-loop.js';

const timestamp = daysAgo(2);
const command = 'npm run lint';
const words = '[DEFERRED] slow-login [SNAG]';

/** A log of each agent, whose only check exits with `code`. */
export function transcriptsOf(cwd, code) {
  const item = (payload) => ({ type: 'response_item', timestamp, payload });
  const toolCall = (id, name, args, status, response) => ({
    id,
    name,
    args,
    status,
    result: [{ functionResponse: { response } }],
  });
  const claude = [
    { type: 'assistant', sessionId: 's1', cwd, timestamp, message: { content: [{ type: 'text', text: words }] } },
    ...claudeCall(cwd, 'a', 'Edit', { file_path: 'AGENTS.md' }),
    ...claudeCall(cwd, 'b', 'Bash', { command }, { is_error: code > 0, content: code ? `Exit code ${code}` : 'ok' }),
    { type: 'attachment', attachment: { type: 'hook_blocking_error', hookEvent: 'Stop' } },
  ];
  const execution = { type: 'CommandExecution', id: 'b', command: ['npm', 'test'], exit_code: code };
  const codex = [
    { type: 'session_meta', timestamp, payload: { id: 'c1', cwd } },
    { type: 'turn_context', timestamp, payload: { model: 'gpt-5-codex' } },
    item({ type: 'message', role: 'assistant', content: [{ text: words }] }),
    item({ type: 'function_call', name: 'exec_command', call_id: 'a', arguments: JSON.stringify({ cmd: command }) }),
    item({ type: 'function_call_output', call_id: 'a', output: `Wall time: 2\nProcess exited with code ${code}` }),
    {
      type: 'event_msg',
      timestamp,
      payload: { type: 'item_completed', item: { ...execution, duration: { secs: 3, nanos: 5 } } },
    },
  ];
  const toolCalls = [
    toolCall('a', 'run_shell_command', { command }, 'success', { output: code ? `Exit Code: ${code}` : 'ok' }),
    toolCall('b', 'replace', { file_path: 'AGENTS.md' }, 'error', { error: 'Tool execution denied by policy.' }),
  ];
  const gemini = [
    { sessionId: 'g1', projectHash: sha256(cwd), startTime: timestamp },
    { id: '1', type: 'gemini', timestamp, model: 'gemini-2.5-pro', content: words, toolCalls },
  ];
  return [claude, codex, gemini];
}

const element = (tag, attributes, ...children) => ({ tag, attributes, children });
const testCase = (name, ...children) =>
  element('testcase', { classname: 'test/timetable.test.js', name, time: 0.5 }, ...children);

/** One of its three tests fails. */
export const JUNIT = element(
  'testsuites',
  { tests: 3, failures: 1, time: 2 },
  element(
    'testsuite',
    { name: 'timetable', timestamp, tests: 3, failures: 1, errors: 0, time: 1.5 },
    testCase('next'),
    testCase('last', element('failure', { message: 'Expected 8' })),
    testCase('winter', element('skipped', {})),
  ),
);

export function toXml(node) {
  const { tag, attributes, children } = node ?? {};
  if (typeof tag !== 'string') return '';
  const pairs = Object.entries(attributes ?? {}).map(([name, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return ` ${name}="${text.replaceAll('"', '&quot;')}"`;
  });
  return `<${tag}${pairs.join('')}>${Array.isArray(children) ? children.map(toXml).join('') : ''}</${tag}>`;
}

export const ISSUE = {
  id: 8,
  title: '[SNAG] The winter table is out of date',
  createdAt: '2026-03-12T10:00:00Z',
  author: { login: 'deckhand' },
  labels: ['snag', { name: 'by-agent' }],
  state: 'open',
  session: 's9',
  rank: 2,
};
