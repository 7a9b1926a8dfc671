import { generatorInputOf } from '../../catalog/interpreters/programs.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import type { CommandGraph, Script, Step } from '../../catalog/runners/types.js';
import type { Invocation } from '../../catalog/tools/types.js';
import { memoize } from '../../collections.js';
import { LIMITS } from '../../limits.js';
import { maskWords } from '../../secrets/mask.js';
import type { Files } from '../../syntax/files.js';
import { excerpt } from '../../text.js';
import { adjustmentFor } from './context.js';
import { createProgramResolver } from './programs.js';
import { type Reached, reach } from './reach.js';
import { resolutionOf } from './resolution.js';
import { createShellReader } from './shell/read.js';
import { endingIn, INLINE, linkAt, merge, place, type Trace } from './trace.js';

/** Calls that are worked out afresh for one command. */
const MOST_CALLS = 20_000;
/** Visits to nodes, for all of a repository's commands together. */
const MOST_VISITS = 3_000_000;
/** Past that limit, a command is still followed, but only for a few hops. */
const FEWEST_VISITS = 50;

export interface Tracer {
  call(invocation: Invocation): Trace;
  step(step: Step): Trace;
  /** `file` is given when the script is that whole file. */
  shell(script: Script, file?: string): Trace;
  reach(trace: Trace): Reached;
}

const givingUp = (name: string, limit: string) => endingIn('opaque', excerpt(name), { limit });

/** Gives equal environments the same short number. */
function createEnvironmentNumbers(): (env: Invocation['env']) => number {
  const byObject = new WeakMap<object, number>();
  let count = 0;
  const byContent = memoize((_: string) => count++);
  return (env) => {
    const number = byObject.get(env) ?? byContent(JSON.stringify(env));
    byObject.set(env, number);
    return number;
  };
}

export function createFollower(files: Files, knowledge: Knowledge): CommandGraph['follow'] {
  const readShell = createShellReader(files, knowledge);
  const settled = new Map<string, Trace>();
  // What a circle or a limit cut short depends on where the command started, so it is kept for that command only.
  const provisional = new Map<string, Trace>();
  const active = new Set<string>();
  let cuts = 0;
  let budget = 0;
  let visits = 0;

  const numberOf = createEnvironmentNumbers();

  function nextLimit(): string | undefined {
    if (active.size >= LIMITS.commandDepth * 2) {
      // Whatever grew this deep will do so on its other branches too.
      budget = Math.floor(budget / 2);
      return 'its calls are nested too deeply';
    }
    return budget-- > 0 ? undefined : `it makes more than ${MOST_CALLS} calls`;
  }

  function reachOf(trace: Trace): Reached {
    const reached = reach(trace, Math.max(FEWEST_VISITS, MOST_VISITS - visits));
    visits += reached.visits;
    return reached;
  }

  function call({ argv, env, directory }: Invocation): Trace {
    const key = [numberOf(env), directory, ...argv].join('\0');
    const known = settled.get(key);
    if (known) return known;
    const cutsBefore = cuts++;
    const partial = provisional.get(key);
    if (partial) return partial;
    // A circle hides nothing, since the call that opened it is being followed. So it needs no diagnostic.
    if (active.has(key)) return endingIn('opaque', excerpt(argv));
    const limit = nextLimit();
    if (limit) return givingUp(maskWords(argv), limit);
    cuts = cutsBefore;
    active.add(key);
    try {
      const trace = resolveProgram({ argv, env, directory });
      (cuts === cutsBefore ? settled : provisional).set(key, trace);
      return trace;
    } finally {
      active.delete(key);
    }
  }

  /** Vendored scripts and generated ones hold none of the repository's own checks. */
  const isBorrowed = (file: string) => !files.isOwn(file) || files.isFile(generatorInputOf(file));

  function shell(script: Script, file?: string): Trace {
    const { calls, sourced, cutShort } = readShell(script, file);
    const traces = calls.map((started) => {
      const { mask, conditional, doubtful } = started;
      const links =
        script.location === INLINE ? started.links.filter(({ path }) => path !== INLINE.path) : started.links;
      return place(call(started), { links, mask, conditional, doubtful, adjust: adjustmentFor(started) });
    });
    if (sourced.length > 0) traces.push({ scripts: sourced });
    if (cutShort && file && isBorrowed(file)) traces.push(endingIn('opaque', file));
    else if (cutShort) traces.push(givingUp(file ?? script.text, 'its shell text is too long or too deeply nested'));
    const isPlaced = script.mask || script.conditional || script.doubtful || script.keptTo;
    return isPlaced ? place(merge(traces), script) : merge(traces);
  }

  function step(next: Step): Trace {
    if ('text' in next) return shell(next);
    return place(call(next), { ...next, links: [linkAt(next.location, maskWords(next.argv))] });
  }

  const resolveProgram = createProgramResolver(files, knowledge, { call, step, shell, reach: reachOf });

  return (first, via = []) => {
    budget = MOST_CALLS;
    provisional.clear();
    return resolutionOf(reachOf(step(first)), first.location, via, files);
  };
}
