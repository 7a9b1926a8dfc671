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
} from './format.js';

const KINDS = ['user', 'gemini', 'info', 'error', 'warning'];
const EDITING_TOOLS = ['replace', 'write_file'];
const FINISHED = ['success', 'error', 'cancelled'];
const FOOTER_LENGTH = 400;

const REFUSALS: readonly (readonly [RegExp, Decision])[] = [
  [/Tool execution blocked:/, 'block'],
  [/denied by policy/, 'deny'],
  [/User denied execution/, 'ask'],
];

/** A command that fails is still a `success`, and its exit code is given only then. */
function resultOf(call: Entry): ToolResult {
  const responses = entriesOf(call.result).map((part) => entryOf(entryOf(part.functionResponse).response));
  const output = responses.map((response) => textOf(response.output ?? response.error) ?? '').join('\n');
  if (call.status !== 'success') {
    return { failed: true, decision: decisionIn(output || (textOf(call.resultDisplay) ?? ''), REFUSALS) };
  }
  const code = [...output.slice(-FOOTER_LENGTH).matchAll(/^Exit Code: (\d+)/gm)].at(-1)?.[1];
  return { output, exitCode: entryOf(call.args).is_background ? undefined : Number(code ?? 0) };
}

function readCall(call: Entry, listener: Listener): void {
  if (!FINISHED.includes(textOf(call.status) ?? '')) return;
  const args = entryOf(call.args);
  const file = EDITING_TOOLS.includes(textOf(call.name) ?? '') ? textOf(args.file_path) : undefined;
  const command = call.name === 'run_shell_command' ? textOf(args.command) : undefined;
  const directory = textOf(args.dir_path ?? args.directory);
  listener.call(String(call.id), { command, directory, edits: file ? [file] : [] });
  listener.result(String(call.id), resultOf(call));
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

export const geminiCli: TranscriptFormat = {
  agent: 'gemini-cli',
  recognizes: (entry) => typeof entry.projectHash === 'string',
  open: openLog,
};
