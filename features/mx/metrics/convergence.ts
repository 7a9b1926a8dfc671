import { uniqueBy } from '../../../core/collections.js';
import type { EvidenceSource } from '../../../core/model/evidence.js';
import { type ConvergenceMetric, type MxEvent, VERDICTS, type Verdict } from '../../../core/model/mx.js';
import type { PullRequestRecord } from '../../../core/model/observations.js';
import { countOf } from '../../../core/text.js';
import type { Families } from '../families.js';
import { idKey } from '../ids.js';
import { isIn, type Window } from '../window.js';
import { rateOf, sourcesOf } from './rate.js';

/** A pull request in any state. */
export type ReviewedChange = Pick<PullRequestRecord, 'number' | 'author' | 'agents' | 'reviews' | 'time' | 'reader'>;

interface Judgement {
  change?: string;
  /** Families. Several agents can have worked on one change. */
  authors: readonly string[];
  reviewer?: string;
  verdict: Verdict;
  time: string;
  source: EvidenceSource;
}

/** `others` are the verdicts that were read and do not count. Where there are any, a source is not what lacks. */
function whatIsMissing(others: number): string {
  const cause =
    others > 0
      ? `the window has ${countOf(others, 'verdict')}, but none between known families that differ`
      : 'give --github, or run `fluency-lint mx record review`';
  const hint = 'The configuration’s key mx.families names the family of an account.';
  return `Reviews between two model families: ${cause}. ${hint}`;
}

function hostedJudgements(change: ReviewedChange, { ofAccount }: Families): Judgement[] {
  const authors = [change.author ?? '', ...change.agents].flatMap((name) => ofAccount(name) ?? []);
  return change.reviews.flatMap(({ author = '', agent = '', state, time = change.time }) => {
    const verdict = VERDICTS.find((name) => name === state);
    const reviewer = ofAccount(author) ?? ofAccount(agent);
    return verdict ? { change: idKey(change.number), authors, reviewer, verdict, time, source: change.reader } : [];
  });
}

function recordedJudgements(event: MxEvent, { ofNamed }: Families): Judgement[] {
  const { type, id, author = '', reviewer = '', verdict, time } = event;
  if (type !== 'review' || !verdict) return [];
  const authors = [author].flatMap((name) => ofNamed(name) ?? []);
  return [{ change: id && idKey(id), authors, reviewer: ofNamed(reviewer), verdict, time, source: 'attested' }];
}

const keyOf = ({ change, reviewer, verdict }: Judgement): string => [change, reviewer, verdict].join('\0');

const isKnown = ({ authors, reviewer }: Judgement): boolean => authors.length > 0 && reviewer !== undefined;

/** Of the verdicts that one model family gave on another's work, the share that approved. */
export function convergence(
  { changes, events }: { changes: readonly ReviewedChange[]; events: readonly MxEvent[] },
  window: Window,
  families: Families,
): ConvergenceMetric {
  const hosted = uniqueBy(changes, ({ number }) => number).flatMap((change) => hostedJudgements(change, families));
  const shown = new Set(hosted.filter(isKnown).map(keyOf));
  const recorded = events.flatMap((event) => recordedJudgements(event, families));
  const all = [...hosted, ...recorded.filter((it) => !shown.has(keyOf(it)))].filter(({ time }) => isIn(window, time));

  const known = all.filter(isKnown);
  const cross = known.filter(({ authors, reviewer = '' }) => !authors.includes(reviewer));
  const approved = cross.filter(({ verdict }) => verdict === 'approved').length;
  return {
    window: window.label,
    approvedCrossFamily: approved,
    requestChangesCrossFamily: cross.length - approved,
    rate: rateOf(approved, cross.length),
    sampleSize: cross.length,
    sameFamily: known.length - cross.length,
    unknownFamily: all.length - known.length,
    sources: sourcesOf(cross),
    ...(cross.length === 0 && { missing: whatIsMissing(all.length) }),
  };
}
