import { noReads, type Reads } from './files/files.js';
import type { SubjectFacts } from './subjects.js';
import type { Unread } from './unknown/unread.js';

export type Subject = keyof SubjectFacts;

/** What one reader or rule touched. */
export interface Trail {
  subject?: Subject;
  reads: Reads;
  unseen: Set<string>;
  uses: Set<Trail>;
  /** For a fact that may outlive an edit: the length of its trail when its reader returned. */
  settledAt?: number;
}

export const newTrail = (subject?: Subject): Trail => ({
  subject,
  reads: noReads(),
  unseen: new Set(),
  uses: new Set(),
});

const lengthOf = ({ reads, uses }: Trail): number => reads.opened.size + uses.size;

export function settle(trail: Trail): void {
  trail.settledAt = lengthOf(trail);
}

/**
 * Whether reading the fact anew would give the same, and leave the same behind. One that opened more on demand fails,
 * since the new text may not demand that. So does one that met a faulty file, whose diagnostic would be lost.
 */
export function isUnaffected(trail: Trail, isEdited: (path: string) => boolean): boolean {
  const { reads, unseen, uses, settledAt } = trail;
  if (settledAt !== lengthOf(trail) || unseen.size > 0) return false;
  return ![...reads.opened, ...reads.peeked].some(isEdited) && [...uses].every((used) => isUnaffected(used, isEdited));
}

export function unreadBehind(start: Trail): Unread[] {
  const reached = new Set([start]);
  for (const trail of reached) {
    for (const used of trail.uses) reached.add(used);
  }
  return [...reached].flatMap(({ subject, unseen }) => [...unseen].map((path) => ({ path, subject })));
}
