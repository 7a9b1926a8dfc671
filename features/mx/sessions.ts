import { compareText, groupBy } from '../../core/collections.js';
import type { EvidenceSource } from '../../core/model/evidence.js';
import type { MxEvent } from '../../core/model/mx.js';
import type { SessionRecord } from '../../core/model/observations.js';
import type { Window } from './window.js';

/** One run of a coding agent, from its transcript and the events that name it. */
export interface Session {
  id: string;
  start: number;
  end: number;
  /** The bracket tags that it wrote. */
  tags: readonly string[];
  source: EvidenceSource;
}

/** The sessions that were active in the window, oldest first. */
export function sessionsIn(window: Window, logs: readonly SessionRecord[], events: readonly MxEvent[]): Session[] {
  const logged = logs.map(
    ({ id, start, time, tags, reader }): Session => ({
      id,
      start: Date.parse(start),
      end: Date.parse(time),
      tags: tags.map(({ tag }) => tag),
      source: reader,
    }),
  );
  const recorded = events.flatMap(({ session: id, time }): Session[] =>
    id === undefined ? [] : [{ id, start: Date.parse(time), end: Date.parse(time), tags: [], source: 'attested' }],
  );
  const parts = [...logged, ...recorded].filter(({ start }) => start <= window.to);
  return [...groupBy(parts, ({ id }) => id).values()]
    .map((same) => ({
      ...same[0],
      start: same.reduce((first, { start }) => Math.min(first, start), same[0].start),
      end: same.reduce((last, { end }) => Math.max(last, end), same[0].end),
      tags: same.flatMap(({ tags }) => tags),
    }))
    .filter(({ end }) => end > window.from)
    .sort((a, b) => a.start - b.start || compareText(a.id, b.id));
}
