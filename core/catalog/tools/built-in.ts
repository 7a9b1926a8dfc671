// What other parts of the catalog ask of the built-in tools.
import { TOOLS } from './table.js';
import { namesOfTool, toolboxOf } from './toolbox.js';
import type { Appearances } from './types.js';

export const WHOLE_TOOLS = toolboxOf(TOOLS).tools;

export const APPEARANCES: readonly Appearances[] = WHOLE_TOOLS.flatMap(({ appears }) => appears ?? []);

export const toolsThatAppear = (how: keyof Appearances): string[] =>
  WHOLE_TOOLS.filter(({ appears }) => appears?.[how]).flatMap(namesOfTool);

/** Other spellings of a program, each with the usual one. */
export const TOOL_ALIASES = WHOLE_TOOLS.flatMap((tool) =>
  (tool.aliases ?? []).map((alias): [string, string] => [alias, namesOfTool(tool)[0] ?? alias]),
);

export const toolsOf = (ecosystem: string) => WHOLE_TOOLS.filter((tool) => tool.ecosystem === ecosystem);

/** The command of the linter that advice names. */
export const advisedCheckOf = (ecosystem: string): string | undefined =>
  toolsOf(ecosystem).find(({ appears }) => appears?.inAdvice)?.settings?.check;
