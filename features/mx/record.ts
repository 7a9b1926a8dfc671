import { randomBytes } from 'node:crypto';
import type { MxEvent } from '../../core/model/mx.js';
import { maskSecrets } from '../../core/secrets/mask.js';
import { openStore } from './storage/store.js';

/** Stores an event in the repository at `root`, and gives the path of its file. */
export function recordEvent(root: string, fields: Omit<MxEvent, 'time'>, now = new Date()): string {
  const { type, session, id, author, reviewer, verdict, note } = fields;
  const event = {
    type,
    time: now.toISOString(),
    session,
    id,
    author,
    reviewer,
    verdict,
    note: note && maskSecrets(note),
  };
  return openStore(root).add('events', event, randomBytes(6).toString('hex')).path;
}
