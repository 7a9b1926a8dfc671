import {
  contentOf,
  type Decision,
  decisionIn,
  type Entry,
  entryOf,
  type Listener,
  numberOf,
  parseEntry,
  type ToolCall,
  type ToolResult,
  type TranscriptFormat,
  textOf,
} from '../formats/transcript.js';

const KINDS = ['session_meta', 'turn_context', 'response_item', 'event_msg', 'compacted'];
const SHELL_TOOLS = ['exec_command', 'shell', 'shell_command', 'container.exec'];
const PATCHED_FILE = /^\*\*\* (?:Add|Update) File: (.+)$/gm;
const HEADER_LENGTH = 400;

const REFUSALS: readonly (readonly [RegExp, Decision])[] = [
  [/blocked by PreToolUse hook/, 'block'],
  [/rejected by user/, 'ask'],
  [/rejected: (?:policy forbids|blocked by policy)/, 'deny'],
];

/** A command is text, or words such as `['bash', '-lc', 'make']`. */
function commandOf(value: unknown): string | undefined {
  if (!Array.isArray(value)) return textOf(value);
  const words = value.flatMap((word) => textOf(word) ?? []);
  if (words.length < value.length) return undefined;
  if (words.length === 3 && /^-l?c$/.test(words[1] ?? '')) return words[2];
  return words.map((word) => (/^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

function callOf(item: Entry): ToolCall {
  const input = parseEntry(textOf(item.arguments)) ?? entryOf(item.action);
  const isShell = SHELL_TOOLS.includes(textOf(item.name) ?? '') || item.type === 'local_shell_call';
  const command = isShell ? commandOf(input.cmd ?? input.command) : undefined;
  const patch = item.name === 'apply_patch' ? textOf(item.input ?? input.input) : command;
  const edits = [...(patch ?? '').matchAll(PATCHED_FILE)].map(([, path = '']) => path.trim());
  return { command: edits.length > 0 ? undefined : command, directory: textOf(input.workdir), edits };
}

function resultOf(output: string): ToolResult {
  const wrapped = output.startsWith('{') ? parseEntry(output) : undefined;
  if (wrapped?.metadata) {
    const { exit_code, duration_seconds } = entryOf(wrapped.metadata);
    return { exitCode: numberOf(exit_code), seconds: numberOf(duration_seconds), output: textOf(wrapped.output) };
  }
  const [header = ''] = output.slice(0, HEADER_LENGTH).split(/^Output:/m);
  const code = /(?:Process exited with code|^Exit code:) (-?\d+)/m.exec(header)?.[1];
  const seconds = /^Wall time: (\d+(?:\.\d+)?)/m.exec(header)?.[1];
  if (code) return { exitCode: Number(code), seconds: seconds ? Number(seconds) : undefined, output };
  if (header.includes('Process running')) return {};
  return {
    decision: decisionIn(header, REFUSALS),
    failed: header.trim() === '' || /^(?:apply_patch|error|failed|patch rejected)/i.test(header),
  };
}

function openLog(listener: Listener): (entry: Entry) => boolean {
  // Newer logs tell of a run twice, as a call and as an event, and not always under one id.
  let last: { id?: string; command?: string } | undefined;
  let unnamed = 0;

  function readItem(item: Entry): void {
    const type = textOf(item.type) ?? '';
    const id = textOf(item.call_id);
    if (type === 'message' && item.role === 'assistant') listener.said(contentOf(item.content));
    else if (type.endsWith('_call_output')) listener.result(id, resultOf(contentOf(item.output)));
    else if (type.endsWith('_call')) {
      const call = callOf(item);
      last = { id, command: call.command };
      listener.call(id, call);
    }
  }

  function readExecution(item: Entry): void {
    const command = commandOf(item.command);
    const id = last && last.command === command ? last.id : (textOf(item.id) ?? textOf(item.call_id));
    const { secs, nanos } = entryOf(item.duration);
    const seconds = typeof secs === 'number' ? secs + (numberOf(nanos) ?? 0) / 1e9 : undefined;
    const key = id ?? `event-${++unnamed}`;
    last = undefined;
    listener.call(key, { command, directory: textOf(item.cwd) });
    const output = textOf(item.aggregated_output);
    listener.result(
      key,
      item.status === 'declined' ? { decision: 'ask' } : { exitCode: numberOf(item.exit_code), seconds, output },
    );
  }

  return ({ type, payload }) => {
    const fields = entryOf(payload);
    if (type === 'session_meta') listener.session({ id: textOf(fields.id), cwd: textOf(fields.cwd) });
    if (type === 'turn_context') listener.session({ cwd: textOf(fields.cwd), model: textOf(fields.model) });
    if (type === 'response_item') readItem(fields);
    const item = entryOf(fields.item);
    if (fields.type === 'item_completed' && item.type === 'CommandExecution') readExecution(item);
    return KINDS.includes(textOf(type) ?? '');
  };
}

export const transcript: TranscriptFormat = {
  recognizes: ({ type, payload }) => KINDS.includes(textOf(type) ?? '') && payload !== undefined,
  open: openLog,
};
