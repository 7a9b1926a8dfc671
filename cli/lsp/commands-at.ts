import { type Position, Range } from 'vscode-languageserver';
import type { Command } from '../../core/facts/commands/types.js';
import { columnsOf, linesOf, rangeOn } from './ranges.js';
import type { View } from './view.js';

/** The range of a text on the cursor's line, if the cursor is in it. */
export function rangeAround(text: string, line: string, cursor: Position): Range | undefined {
  const start = columnsOf(text, line).find((at) => at <= cursor.character && cursor.character <= at + text.length);
  return start === undefined ? undefined : Range.create(cursor.line, start, cursor.line, start + text.length);
}

/** The command under the cursor: one in guidance, a task's definition, a hook or a line of a CI step. */
export function commandAt(path: string, cursor: Position, view: View): { command: Command; range: Range } | undefined {
  const lines = linesOf(view.textOf(path));
  const line = cursor.line + 1;
  for (const command of view.facts.commands.all) {
    const { origin, location, text } = command;
    const parts = linesOf(text);
    if (location.path !== path || origin === 'manifest' || line < location.line) continue;
    const part = parts[line - location.line]?.trim();
    if (part === undefined) continue;
    // A line of prose can hold several commands. One that goes on over a backslash has been joined.
    const isInProse = origin === 'guidance' && lines[cursor.line]?.includes(part);
    const range = isInProse ? rangeAround(part, lines[cursor.line] ?? '', cursor) : rangeOn(lines, line, [part]);
    if (range) return { command: parts.length > 1 ? onLine(command, line) : command, range };
  }
  return undefined;
}

/** What one line of a script starts. */
function onLine(command: Command, line: number): Command {
  const { path } = command.location;
  const startsHere = ({ chain }: Pick<Command['runs'][number], 'chain'>) =>
    chain.some((link) => link.path === path && link.line === line);
  const [runs, looseEnds] = [command.runs.filter(startsHere), command.looseEnds.filter(startsHere)];
  const links = [...runs, ...looseEnds].flatMap(({ chain }) => chain);
  return {
    ...command,
    runs,
    looseEnds,
    tasks: command.tasks.filter(({ name }) => links.some(({ text }) => columnsOf(name, text).length > 0)),
    scripts: command.scripts.filter((script) =>
      links.some((link) => link.path === script || link.text.includes(script)),
    ),
  };
}
