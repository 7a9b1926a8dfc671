// What one change took away: a commit, or the work that is being checked.

import { unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { documentsWith } from '../../snapshot/documents.js';
import type { Git } from '../../snapshot/git.js';
import { type Revision, readTexts, revisionsSince } from '../../snapshot/revisions.js';
import type { Snapshot } from '../../snapshot/types.js';
import { createNameFinder, isCompoundName, namesIn, offsetsOf } from '../../syntax/names.js';
import { lineFinder, wordsOf } from '../../text.js';

/** Bytes of earlier text that are read for one change. */
const BUDGET = 16_000_000;

/** One file of a change. `after` is undefined when the change deletes it. */
export interface Edit {
  path: string;
  before: string;
  after?: string;
}

export interface NameRemoval {
  /** Undefined when it is the change at hand: what is uncommitted, or what a diff compares. */
  commit?: string;
  /** The line that stands in its place after the change. */
  location: Location;
  /** The name that took its place on a line that is otherwise the same. */
  successor?: string;
}

/** The commit that the change at hand starts from. A commit that is looked at alone has none. */
export const baseOf = ({ base, kind, revision }: Snapshot): string | undefined =>
  base ?? (kind === 'commit' ? undefined : revision);

/** The wanted files that the change at hand edits or deletes. It needs no history beyond its base. */
export function editsOf(snapshot: Snapshot, isWanted: (path: string) => boolean): Edit[] {
  const base = baseOf(snapshot);
  if (!snapshot.git || !base) return [];
  return readEdits(snapshot.git, revisionsSince(snapshot, base, isWanted), snapshot.read);
}

/** Each revision is a path, and the id of its earlier content. */
export function readEdits(
  git: Git,
  revisions: readonly Pick<Revision, 'path' | 'before'>[],
  read: Snapshot['read'],
): Edit[] {
  const ids = revisions.flatMap(({ before }) => before ?? []);
  const texts = readTexts(git, ids, BUDGET);
  return revisions.flatMap(({ path, before: id = '' }) => {
    const [before, after] = [texts.get(id), read(path)];
    return before === undefined || before === after || typeof after === 'object' ? [] : { path, before, after };
  });
}

/** Where the name at `offset` of the earlier text stood, and what it became. */
export function removalAt({ path, before, after }: Edit, name: string, offset: number): NameRemoval {
  const index = lineFinder(before)(offset) - 1;
  if (after === undefined) return { location: { path, line: index + 1 } };
  const [old, now] = [before.split('\n'), after.split('\n')];
  const line = old[index] ?? '';
  const column = offset - (before.lastIndexOf('\n', offset) + 1);
  const [start, end] = [line.slice(0, column), line.slice(column + name.length)];
  function wordIn(text: string): string {
    const word = text.startsWith(start) && text.endsWith(end) ? text.slice(column, text.length - end.length) : '';
    return /^\w+$/.test(word) ? word : '';
  }
  const isNew = (word: string) => word !== '' && offsetsOf(word, before).length === 0;

  const twins = now.flatMap((text, at) => {
    const word = wordIn(text);
    // Two unrelated definitions may open alike, so a rename must keep the next line too.
    const keepsBody = (old[index + 1] ?? '').replaceAll(name, word) === (now[at + 1] ?? '');
    return keepsBody && isNew(word) ? { location: { path, line: at + 1 }, successor: word } : [];
  });
  const [twin] = twins;
  // Several definitions of one shape that became one were merged, and not renamed.
  const isAlike = (text: string, at: number) =>
    wordIn(text) !== '' && wordsOf(old[at + 1]).join() === wordsOf(old[index + 1]).join();
  const lost = old.filter((text, at) => isAlike(text, at) && offsetsOf(wordIn(text), after).length === 0);
  if (twin && twins.length === 1 && lost.length <= 1) return twin;
  return { location: { path, line: placeOf(index, old, now) } };
}

/** Whether a document names something that the change at hand takes out of a file. It parses no document. */
export function dropsDocumentedName(snapshot: Snapshot): boolean {
  const edits = editsOf(snapshot, () => true);
  return snapshot.git !== undefined && documentsWith(snapshot.git, 'words', namesLostBy(edits))?.length !== 0;
}

/** The names that edits take out of code. One that stands in a new text has only moved. */
export function namesLostBy(edits: readonly Edit[], newTexts: readonly string[] = []): string[] {
  const dropped = edits.flatMap(({ before, after = '' }) => {
    const find = createNameFinder(new Set(unique(namesIn(before)).filter(isCompoundName)));
    const kept = find(after);
    return [...find(before)].filter((name) => !kept.has(name));
  });
  const moved = createNameFinder(new Set(dropped))(newTexts.join('\n'));
  return unique(dropped).filter((name) => !moved.has(name));
}

/** The line after the nearest earlier one that is still there, and there only once. */
function placeOf(index: number, old: readonly string[], now: readonly string[]): number {
  const isLandmark = (text: string) =>
    /\w/.test(text) && now.includes(text) && now.indexOf(text) === now.lastIndexOf(text);
  const landmark = old.slice(0, index).findLastIndex(isLandmark);
  let [from, to] = [landmark + 1, landmark === -1 ? 0 : now.indexOf(old[landmark] ?? '') + 1];
  while (from < index && old[from] === now[to]) [from, to] = [from + 1, to + 1];
  return Math.max(1, Math.min(to + 1, now.length - 1));
}
