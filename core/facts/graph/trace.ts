import type { LooseEnd, Mask, Task, ToolRun } from '../../catalog/runners/types.js';
import { unique, uniqueBy } from '../../collections.js';
import type { ChainLink, Grade, Location } from '../../model/evidence.js';
import { excerpt } from '../../text.js';
import { ROOT } from './shell/state.js';

/** Runs and loose ends kept for one command. */
const MOST_ENTRIES = 3000;

export interface TracedEnd extends Omit<LooseEnd, 'location'> {
  /** Why the graph gave up here, for a diagnostic. */
  limit?: string;
}

export type TracedRun = Omit<ToolRun, 'location' | 'canFail'>;

/** What a call reaches. Its chains start below the call, so that it holds for every caller. */
export interface Trace {
  runs: readonly TracedRun[];
  looseEnds: readonly TracedEnd[];
  scripts: readonly string[];
  tasks: readonly Task[];
}

const LINK_LENGTH = 120;

export function linkAt({ path, line }: Location, written: string): ChainLink {
  const command = written.replaceAll(ROOT, '.');
  const isTidy = command.length <= LINK_LENGTH && !/[^\S ]| {2}/.test(command);
  return { path, line, text: isTidy ? command : excerpt(command.replaceAll('\\\n', ' '), LINK_LENGTH) };
}

export const NOTHING: Trace = { runs: [], looseEnds: [], scripts: [], tasks: [] };

export const endingIn = (kind: LooseEnd['kind'], name: string, more?: Partial<TracedEnd>): Trace => ({
  ...NOTHING,
  looseEnds: [{ kind, name, chain: [], ...more }],
});

function placeKey({ chain }: { chain: readonly ChainLink[] }): string {
  const last = chain.at(-1);
  return last ? `${last.path}:${last.line}` : '';
}

const runKey = (run: TracedRun) =>
  [placeKey(run), run.directory, Boolean(run.mask), run.conditional, ...run.argv].join('\0');

/** Joins traces in order. What is reached twice in the same way is kept once. */
export function merge(traces: readonly Trace[]): Trace {
  if (traces.length <= 1) return traces[0] ?? NOTHING;
  const runs = uniqueBy(
    traces.flatMap((trace) => trace.runs),
    runKey,
  );
  const ends = traces.flatMap((trace) => trace.looseEnds);
  if (runs.length > MOST_ENTRIES) {
    ends.unshift({ kind: 'opaque', name: '…', chain: [], limit: `it starts more than ${MOST_ENTRIES} programs` });
  }
  return {
    runs: runs.slice(0, MOST_ENTRIES),
    looseEnds: uniqueBy(ends, (end) => [placeKey(end), end.kind, end.name].join('\0')).slice(0, MOST_ENTRIES),
    scripts: unique(traces.flatMap((trace) => trace.scripts)),
    tasks: unique(traces.flatMap((trace) => trace.tasks)),
  };
}

/** How a caller stands to what it calls. */
export interface Placement {
  links?: readonly ChainLink[];
  mask?: Mask;
  grade?: Grade;
  conditional?: boolean;
  /** What it names may exist after all. */
  doubtful?: boolean;
}

export function place(trace: Trace, { links = [], mask, grade, conditional, doubtful }: Placement): Trace {
  const caller = links.at(-1);
  // A mask in inline shell text has no place until its command has one.
  const located = (own: Mask | undefined) =>
    own?.location.path === '' && caller ? { ...own, location: { path: caller.path, line: caller.line } } : own;
  const runs = trace.runs.map((run) => ({
    ...run,
    chain: [...links, ...run.chain],
    mask: located(run.mask) ?? mask,
    grade: grade === 'declared' ? grade : run.grade,
    conditional: run.conditional || conditional === true,
  }));
  const looseEnds = trace.looseEnds.map((end): TracedEnd => {
    const chain = [...links, ...end.chain];
    return conditional || doubtful ? { kind: 'opaque', name: end.name, chain } : { ...end, chain };
  });
  return { ...trace, runs, looseEnds };
}
