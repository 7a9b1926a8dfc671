import {
  contentOf,
  type Decision,
  decisionIn,
  type Entry,
  entriesOf,
  entryOf,
  type Listener,
  type ToolResult,
  type TranscriptFormat,
  textOf,
} from '../formats/transcript.js';

const KINDS = [
  'assistant',
  'user',
  'attachment',
  'system',
  'summary',
  'progress',
  'file-history-snapshot',
  'queue-operation',
];
const EDITING_TOOLS = ['Edit', 'MultiEdit', 'Write'];

const REFUSALS: readonly (readonly [RegExp, Decision])[] = [
  [/^(?:Error: )?PreToolUse:\S+ hook (?:blocking )?error/, 'block'],
  [/^(?:Error: )?Permission to use [\s\S]* has been denied/, 'deny'],
  [/^(?:Error: )?The user doesn't want to proceed/, 'ask'],
];

function decisionOf(entry: Entry, output: string): Decision | undefined {
  const { decision, reasonType } = entryOf(entry.permissionDecision);
  if (decision === 'reject' && reasonType === 'hook') return 'block';
  if (entry.toolDenialKind === 'user-rejected') return 'ask';
  return decisionIn(output, REFUSALS) ?? (textOf(entry.toolDenialKind) || decision === 'reject' ? 'deny' : undefined);
}

function resultOf(part: Entry, entry: Entry): ToolResult {
  const output = contentOf(part.content);
  const code = /^(?:Error: )?Exit code (\d+)/.exec(output)?.[1];
  if (part.is_error === true) {
    return code
      ? { output, exitCode: Number(code), failed: true }
      : { failed: true, decision: decisionOf(entry, output) };
  }
  // Success is only the lack of a flag, so nothing else may speak against it.
  if (code || (part.is_error ?? false) !== false) return { failed: true };
  const { interrupted, backgroundTaskId } = entryOf(entry.toolUseResult);
  const isUnfinished = interrupted || backgroundTaskId || output.startsWith('Command running in background');
  return { output, exitCode: isUnfinished ? undefined : 0 };
}

function readAssistantPart(part: Entry, listener: Listener): void {
  if (part.type === 'text') listener.said(textOf(part.text) ?? '');
  if (part.type !== 'tool_use') return;
  const input = entryOf(part.input);
  const file = EDITING_TOOLS.includes(textOf(part.name) ?? '') ? textOf(input.file_path) : undefined;
  const command = part.name === 'Bash' && !input.run_in_background ? textOf(input.command) : undefined;
  listener.call(textOf(part.id), { command, edits: file ? [file] : [] });
}

export const transcript: TranscriptFormat = {
  recognizes: (entry) => KINDS.includes(textOf(entry.type) ?? '') && typeof entry.cwd === 'string',
  open: (listener) => (entry) => {
    const message = entryOf(entry.message);
    listener.session({ id: textOf(entry.sessionId), cwd: textOf(entry.cwd), model: textOf(message.model) });
    if (entry.type === 'assistant' && typeof message.content === 'string') listener.said(message.content);
    for (const part of entriesOf(message.content)) {
      if (entry.type === 'assistant') readAssistantPart(part, listener);
      else if (part.type === 'tool_result') listener.result(textOf(part.tool_use_id), resultOf(part, entry));
    }
    const { type, hookEvent } = entryOf(entry.attachment);
    // A hook that runs after the tool comes too late to stop it.
    if (type === 'hook_blocking_error' && textOf(hookEvent)?.startsWith('Post') === false) listener.decided('block');
    return KINDS.includes(textOf(entry.type) ?? '');
  },
};
