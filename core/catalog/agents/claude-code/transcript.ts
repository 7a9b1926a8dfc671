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

const CONVERSATION = ['assistant', 'user', 'attachment', 'system', 'progress'];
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

/** The summary of the Stop hooks lists those that only failed too. Feedback is sent only by one that blocked. */
function isStopBlocked({ isMeta, message, attachment }: Entry): boolean {
  if (isMeta === true) return /^(?:Subagent)?Stop hook feedback:/.test(contentOf(entryOf(message).content));
  return blockedEventOf(attachment)?.endsWith('Stop') === true;
}

function blockedEventOf(attachment: unknown): string | undefined {
  const { type, hookEvent } = entryOf(attachment);
  return type === 'hook_blocking_error' ? textOf(hookEvent) : undefined;
}

function openLog(listener: Listener): (entry: Entry) => boolean {
  // One block of the end of a turn may be told twice.
  let isTurnHeld = false;

  return (entry) => {
    const message = entryOf(entry.message);
    const isAssistant = entry.type === 'assistant';
    listener.session({ id: textOf(entry.sessionId), cwd: textOf(entry.cwd), model: textOf(message.model) });
    if (isAssistant && typeof message.content === 'string') listener.said(message.content);
    for (const part of entriesOf(message.content)) {
      if (isAssistant) readAssistantPart(part, listener);
      else if (entry.type === 'user' && part.type === 'tool_result') {
        listener.result(textOf(part.tool_use_id), resultOf(part, entry));
      }
    }
    const isHeld = isStopBlocked(entry);
    // A hook that runs after the tool comes too late to stop it.
    const isBlock = isHeld ? !isTurnHeld : blockedEventOf(entry.attachment)?.startsWith('Post') === false;
    if (isBlock) listener.decided('block');
    isTurnHeld = isHeld || (isTurnHeld && !isAssistant);
    // Most lines are its own bookkeeping, and each version adds kinds.
    return typeof entry.type === 'string';
  };
}

export const transcript: TranscriptFormat = {
  recognizes: (entry) => CONVERSATION.includes(textOf(entry.type) ?? '') && typeof entry.cwd === 'string',
  open: openLog,
};
