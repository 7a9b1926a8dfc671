import { stemOf } from '../../catalog/languages/english/stems.js';
import { VAGUE_STEMS } from '../../catalog/languages/english/tasks.js';
import { sum } from '../../numbers.js';
import type { Query } from './query.js';
import type { Fields } from './signals.js';

/** What a word proves by where a file has it. One in a name is enough, but one in a comment may be chance. */
const PROOF: readonly [keyof Fields, number][] = [
  ['name', 1],
  ['definitions', 1],
  ['folder', 0.5],
  ['content', 0.25],
];
const VAGUE_SHARE = 0.1;
const MOST_TRIED = 3;

/** With this much proof, a task is grounded however many other words it has. */
const AMPLE_PROOF = 5;

/**
 * From 0 to 1. It is high when the task's telling words meet in one of the `leaders`, which are the numbers of the
 * first files, and those have most of the `chance`.
 */
export function groundingOf({ terms }: Query, fields: Fields, leaders: readonly number[], chance: number): number {
  const { holders, scores } = fields.content;
  const tellingness = terms.map(({ kind, text }, term) => {
    // Most pairs of characters span two words, so one that no file has is no unknown word.
    if (kind === 'generic' || kind === 'pair' || (kind === 'fragment' && !holders[term])) return 0;
    const shareOfOthers = Math.max(0, (holders[term] ?? 0) - 1) / scores.length;
    return (1 - shareOfOthers ** 2) * (VAGUE_STEMS.has(stemOf(text)) ? VAGUE_SHARE : 1);
  });
  function groundingIn(file: number): number {
    const proofs = terms.map((_, term) => PROOF.find(([field]) => fields[field].counts[file]?.[term])?.[1] ?? 0);
    const proof = sum(tellingness.map((worth, term) => worth * (proofs[term] ?? 0)));
    if (proof === 0) return 0;
    const covered = sum(tellingness.filter((_, term) => proofs[term])) / sum(tellingness);
    return Math.min(1, proof) * Math.min(1, Math.max(covered, proof / AMPLE_PROOF));
  }
  return Math.max(...leaders.slice(0, MOST_TRIED).map(groundingIn)) * Math.sqrt(chance);
}
