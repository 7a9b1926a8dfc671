import { groupBy, memoize, memoizeWeakly } from '../../collections.js';
import type { Files } from '../../syntax/files.js';
import { hasFlag, mayTakeValue } from './arguments.js';
import { applyConventions, onlyAsksAboutTool } from './conventions.js';
import { programNames } from './program.js';
import { TOOLS } from './table.js';
import { hooksOf, isWholeTool } from './toolbox.js';
import type { Invocation, Tool, ToolEntry, ToolMatch, ToolRow } from './types.js';

export type ToolMatcher = (invocation: Invocation) => ToolMatch | undefined;

interface Entry {
  row: ToolRow;
  command: string;
  program: string;
  subcommands: readonly string[];
}

const MOST_FRONTS = 4;

function entriesOf(row: ToolRow): Entry[] {
  return [row.command].flat().map((command) => {
    const [program = '', ...subcommands] = command.split(' ');
    return { row, command, program: program.toLowerCase(), subcommands };
  });
}

/** Hook managers know the ids of built-in tools. A pack's id reaches the table as the program of that name. */
function rowsOfHooks(tool: Tool): ToolRow[] {
  return hooksOf(tool).map(([id, command]) => ({
    command: id,
    effects: [],
    standsFor: ({ argv }) => [...command.split(' '), ...argv.slice(1)],
  }));
}

function rowsOf(entry: ToolEntry): readonly ToolRow[] {
  if (!isWholeTool(entry)) return [entry];
  return TOOLS.includes(entry) ? entry.rows : [...entry.rows, ...rowsOfHooks(entry)];
}

const indexOf = memoizeWeakly((entries: readonly ToolEntry[]) =>
  groupBy(entries.flatMap(rowsOf).flatMap(entriesOf), (entry) => entry.program),
);

export const hasRowFor = (program: string, entries: readonly ToolEntry[]): boolean => indexOf(entries).has(program);

/** Flags, their values and a toolchain such as `+nightly` may stand before each subcommand. */
function hasSubcommands(argv: readonly string[], subcommands: readonly string[]): boolean {
  let found = 0;
  for (let index = 1; index < argv.length && found < subcommands.length; index++) {
    const word = argv[index] ?? '';
    if (word === subcommands[found]) found++;
    else if (!/^[-+]/.test(word) && !mayTakeValue(argv[index - 1])) return false;
  }
  return found === subcommands.length;
}

function fits({ row, subcommands }: Entry, invocation: Invocation): boolean {
  return hasSubcommands(invocation.argv, subcommands) && (!row.flags || hasFlag(invocation, ...row.flags));
}

export function createToolMatcher(entries: readonly ToolEntry[], files: Files): ToolMatcher {
  const index = indexOf(entries);
  const entriesFor = memoize((program: string) =>
    programNames(program)
      .map((name) => index.get(name))
      .find(Boolean),
  );

  function match(invocation: Invocation, fronts: number): ToolMatch | undefined {
    const entry = entriesFor(invocation.argv[0] ?? '')?.find((candidate) => fits(candidate, invocation));
    if (!entry) return undefined;
    const { row, command: tool } = entry;
    if (onlyAsksAboutTool(invocation)) return { tool, effects: [] };

    const argv = fronts < MOST_FRONTS ? row.standsFor?.(invocation) : undefined;
    const behind = argv && match({ ...invocation, argv }, fronts + 1);
    if (behind) return behind;

    const { effects, layer, focused, advisory, remedy } = row;
    const verdict = { effects, layer, focused, advisory, remedy, ...row.refine?.(invocation, files) };
    return { tool, ...applyConventions(verdict, invocation) };
  }

  return (invocation) => match(invocation, 0);
}
