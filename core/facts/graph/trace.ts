// The command graph's nodes. One distinct call has one node, which all of its callers share.
import type { LooseEnd, Mask, Task, ToolRun } from '../../catalog/runners/types.js';
import type { ChainLink, Grade, Location } from '../../model/evidence.js';
import { ROOT } from '../../syntax/shell/root.js';
import { excerpt } from '../../text.js';

export interface TracedEnd extends Omit<LooseEnd, 'location' | 'chain'> {
  /** Why the graph gave up here, for a diagnostic. */
  limit?: string;
}

/** What holds of a tool's call, whoever makes it. */
export type ToolCall = Omit<ToolRun, 'location' | 'chain' | 'canFail' | 'mask' | 'grade' | 'conditional' | 'keptTo'>;

/** How a caller stands to what it calls. */
export interface Placement {
  links?: readonly ChainLink[];
  mask?: Mask;
  grade?: Grade;
  keptTo?: readonly string[];
  conditional?: boolean;
  /** What it names may exist after all. */
  doubtful?: boolean;
  /** What the caller's use of the outcome makes of a tool that it starts itself. */
  adjust?: (call: ToolCall) => ToolCall;
  /** A call below, for which the caller stands. */
  replaces?: ToolCall;
}

/** What a call does itself, and then what it calls. */
export interface Trace {
  run?: ToolCall;
  end?: TracedEnd;
  scripts?: readonly string[];
  tasks?: readonly Task[];
  below?: readonly Trace[];
  /** It holds for all that is below. */
  placement?: Placement;
}

const LINK_LENGTH = 120;

export function linkAt({ path, line }: Location, written: string): ChainLink {
  const command = written.replaceAll(ROOT, '.');
  const isTidy = command.length <= LINK_LENGTH && !/[^\S ]| {2}/.test(command);
  return { path, line, text: isTidy ? command : excerpt(command.replaceAll('\\\n', ' '), LINK_LENGTH) };
}

/** Where shell text inside a command stands. It has no place of its own, so it adds no hop. */
export const INLINE: Location = { path: '', line: 1 };

export const NOTHING: Trace = {};

export const endingIn = (kind: LooseEnd['kind'], name: string, more?: Partial<TracedEnd>): Trace => ({
  end: { kind, name, ...more },
});

export const merge = (below: readonly Trace[]): Trace => (below.length > 1 ? { below } : (below[0] ?? NOTHING));

export const place = (trace: Trace, placement: Placement): Trace => ({ below: [trace], placement });
