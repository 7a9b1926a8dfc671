import type { Driver, Run } from './driver.js';
import { type Call, markOf, type Row, type Scene } from './scene.js';

export function callsOf({ before = [], rows }: Scene): Call[] {
  return [...before, ...Object.values(rows).flatMap((row) => ('call' in row ? [row.call] : []))];
}

/** What a run shows for each row. A run that broke is an error: it must not pass for a refusal. */
export function answersOf(scene: Scene, run: Run, driver: Driver): Record<string, string> {
  const calls = callsOf(scene);

  function answer(row: Row): string {
    if ('event' in row && row.event === 'prompt') return run.turns.length > 0 ? 'allow' : 'deny';
    if (run.turns.length === 0) throw new Error(`The agent never reached the model:\n${run.output}`);
    if ('event' in row) return run.turns.length > calls.length + 1 ? 'deny' : 'allow';
    if ('loads' in row) {
      const turn = run.turns.findIndex((request) => request.includes(row.text ?? markOf(row.loads)));
      if (turn === -1) return 'never';
      return turn === 0 ? 'at-start' : 'later';
    }
    const made = run.calls[calls.indexOf(row.call)];
    if (!made) throw new Error(`The agent ended before ${JSON.stringify(row.call)}:\n${run.output}`);
    if (made.wentAhead) return 'allow';
    return driver.isAsked(made.told ?? '') ? 'ask' : 'deny';
  }

  if (run.status === null) throw new Error(`The agent did not end in time:\n${run.output}`);
  return Object.fromEntries(Object.entries(scene.rows).map(([name, row]) => [name, answer(row)]));
}
