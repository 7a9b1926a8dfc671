import ignore from 'ignore';
import type { Evidence } from '../model/evidence.js';
import type { SubmetricOutcome } from '../model/outcomes.js';
import type { Snapshot } from '../snapshot/types.js';
import type { RuleResult } from './judge.js';

export type PathTest = (path: string) => boolean;

export function ignoreTest(patterns: readonly string[]): PathTest {
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  return (path) => path !== '' && matcher.ignores(path);
}

/** Ignored files read as empty, so they earn nothing, and they still exist, so references to them stay live. */
export function withBlanks(snapshot: Snapshot, isIgnored: PathTest): Snapshot {
  const read: Snapshot['read'] = (path) => {
    const isBlank = isIgnored(path) || isIgnored(snapshot.resolve(path) ?? '');
    const content = snapshot.read(path);
    return isBlank && content !== undefined ? '' : content;
  };
  return { ...snapshot, read };
}

/**
 * The worse of what a rule found in the whole repository and without the ignored files.
 * Ignoring a file then takes its credit away, and never hides what it costs.
 */
export function worseOf(whole: RuleResult, blanked: RuleResult, isIgnored: PathTest): RuleResult {
  const isLower = (blanked.submetric?.level ?? Number.POSITIVE_INFINITY) < (whole.submetric?.level ?? 0);
  const isUnmet = whole.guardrail?.met === true && blanked.guardrail?.met === false;
  const isTie = whole.submetric !== undefined && blanked.submetric?.level === whole.submetric.level;
  const worse = isLower || isUnmet ? blanked : whole;
  const counts = (evidence: readonly Evidence[]) => evidence.some(({ path }) => !isIgnored(path ?? ''));
  const submetric: SubmetricOutcome | undefined = isTie ? blanked.submetric : worse.submetric;
  return {
    ...worse,
    submetric,
    signals: blanked.signals.filter(
      ([name, evidence]) => counts(evidence) && whole.signals.some(([other]) => other === name),
    ),
    liabilities: whole.liabilities,
    cited: [...whole.cited, ...blanked.cited],
  };
}
