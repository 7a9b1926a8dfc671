import { isProgramName, pathIn } from '../../catalog/conventions/paths.js';
import { isCustomaryTask } from '../../catalog/purposes.js';
import type { LooseEnd, Resolution } from '../../catalog/runners/types.js';
import { type ArgumentUse, useOfArgument } from '../../catalog/tools/file-arguments.js';
import type { ToolMatcher } from '../../catalog/tools/match.js';
import type { Invocation } from '../../catalog/tools/types.js';
import { unique } from '../../collections.js';
import type { SpelledCommand } from '../guidance/types.js';
import type { Facts } from '../types.js';
import { changesFolder, type SpelledCall } from './calls.js';
import type { CommandMention, PathMention } from './types.js';

/** What is done with each word of a call. The innermost program that gets a word decides. */
function usesOf({ layers, isScript }: SpelledCall, matchTool: ToolMatcher): Map<string, ArgumentUse> {
  const uses = new Map<string, ArgumentUse>();
  for (const call of layers) {
    const effects = matchTool(call)?.effects ?? [];
    for (const [index, word] of call.argv.entries()) {
      const isProgram = word.includes('/') || (isScript && call === layers.at(-1));
      if (index > 0) uses.set(word, useOfArgument(call, index, effects));
      else if (isProgram) uses.set(word, 'read');
    }
  }
  return uses;
}

/** The paths among a command's words. */
export function mentionsInCommand(
  command: SpelledCommand,
  calls: readonly SpelledCall[],
  near: readonly string[],
  matchTool: ToolMatcher,
): PathMention[] {
  const { block } = command;
  // A code span of one word is read as a span.
  if (block.kind !== 'code' && !command.text.includes(' ')) return [];

  return calls.flatMap((call) => {
    const { written, layers, isAway } = call;
    const uses = usesOf(call, matchTool);
    const bases = unique([...layers.map(({ directory }) => directory).reverse(), command.directory, ...near]);
    const isFolder = layers.some(changesFolder);
    return written.words.flatMap((text, index): PathMention[] => {
      const use = uses.get(text) ?? 'given';
      const mayBePath = text.includes('/') || isProgramName(text) || use === 'read' || (isFolder && index === 1);
      if (text.startsWith('-') || !mayBePath) return [];
      const linesAbove = written.text.slice(0, Math.max(0, written.text.indexOf(text))).split('\n').length - 1;
      const form = use === 'read' ? 'program' : 'argument';
      const line = written.location.line + linesAbove;
      return [{ form, text, path: pathIn(text), line, block, bases, command, isMade: use === 'made', isAway }];
    });
  });
}

/** Looks for the tasks that a command asks for. */
export function followCommand(
  command: SpelledCommand,
  calls: () => readonly SpelledCall[],
  near: readonly string[],
  facts: Facts,
): CommandMention {
  const { text, location } = command;
  const follow = (directory: string) => facts.graph.follow({ text, location, directory });
  const missingIn = ({ looseEnds }: Resolution) =>
    looseEnds.find((end) => end.kind === 'missing-task' && end.location.path === location.path);
  const mention = { command, calls, near };

  const resolution = follow(command.directory);
  const withoutRunner = taskWithoutRunner(resolution, calls, facts);
  const missingTask = missingIn(resolution) ?? withoutRunner;
  if (!missingTask) return { ...mention, resolves: isResolved(resolution), target: resolution.scripts[0] };

  const elsewhere = near.map(follow).find((other) => !missingIn(other) && other.tasks.length > 0);
  if (elsewhere) return { ...mention, resolves: true, target: elsewhere.scripts[0] };
  return { ...mention, resolves: false, missingTask, lacksRunner: withoutRunner !== undefined };
}

const isResolved = ({ tasks, scripts, runs }: Resolution): boolean =>
  tasks.length > 0 || scripts.length > 0 || runs.some((run) => run.effects.length > 0);

/** A customary call such as `make test`, whose runner finds nothing here that could define it. */
function taskWithoutRunner(
  { looseEnds: [end], runs }: Resolution,
  calls: () => readonly SpelledCall[],
  { files, graph, knowledge }: Facts,
): LooseEnd | undefined {
  if (!end || runs.length > 0 || !isCustomaryTask(end.name) || files.submodules.length > 0) return undefined;
  const asksForIt = ({ argv }: Invocation) => argv.length <= 3 && argv.at(-1) === end.name;
  const program = calls()[0]?.layers.findLast(asksForIt)?.argv[0] ?? '';
  const runner = knowledge.taskRunners.find(({ programs }) => programs.includes(program));
  // A runner may keep its tasks in a folder of its own name, where they are not read.
  const hasFolder = ['', '.', '.config/'].some((start) => files.isDirectory(`${start}${runner?.id}`));
  return runner && !hasFolder && !graph.tasks.some((task) => task.runner === runner.id) ? end : undefined;
}
