import { runnerFilesFor, useOfWord } from '../../catalog/conventions/commands.js';
import { isProgramName, pathIn } from '../../catalog/conventions/paths.js';
import type { LooseEnd, Resolution } from '../../catalog/runners/types.js';
import { unique } from '../../collections.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineFinder } from '../../text.js';
import type { SpelledCommand } from '../guidance/types.js';
import type { Facts } from '../types.js';
import type { CommandMention, PathMention } from './types.js';

const WORD = /"[^"]*"|'[^']*'|\S+/g;
const SEPARATORS = ['&&', '||', '|', ';'];
const CHANGES_FOLDER = /(?:^|[\s(])(?:cd|pushd) +["']?([^\s"';&)]+)/g;

/** The paths among a command's words. */
export function mentionsInCommand(command: SpelledCommand, near: readonly string[]): PathMention[] {
  const { block, directory, location } = command;
  // A code span of one word is read as a span.
  if (block.kind !== 'code' && !command.text.includes(' ')) return [];
  const entered = [...command.text.matchAll(CHANGES_FOLDER)].flatMap(([, to = '']) => joinPath(directory, to) ?? []);
  const bases = unique([...entered, directory, ...near]);

  return simpleCommandsOf(command.text).flatMap((words) => {
    const texts = words.map(({ text }) => text);
    return words.flatMap(({ text, offset }, index): PathMention[] => {
      const use = useOfWord(texts, index);
      const mayBePath = text.includes('/') || isProgramName(text) || texts[index - 1] === 'cd' || use === 'read';
      if (text.startsWith('-') || !mayBePath) return [];
      const form = use === 'run' || use === 'read' ? 'program' : 'argument';
      const line = location.line + offset;
      return [{ form, text, path: pathIn(text), line, block, bases, command, isMade: use === 'made' }];
    });
  });
}

interface Word {
  text: string;
  /** Lines below the command's first. */
  offset: number;
}

/** Guidance is full of `<slots>` that no shell would accept, so this only splits words. Quoted sentences stay whole. */
function simpleCommandsOf(command: string): Word[][] {
  const [code = ''] = command.split('<<', 1);
  const lineAt = lineFinder(code);
  const commands: Word[][] = [[]];
  for (const { 0: word, index } of code.matchAll(WORD)) {
    const words = commands.at(-1) ?? [];
    const text = word.replace(/^["'(]|["');]$/g, '');
    if (SEPARATORS.includes(word)) commands.push([]);
    else if (words.length > 0 || !word.includes('=')) words.push({ text, offset: lineAt(index) - 1 });
  }
  return commands;
}

/** Looks for the tasks that a command asks for. */
export function followCommand(command: SpelledCommand, near: readonly string[], facts: Facts): CommandMention {
  const { text, location } = command;
  const follow = (directory: string) => facts.graph.follow({ text, location, directory });
  const missingIn = ({ looseEnds }: Resolution) =>
    looseEnds.find((end) => end.kind === 'missing-task' && end.location.path === location.path);

  const resolution = follow(command.directory);
  const withoutRunner = taskWithoutRunner(text, resolution, facts.files);
  const missingTask = missingIn(resolution) ?? withoutRunner;
  if (!missingTask) return { command, resolves: isResolved(resolution), target: resolution.scripts[0] };

  const elsewhere = near.map(follow).find((other) => !missingIn(other) && other.tasks.length > 0);
  if (elsewhere) return { command, resolves: true, target: elsewhere.scripts[0] };
  return { command, resolves: false, missingTask, lacksRunner: withoutRunner !== undefined };
}

const isResolved = ({ tasks, scripts, runs }: Resolution): boolean =>
  tasks.length > 0 || scripts.length > 0 || runs.some((run) => run.effects.length > 0);

function taskWithoutRunner(text: string, { looseEnds }: Resolution, files: Files): LooseEnd | undefined {
  const names = runnerFilesFor(text);
  const isAbsent = names && files.submodules.length === 0 && files.named(...names).length === 0;
  return isAbsent ? looseEnds[0] : undefined;
}
