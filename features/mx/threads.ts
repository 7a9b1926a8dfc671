import type { EvidenceSource } from '../../core/model/evidence.js';
import { type MxEvent, type MxPolicy, THREAD_EVENTS, type ThreadAction } from '../../core/model/mx.js';
import type { SessionRecord } from '../../core/model/observations.js';
import { idKey, markKey } from './ids.js';

/** What one session did with one thread. */
export interface ThreadMark {
  thread: string;
  session: string;
  /** `mentioned`: it only named the id. */
  action: ThreadAction | 'mentioned';
  time: number;
  source: EvidenceSource;
}

const TAG_ACTIONS = new Map<string, ThreadAction>([
  ['surfaced', 'surfaced'],
  ['deferred', 'deferred'],
  ['resumed', 'resumed'],
  ['addressed', 'addressed'],
  ['rejected-with-rationale', 'rejected'],
  ['rederived', 'rederived'],
]);

export const raises = ({ action }: Pick<ThreadMark, 'action'>): boolean =>
  action === 'surfaced' || action === 'deferred';

/** A transcript's tags have no time of their own: a thread is raised at its start, and taken up at its end. */
function loggedMarks(log: SessionRecord, frictionTags: ReadonlySet<string>): ThreadMark[] {
  const markOf = (id: string, action: ThreadMark['action']): ThreadMark => ({
    thread: idKey(id),
    session: log.id,
    action,
    time: Date.parse(raises({ action }) ? log.start : log.time),
    source: log.reader,
  });
  const tagged = log.tags.flatMap(({ tag, id }) => {
    const name = markKey(tag);
    return id === undefined
      ? []
      : markOf(id, TAG_ACTIONS.get(name) ?? (frictionTags.has(name) ? 'surfaced' : 'mentioned'));
  });
  return [...tagged, ...(log.mentions ?? []).map((id) => markOf(id, 'mentioned'))];
}

export function threadMarks(
  logs: readonly SessionRecord[],
  events: readonly MxEvent[],
  policy: MxPolicy,
): ThreadMark[] {
  const frictionTags = new Set(policy.frictionTags.map(markKey));
  const recorded = events.flatMap(({ type, id, session, time }): ThreadMark[] => {
    const action = THREAD_EVENTS.find((name) => name === type);
    if (!action || id === undefined || session === undefined) return [];
    return [{ thread: idKey(id), session, action, time: Date.parse(time), source: 'attested' }];
  });
  return [...logs.flatMap((log) => loggedMarks(log, frictionTags)), ...recorded];
}
