// Lets git search the history on another core while the rules that do not need it run.
import { setImmediate } from 'node:timers/promises';
import type { Rule } from './rule.js';

type Entry = readonly [id: string, rule: Rule];

interface Work<Result> {
  prepare(id: string, rule: Rule): Promise<void>;
  run(id: string, rule: Rule): Promise<Result>;
}

/** Rules that prepare run last, in an order that no timing changes. The results are in the order of the rules. */
export async function runInTurn<Result>(rules: readonly Entry[], { prepare, run }: Work<Result>): Promise<Result[]> {
  const results = new Map<string, Result>();
  const waiting = rules.filter(([, rule]) => rule.prepare);
  // What fails here fails again in the rule's check, which names the rule.
  const prepared = Promise.allSettled(waiting.map(([id, rule]) => prepare(id, rule)));
  for (const [id, rule] of rules.filter(([, { prepare }]) => !prepare)) {
    // Git's pipes are filled and emptied only between turns of the event loop.
    if (waiting.length > 0) await setImmediate();
    results.set(id, await run(id, rule));
  }
  await prepared;
  for (const [id, rule] of waiting) results.set(id, await run(id, rule));
  return rules.flatMap(([id]) => results.get(id) ?? []);
}
