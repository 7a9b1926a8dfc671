// Walks the shared nodes below one command, and lists what it reaches.
import { eitherOf } from '../../catalog/runners/kept-to.js';
import type { Mask, Task } from '../../catalog/runners/types.js';
import type { ChainLink, Grade } from '../../model/evidence.js';
import { INLINE, type Placement, type ToolCall, type Trace, type TracedEnd } from './trace.js';

/** Runs, and loose ends, that are kept for one command. */
const MOST_ENTRIES = 3000;

/** The last hop of a chain. Chains that start alike share their first hops. */
export interface Hop {
  link: ChainLink;
  before?: Hop;
}

/** What the callers on the way to a node add up to. */
export interface Way {
  last?: Hop;
  mask?: Mask;
  grade: Grade;
  conditional: boolean;
  doubtful: boolean;
  adjust?: Placement['adjust'];
  replaced?: ToolCall;
  keptTo?: readonly string[];
  /** Two ways with one key reach the same things in the same manner. */
  key: string;
}

export interface Reached {
  runs: { call: ToolCall; way: Way }[];
  ends: { end: TracedEnd; way: Way }[];
  scripts: Set<string>;
  tasks: Set<Task>;
  /** How many nodes were visited. */
  visits: number;
}

const START: Way = { grade: 'inspected', conditional: false, doubtful: false, key: '' };

export function chainTo(last: Hop | undefined, via: readonly ChainLink[]): ChainLink[] {
  const links: ChainLink[] = [];
  for (let hop = last; hop; hop = hop.before) links.push(hop.link);
  return via.concat(links.reverse());
}

const placeOf = (hop: Hop | undefined) => (hop ? `${hop.link.path}:${hop.link.line}` : '');

/** A mask in inline shell text stands where its command does. */
function located(mask: Mask | undefined, caller: ChainLink | undefined): Mask | undefined {
  if (!caller || mask?.location.path !== INLINE.path) return mask;
  return { ...mask, location: { path: caller.path, line: caller.line } };
}

function through(way: Way, placement: Placement): Way {
  let { last } = way;
  for (const link of placement.links ?? []) last = { link, before: last };
  const mask = located(placement.mask, way.last?.link) ?? way.mask;
  const conditional = way.conditional || placement.conditional === true;
  const doubtful = way.doubtful || conditional || placement.doubtful === true;
  const keptTo = placement.keptTo ?? way.keptTo;
  const inner = placement.adjust;
  const outer = last === way.last ? way.adjust : undefined;
  return {
    last,
    mask,
    grade: placement.grade === 'declared' ? 'declared' : way.grade,
    conditional,
    doubtful,
    adjust: inner && outer ? (call) => outer(inner(call)) : (inner ?? outer),
    replaced: placement.replaces ?? way.replaced,
    keptTo,
    key: `${placeOf(last)} ${mask !== undefined} ${conditional} ${doubtful} ${keptTo}`,
  };
}

class Collector {
  readonly reached: Reached = { runs: [], ends: [], scripts: new Set(), tasks: new Set(), visits: 0 };
  private readonly listed = new Set<string>();
  private readonly runs = new Map<string, Reached['runs'][number]>();
  private readonly visited = new Map<Trace, Set<string>>();

  /** False when the node was already visited in the same manner. */
  visit(trace: Trace, way: Way): boolean {
    this.reached.visits += 1;
    const keys = this.visited.get(trace) ?? new Set();
    if (keys.has(way.key)) return false;
    this.visited.set(trace, keys.add(way.key));
    if (trace.run && trace.run !== way.replaced) this.addRun(trace.run, way);
    if (trace.end) this.addEnd(way.doubtful ? { kind: 'opaque', name: trace.end.name } : trace.end, way);
    for (const script of trace.scripts ?? []) this.reached.scripts.add(script);
    for (const task of trace.tasks ?? []) this.reached.tasks.add(task);
    return true;
  }

  giveUp(limit: string): Reached {
    this.reached.ends.unshift({ end: { kind: 'opaque', name: '…', limit }, way: START });
    return this.reached;
  }

  private isNew(...parts: unknown[]): boolean {
    const { size } = this.listed;
    return this.listed.add(parts.join('\0')).size > size;
  }

  private addRun(call: ToolCall, way: Way): void {
    const key = [placeOf(way.last), way.mask !== undefined, way.conditional, call.directory, ...call.argv].join('\0');
    const earlier = this.runs.get(key);
    if (earlier) {
      earlier.way = { ...earlier.way, keptTo: eitherOf(earlier.way.keptTo, way.keptTo) };
      return;
    }
    const run = { call: way.adjust?.(call) ?? call, way };
    this.runs.set(key, run);
    this.reached.runs.push(run);
  }

  private addEnd(end: TracedEnd, way: Way): void {
    const { ends } = this.reached;
    if (ends.length < MOST_ENTRIES && this.isNew(placeOf(way.last), end.kind, end.name)) ends.push({ end, way });
  }
}

/** In the order in which it runs. What is reached twice in the same manner is listed once. */
export function reach(root: Trace, mostVisits: number): Reached {
  const collector = new Collector();
  const { reached } = collector;
  // Shared nodes can lie deeper than the call stack allows.
  const pending = [{ trace: root, way: START }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (reached.visits >= mostVisits) return collector.giveUp('the commands are too entangled');
    const { trace } = next;
    if (!collector.visit(trace, next.way)) continue;
    if (reached.runs.length > MOST_ENTRIES) {
      reached.runs.pop();
      return collector.giveUp(`it starts more than ${MOST_ENTRIES} programs`);
    }
    const way = trace.placement ? through(next.way, trace.placement) : next.way;
    for (const below of trace.below?.toReversed() ?? []) pending.push({ trace: below, way });
  }
  return reached;
}
