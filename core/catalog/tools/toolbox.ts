// What readers ask of the tool table, whether a tool is built in or comes from a pack.
import { memoizeWeakly } from '../../collections.js';
import { wordsOf } from '../../text.js';
import { BOUND_PROGRAMS, TEST_RUNNERS } from './row-ecosystems.js';
import type { Tool, ToolEntry } from './types.js';

export interface Toolbox {
  /** Those of which more than a row is known. */
  tools: readonly Tool[];
  /** The one ecosystem that a run's `tool` works on. Undefined when it may work on any. */
  ecosystemOf(tool: string): string | undefined;
  /** The one ecosystem whose tests a run's `tool` can run. */
  ecosystemTestedBy(tool: string): string | undefined;
}

export const isWholeTool = (entry: ToolEntry): entry is Tool => 'rows' in entry;

export const namesOfTool = ({ names, title }: Tool): readonly string[] => names ?? [title.toLowerCase()];

export const hooksOf = ({ hookIds = {} }: Tool): [id: string, command: string][] =>
  Object.entries(hookIds).flatMap(([command, ids]) => ids.map((id): [string, string] => [id, command]));

export const settingsFilesOf = ({ settings }: Tool): string[] =>
  settings?.places.filter((place) => !place.includes(':')) ?? [];

/** Its settings inside files that it shares with others. */
export const settingsSectionsOf = ({ settings }: Tool): { file: string; key: string }[] =>
  (settings?.places ?? []).flatMap((place) => {
    const [file = '', key] = place.split(':');
    return key === undefined ? [] : { file, key };
  });

function ecosystemLookup(tools: readonly Tool[], programs: Readonly<Record<string, string>>) {
  const ecosystems = new Map<string, string>();
  for (const [ecosystem, names] of Object.entries(programs)) {
    for (const name of wordsOf(names)) ecosystems.set(name, ecosystem);
  }
  for (const tool of tools.toReversed()) {
    for (const name of namesOfTool(tool)) if (tool.ecosystem) ecosystems.set(name, tool.ecosystem);
  }
  return (tool: string) => ecosystems.get(tool.split(' ', 1)[0] ?? '');
}

export const toolboxOf = memoizeWeakly((entries: readonly ToolEntry[]): Toolbox => {
  const tools = entries.filter(isWholeTool);
  return {
    tools,
    ecosystemOf: ecosystemLookup(tools, BOUND_PROGRAMS),
    ecosystemTestedBy: ecosystemLookup(tools, TEST_RUNNERS),
  };
});
