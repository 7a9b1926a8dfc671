// The words and the history of the line that makes a claim.

import {
  type Block,
  CLAIM_WORDING,
  defineAnalysis,
  type Evidence,
  type Facts,
  type GuidanceDocument,
  memoize,
  type NameRemoval,
  SENTENCE_END,
} from '../../../../core/unstable.js';
import type { Claim } from './types.js';

const NEAR = 160;
const PASSAGE = 30;
const SHORT_ID = 7;

/** A claim at an offset in the text of its block. */
export interface PlacedClaim extends Claim {
  block: Block;
  offset: number;
}

export function placeClaim(path: string, block: Block, offset: number, text: string): PlacedClaim {
  const line = block.line + block.text.slice(0, offset).split('\n').length - 1;
  return { text, location: { path, line }, block, offset };
}

/** Its sentence on each side of it, with the content of code spans left out. */
export function wordsAround({ block, offset, text }: PlacedClaim): { before: string; after: string } {
  const prose = block.kind === 'code' ? block.text : block.text.replace(/`[^`]*`/g, (span) => '`'.repeat(span.length));
  const tidy = (part = '') => part.replace(/`+/g, '`').replace(/\s+/g, ' ');
  const end = offset + text.length;
  return {
    before: tidy(prose.slice(0, offset).split(SENTENCE_END).at(-1)).slice(-NEAR),
    after: tidy(prose.slice(end).split(SENTENCE_END, 1)[0]).slice(0, NEAR),
  };
}

/** The text knows that the thing is gone, or forbids it. */
export function isDisowned(claim: PlacedClaim): boolean {
  const { before, after } = wordsAround(claim);
  const { past, refusal, pastHeading } = CLAIM_WORDING;
  const headings = [...claim.block.section.slice(1), ...claim.block.section.slice(-1)];
  const isPast = past.test(`${before} ${after} ${claim.block.header?.join(' ') ?? ''}`);
  return isPast || refusal.test(before) || headings.some((heading) => pastHeading.test(heading));
}

export function isExample(claim: PlacedClaim): boolean {
  const { section, header = [], text } = claim.block;
  const column = header[text.slice(0, claim.offset).split(' | ').length - 1];
  const { example, exampleHeading } = CLAIM_WORDING;
  return example.test(wordsAround(claim).before) || exampleHeading.test(`${section.at(-1)} ${column}`);
}

const squeezed = (words: string) => words.replace(/[\s*_]+/g, '');

/** A document may make thousands of claims. */
const textsOf = defineAnalysis('claim-texts', ({ files }) => ({
  linesOf: memoize((path: string) => files.text(path)?.split('\n') ?? []),
  squeezedWhole: memoize(squeezed),
}));

/**
 * Whether the words speak of the thing as it was before the removal. Those that were written with it or after it may
 * be about it, in a language that holds nothing back. They count only where they can be read, and call the thing.
 */
export function missesRemoval({ commit }: Pick<NameRemoval, 'commit'>, claim: PlacedClaim, facts: Facts): boolean {
  const { text, location, block, offset } = claim;
  const earlier = facts.past.textBefore(commit, location.path);
  const isEnglish = CLAIM_WORDING.isEnglish.test(block.text);
  if (earlier === undefined) return isEnglish;
  const { linesOf, squeezedWhole } = textsOf(facts);
  const line = linesOf(location.path)[location.line - 1] ?? '';
  const start = Math.max(0, line.indexOf(text));
  const passage = line.slice(Math.max(0, start - PASSAGE), start + text.length + PASSAGE);
  return squeezedWhole(earlier).includes(squeezed(passage)) || (isEnglish && block.text[offset + text.length] === '(');
}

/** "commit 1a2b3c4", or "this change". */
export const nameOfChange = ({ commit }: Pick<NameRemoval, 'commit'>): string =>
  commit ? `commit ${commit.slice(0, SHORT_ID)}` : 'this change';

/** Only the change at hand has a line that the reader can open. */
export function citeRemoval(removal: NameRemoval, name: string): Evidence {
  const { commit, location } = removal;
  const summary = `\`${name}\` was in ${location.path} until ${nameOfChange(removal)}.`;
  return { grade: 'observed', source: 'git', ...(commit ? {} : location), summary, chain: [] };
}

/** A skill or a command may be written for any project, so only its history ties what it says to this one. */
export const speaksOfProject = ({ kind }: GuidanceDocument): boolean => kind !== 'skill' && kind !== 'agent-command';
