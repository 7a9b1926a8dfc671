import type { ToolRow } from '../tools/types.js';
import type { AgentDefinition } from './types.js';

/** The rows that let the command graph recognize an agent. */
export function toolRowsOf({ commandLine = {} }: AgentDefinition): ToolRow[] {
  const { idleCommands = [], commands = [], promptFlags, launchers = [], actions = [] } = commandLine;
  const rows: ToolRow[] = [
    { command: idleCommands, effects: [] },
    { command: commands, effects: ['agent'], ...(promptFlags && { flags: promptFlags }) },
    { command: [...launchers, ...actions], effects: ['agent'] },
  ];
  return rows.filter(({ command }) => command.length > 0);
}

const commandLinesOf = (agents: readonly AgentDefinition[]) => agents.flatMap(({ commandLine }) => commandLine ?? []);

/** The words of a call that give its agent every tool. Agents copy each other's flags, so those of all are tried. */
export function anyToolFlagIn(argv: readonly string[], agents: readonly AgentDefinition[]): string | undefined {
  const text = argv.join(' ');
  const known = commandLinesOf(agents);
  if (known.some(({ toolLimit }) => toolLimit?.test(text))) return undefined;
  return known
    .flatMap(({ anyTool = [] }) => anyTool)
    .map((flag) => flag.exec(text)?.[0])
    .find(Boolean);
}

/** Whether a call gives its agent a list of tools, none of which can change a file. */
export function isReadOnlyCall(argv: readonly string[], agents: readonly AgentDefinition[]): boolean {
  return commandLinesOf(agents).some(({ onlyReads }) => onlyReads?.(argv));
}
