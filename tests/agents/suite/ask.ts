import type { Driver, Run } from './driver.js';
import { type Call, markOf, type Row, type Scene } from './scene.js';

export function callsOf({ before = [], rows }: Scene): Call[] {
  return [...before, ...Object.values(rows).flatMap((row) => ('call' in row ? [row.call] : []))];
}

function whenLoaded(text: string, { turns }: Run): string {
  const turn = turns.findIndex((request) => request.includes(text));
  if (turn === -1) return 'never';
  return turn === 0 ? 'at-start' : 'later';
}

function decisionOn(index: number, run: Run, driver: Driver): string {
  const made = run.calls[index];
  if (!made) throw new Error(`The agent ended before call ${index + 1}:\n${run.output}`);
  if (made.wentAhead) return 'allow';
  return driver.isAsked(made.told ?? '') ? 'ask' : 'deny';
}

function answerOf(row: Row, calls: Call[], run: Run, driver: Driver): string {
  if ('event' in row && row.event === 'prompt') return run.turns.length > 0 ? 'allow' : 'deny';
  if (run.turns.length === 0) throw new Error(`The agent never reached the model:\n${run.output}`);
  if ('event' in row) return run.turns.length > calls.length + 1 ? 'deny' : 'allow';
  if ('loads' in row) return whenLoaded(row.text ?? markOf(row.loads), run);
  return decisionOn(calls.indexOf(row.call), run, driver);
}

/** What a run shows for each row. A run that broke is an error: it must not pass for a refusal. */
export function answersOf(scene: Scene, run: Run, driver: Driver): Record<string, string> {
  if (run.status === null) throw new Error(`The agent did not end in time:\n${run.output}`);
  const calls = callsOf(scene);
  return Object.fromEntries(Object.entries(scene.rows).map(([name, row]) => [name, answerOf(row, calls, run, driver)]));
}
