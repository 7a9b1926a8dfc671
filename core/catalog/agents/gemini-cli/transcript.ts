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

const KINDS = ['user', 'gemini', 'info', 'error', 'warning'];
const EDITING_TOOLS = ['replace', 'write_file'];
const FINISHED = ['success', 'error', 'cancelled'];
/** The CLI puts its own words before and after what a command printed. */
const FRAME_LENGTH = 400;
const UNFINISHED = /^Command (?:was (?:automatically )?cancelled|moved to background)/m;
const NO_EXIT = /^(?:Signal: [^(]|Exit Code: \(none\))/m;

const REFUSALS: readonly (readonly [RegExp, Decision])[] = [
  [/Tool execution blocked:/, 'block'],
  [/denied by policy/, 'deny'],
  [/User denied execution/, 'ask'],
];

/** A command that fails or is stopped is still a `success`, and an exit code is given only for a failure. */
function resultOf(call: Entry): ToolResult {
  const responses = entriesOf(call.result).map((part) => entryOf(entryOf(part.functionResponse).response));
  const output = responses.map((response) => textOf(response.output ?? response.error) ?? '').join('\n');
  if (call.status !== 'success') {
    return { failed: true, decision: decisionIn(output || (textOf(call.resultDisplay) ?? ''), REFUSALS) };
  }
  const footer = output.slice(-FRAME_LENGTH);
  const code = [...footer.matchAll(/^Exit Code: (-?\d+)/gm)].at(-1)?.[1];
  const isUnfinished = entryOf(call.args).is_background || UNFINISHED.test(output.slice(0, FRAME_LENGTH));
  const isUntold = output.trim() === '' || (code === undefined && NO_EXIT.test(footer));
  return { output, exitCode: isUnfinished || isUntold ? undefined : Number(code ?? 0) };
}

function readCall(call: Entry, listener: Listener): void {
  if (!FINISHED.includes(textOf(call.status) ?? '')) return;
  const args = entryOf(call.args);
  const file = EDITING_TOOLS.includes(textOf(call.name) ?? '') ? textOf(args.file_path) : undefined;
  const command = call.name === 'run_shell_command' ? textOf(args.command) : undefined;
  const directory = textOf(args.dir_path ?? args.directory);
  listener.call(textOf(call.id), { command, directory, edits: file ? [file] : [] });
  listener.result(textOf(call.id), resultOf(call));
}

/** A rewind takes messages out of the conversation, but what they ran did run, so it is kept. */
function openLog(listener: Listener): (entry: Entry) => boolean {
  // A message is written again each time that it grows.
  let spoken: unknown;

  return (entry) => {
    const { sessionId, projectHash } = entry.$set ? entryOf(entry.$set) : entry;
    listener.session({ id: textOf(sessionId), projectHash: textOf(projectHash), model: textOf(entry.model) });
    const text = entry.type === 'gemini' && entry.id !== spoken ? contentOf(entry.content) : '';
    if (text) {
      spoken = entry.id;
      listener.said(text);
    }
    for (const call of entriesOf(entry.toolCalls)) readCall(call, listener);
    return KINDS.includes(textOf(entry.type) ?? '') || Boolean(projectHash || entry.$set || entry.$rewindTo);
  };
}

export const transcript: TranscriptFormat = {
  recognizes: (entry) => typeof entry.projectHash === 'string',
  open: openLog,
};
