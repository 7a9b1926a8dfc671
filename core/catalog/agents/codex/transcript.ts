import { unescape as decodePath } from 'node:querystring';
import { jsonIn } from '../../../text.js';
import {
  contentOf,
  type Decision,
  decisionIn,
  type Entry,
  entriesOf,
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
const SCRIPTED_COMMAND = /\bcmd"?: ?("(?:[^"\\]|\\.){0,2000}")/g;
const HEADER_LENGTH = 2000;

const REFUSALS: readonly (readonly [RegExp, Decision])[] = [
  [/blocked by PreToolUse hook/, 'block'],
  [/rejected by user|approval request failed/, 'ask'],
  // After the command comes the rule's justification, which can be any text.
  [/` rejected: |rejected: (?:policy forbids|blocked by policy)|approval required by policy/, 'deny'],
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

/** Undefined while the command goes on: its end is told later, under the same id. */
function resultOf(output: string): ToolResult | undefined {
  const wrapped = output.startsWith('{') ? parseEntry(output) : undefined;
  if (wrapped?.metadata) {
    const { exit_code, duration_seconds } = entryOf(wrapped.metadata);
    return { exitCode: numberOf(exit_code), seconds: numberOf(duration_seconds), output: textOf(wrapped.output) };
  }
  const [header = ''] = output.slice(0, HEADER_LENGTH).split(/^Output:/m);
  const code = /(?:Process exited with code|^Exit code:) (-?\d+)/m.exec(header)?.[1];
  const seconds = /^Wall time: (\d+(?:\.\d+)?)/m.exec(header)?.[1];
  if (code) return { exitCode: Number(code), seconds: seconds ? Number(seconds) : undefined, output };
  if (header.includes('Process running')) return undefined;
  return {
    decision: decisionIn(header, REFUSALS),
    failed: header.trim() === '' || /^(?:apply_patch|error|failed|patch rejected)/i.test(header),
  };
}

/** The command of a script that names only one. */
function commandInScript(script: string): string | undefined {
  const [only, ...others] = script.matchAll(SCRIPTED_COMMAND);
  return others.length === 0 ? textOf(jsonIn(only?.[1] ?? '')) : undefined;
}

/** A refusal ends the script. It is a part of its own, after all that the script printed. */
function refusalOfScript(output: unknown): Decision | undefined {
  const parts = entriesOf(output).map(({ text }) => textOf(text) ?? '');
  const error = parts.at(-1) ?? '';
  const hasFailed = parts[0]?.startsWith('Script failed') && error.startsWith('Script error:');
  return hasFailed ? decisionIn(error, REFUSALS) : undefined;
}

const folderOf = (cwd: string | undefined): string | undefined =>
  cwd?.startsWith('file://') ? decodePath(cwd.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, '')) : cwd;

/** By default the model calls its tools from a script, and only events tell what that ran. */
class CodexLog {
  readonly #listener: Listener;
  /** A run may be told twice, as a call and as an event, and not always under one id. */
  #last: { id?: string; command?: string } | undefined;
  /** The script that is running, until it ends or a refusal in it is told. */
  #script: { id?: string; text: string } | undefined;
  #unnamed = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  read({ type, payload }: Entry): boolean {
    const fields = entryOf(payload);
    if (type === 'session_meta') this.#listener.session({ id: textOf(fields.id), cwd: textOf(fields.cwd) });
    if (type === 'turn_context') this.#listener.session({ cwd: textOf(fields.cwd), model: textOf(fields.model) });
    if (type === 'response_item') this.#readItem(fields);
    if (fields.type === 'item_completed') this.#readEvent(entryOf(fields.item));
    return typeof type === 'string';
  }

  #readItem(item: Entry): void {
    const type = textOf(item.type) ?? '';
    const id = textOf(item.call_id);
    if (type === 'message' && item.role === 'assistant') this.#listener.said(contentOf(item.content));
    else if (type.endsWith('_call_output')) this.#readOutput(id, item.output);
    else if (type === 'custom_tool_call' && item.name === 'exec') this.#script = { id, text: textOf(item.input) ?? '' };
    else if (type.endsWith('_call')) {
      const call = callOf(item);
      this.#last = { id, command: call.command };
      this.#listener.call(id, call);
    }
  }

  #readOutput(id: string | undefined, output: unknown): void {
    const script = this.#script;
    if (script && script.id === id) {
      const decision = refusalOfScript(output);
      if (decision) this.#tell(id, { command: commandInScript(script.text) }, { decision });
      this.#script = undefined;
      return;
    }
    const result = resultOf(contentOf(output));
    if (result) this.#listener.result(id, result);
  }

  #readEvent(item: Entry): void {
    const id = textOf(item.id) ?? textOf(item.call_id);
    if (item.type === 'HookPrompt') this.#listener.decided('block');
    if (item.type === 'CommandExecution') this.#readExecution(id, item);
    if (item.type !== 'FileChange' || item.status !== 'completed') return;
    const changes = Object.entries(entryOf(item.changes));
    const edits = changes.filter(([, change]) => entryOf(change).type !== 'delete').map(([path]) => path);
    this.#tell(id, { edits }, {});
  }

  #readExecution(ownId: string | undefined, item: Entry): void {
    const command = commandOf(item.command);
    const call = { command, directory: folderOf(textOf(item.cwd)) };
    const id = this.#last && this.#last.command === command ? this.#last.id : ownId;
    const exitCode = numberOf(item.exit_code);
    this.#last = undefined;
    if (item.status === 'declined') {
      this.#script = undefined;
      this.#tell(id, call, { decision: 'ask' });
    } else if (exitCode !== undefined) {
      const { secs, nanos } = entryOf(item.duration);
      const seconds = typeof secs === 'number' ? secs + (numberOf(nanos) ?? 0) / 1e9 : undefined;
      this.#tell(id, call, { exitCode, seconds, output: textOf(item.aggregated_output) });
    }
  }

  #tell(id: string | undefined, call: ToolCall, result: ToolResult): void {
    const key = id ?? `event-${++this.#unnamed}`;
    this.#listener.call(key, call);
    this.#listener.result(key, result);
  }
}

export const transcript: TranscriptFormat = {
  recognizes: ({ type, payload }) => KINDS.includes(textOf(type) ?? '') && payload !== undefined,
  open(listener) {
    const log = new CodexLog(listener);
    return (entry) => log.read(entry);
  },
};
