// Short ways to write the rows of the table. Commands and flags are lists with commas between them.

import type { TestLayer } from '../../model/taxonomy.js';
import { wordsOf } from '../../text.js';
import { flagValues, hasFlag } from './arguments.js';
import type { Effect, Invocation, ToolRow } from './types.js';

export const list = (text: string): string[] => text.split(',').flatMap((item) => item.trim() || []);

type Effects = Effect | readonly Effect[];
type Extras = Omit<ToolRow, 'command' | 'effects'>;

export function does(effects: Effects, commands: string, extras: Extras = {}): ToolRow {
  return { command: list(commands), effects: [effects].flat(), ...extras };
}

export function doesWith(flags: string, effects: Effects, commands: string, extras: Extras = {}): ToolRow {
  return does(effects, commands, { flags: list(flags), ...extras });
}

/** Subcommands that prove nothing. It goes before the row of the bare program. */
export const idle = (commands: string): ToolRow => does([], commands);

/** Says what else the repository's configuration makes a linter check. */
export type ConfiguredChecks = (...given: Parameters<NonNullable<ToolRow['refine']>>) => readonly Effect[];

/** In its fix mode a linter still fails on what it cannot repair. */
export function linter(commands: string, fixFlags = '--fix', configured?: ConfiguredChecks): ToolRow {
  const flags = list(fixFlags);
  return does('lint', commands, {
    refine(call, files) {
      const fix: Effect[] = hasFlag(call, ...flags) ? ['fix'] : [];
      return { effects: ['lint', ...fix, ...(configured?.(call, files) ?? [])] };
    },
  });
}

/** A formatter that rewrites files unless it is told to check. */
export function formatter(commands: string, checkFlags = '--check'): ToolRow[] {
  return [doesWith(checkFlags, 'format-check', commands), does('fix', commands)];
}

/** A formatter that only prints unless it is told to write or to check. */
export function printingFormatter(commands: string, writeFlags: string, checkFlags: string): ToolRow[] {
  return [doesWith(writeFlags, 'fix', commands), doesWith(checkFlags, 'format-check', commands), idle(commands)];
}

/** A generator, which with one of the flags compares its output in place of writing it. */
export function generator(commands: string, checkFlags = '--check'): ToolRow[] {
  return [doesWith(checkFlags, 'drift-check', commands), does('generate', commands)];
}

interface TestOptions {
  layer?: TestLayer;
  /** The flags that pick tests by name. */
  filters?: string;
  /** The flags that rewrite snapshots. */
  updates?: string;
}

export function testRunner(commands: string, { layer, filters = '', updates = '' }: TestOptions = {}): ToolRow {
  const [filtering, updating] = [list(filters), list(updates)];
  return does('test', commands, {
    layer,
    refine: (call) => ({
      effects: hasFlag(call, ...updating) ? ['test', 'snapshot-update'] : ['test'],
      focused: hasFlag(call, ...filtering),
    }),
  });
}

/** A CI action that calls `program` with the words of some of its inputs, or else with `fallback`. */
export function front(actions: string, program: string, inputs: string, fallback = ''): ToolRow {
  const given = (call: Invocation) => list(inputs).flatMap((input) => flagValues(call, input).flatMap(wordsOf));
  return does([], actions, {
    standsFor(call) {
      const words = given(call);
      return [...wordsOf(program), ...(words.length > 0 ? words : wordsOf(fallback))];
    },
  });
}

/** For a scanner that exits 0 unless it is asked not to. */
export const failsOnlyWith = (flags: string): Pick<ToolRow, 'refine'> => ({
  refine: (call) => ({ advisory: !hasFlag(call, ...list(flags)) }),
});

/** For a check that only prints what it finds, unless it is given one of the flags. */
export function printsUnless(flags: string): Pick<ToolRow, 'refine' | 'remedy'> {
  return { ...failsOnlyWith(flags), remedy: `Add \`${list(flags)[0]}\`` };
}

/** The actions of reviewdog only comment, unless they are asked to fail. */
export const UNDER_REVIEWDOG = failsOnlyWith(
  '--fail_on_error, --fail_level any, --fail_level error, --fail_level warning, --fail_level info',
);
