import type { Command } from 'commander';

/** What a command's flags do not say, by topic. Line breaks and indentation in a text mean nothing. */
type Notes = Readonly<Record<string, string>>;

const NOTES = new WeakMap<Command, Notes>();
const INDENT = '  ';
const USUAL_COLUMNS = 80;

/** The notes of a command, each on one line. The manual's reference is made from them. */
export function notesOf(command: Command): [topic: string, text: string][] {
  return Object.entries(NOTES.get(command) ?? {}).map(([topic, text]) => [topic, text.replace(/\s+/g, ' ')]);
}

function helpText(command: Command): string {
  const width = (process.stdout.columns || USUAL_COLUMNS) - INDENT.length;
  const indented = (text: string) => command.createHelp().boxWrap(text, width).replace(/^/gm, INDENT);
  return notesOf(command)
    .map(([topic, text]) => `\n${topic}:\n${indented(text)}`)
    .join('\n');
}

/** Ends the command's help with these notes. */
export function addNotes(command: Command, notes: Notes): void {
  NOTES.set(command, notes);
  command.addHelpText('after', () => helpText(command));
}
