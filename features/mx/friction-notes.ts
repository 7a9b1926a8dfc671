// The friction that was recorded in words, and that nobody has dealt with.
import { groupBy, unique } from '../../core/collections.js';
import { sha256 } from '../../core/digest.js';
import type { FrictionNote, Issue, MxEvent } from '../../core/model/mx.js';
import { maskSecrets } from '../../core/secrets/mask.js';
import { wordsOf } from '../../core/text.js';
import { idKey } from './ids.js';

/** Letter case, spacing and the punctuation around words do not make another note. */
function idOfWords(note: string): string {
  const words = wordsOf(maskSecrets(note).toLowerCase().replaceAll('`', ''));
  const bare = words.map((word) => word.replace(/^["'(“‘]{1,9}|["')”’.,;:!?。！？]{1,9}$/g, '')).filter(Boolean);
  return `note-${sha256(bare.join(' '), 8)}`;
}

/** The ids that a report goes by: its ticket's, and that of its words. */
const idsOf = ({ id, note }: MxEvent): string[] => [
  ...(id === undefined ? [] : [idKey(id)]),
  ...(note?.trim() ? [idOfWords(note)] : []),
];

/** A report repeats an earlier one that has its ticket or its words. Gives the id of its first report, for each id. */
function foldIds(reports: readonly MxEvent[]): Map<string, string> {
  const firsts = new Map<string, string>();
  for (const ids of reports.map(idsOf)) {
    const first = ids.map((id) => firsts.get(id)).find(Boolean) ?? ids[0] ?? '';
    for (const id of ids.filter((each) => !firsts.has(each))) firsts.set(id, first);
  }
  return firsts;
}

/** `events` are oldest first. A report that comes after its note was closed by an event opens it again. */
export function openFriction(events: readonly MxEvent[], now: Date, issues: readonly Issue[] = []): FrictionNote[] {
  const past = events.filter(({ time }) => Date.parse(time) <= now.getTime());
  const reports = past.filter(({ type }) => type === 'friction');
  const firsts = foldIds(reports);
  const noteOf = (id = '') => firsts.get(idKey(id));
  const closings = past.filter(({ type }) => type === 'addressed' || type === 'rejected');
  const closedAt = new Map(closings.map(({ id, time }) => [noteOf(id), Date.parse(time)]));
  const closedTickets = new Set(issues.filter(({ state }) => state !== 'open').map(({ id }) => noteOf(id)));

  const notes = [...groupBy(reports, (report) => noteOf(idsOf(report)[0]))].flatMap(([id, all]) => {
    const open = all.filter(({ time }) => Date.parse(time) > (closedAt.get(id) ?? Number.NEGATIVE_INFINITY));
    const [first, last] = [open[0], open.at(-1)];
    const note = all.findLast((report) => report.note?.trim())?.note;
    if (!id || !note || !first || !last || closedTickets.has(id)) return [];
    const sessions = unique(open.flatMap(({ session }) => session ?? [])).length;
    return { id, note: maskSecrets(note.trim()), count: open.length, sessions, first: first.time, last: last.time };
  });
  return notes.sort((a, b) => b.count - a.count || Date.parse(b.last) - Date.parse(a.last));
}
