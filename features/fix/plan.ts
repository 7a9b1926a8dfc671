import { groupBy, uniqueBy } from '../../core/collections.js';
import { ignoreTest } from '../../core/engine/ignore.js';
import { type ScanRequest, scan } from '../../core/engine/scan.js';
import type { RawFinding } from '../../core/model/outcomes.js';
import type { Fix } from '../../core/model/rule.js';
import { type FileChange, withChanges } from '../../core/snapshot/overlay.js';
import { Draft } from './draft.js';
import { Refusal } from './refusal.js';

type Fixable = RawFinding & { fix: Fix };

export interface FixPlan {
  changes: FileChange[];
  fixed: RawFinding[];
  /** The findings whose fix was not safe, each with a clause that says why. */
  refused: { finding: RawFinding; reason: string }[];
}

/** Only the findings of `rules` are fixed. */
type FixRequest = ScanRequest & Required<Pick<ScanRequest, 'rules'>>;

/** A finding that stands for many files fixes one of them in each pass. */
const MOST_PASSES = 200;

const keyOf = ({ fix }: Fixable): string => JSON.stringify(fix);

/**
 * Fixes and scans again, in memory, until nothing changes. A fix that leaves its finding in place would change the
 * files on every run, so the plan starts over without it.
 */
export async function planFixes(root: string, request: FixRequest): Promise<FixPlan> {
  const futile = new Set<string>();
  for (;;) {
    const result = await attempt(root, request, futile);
    if (!Array.isArray(result)) return result;
    for (const key of result) futile.add(key);
  }
}

/** Gives the plan, or else the fixes and rules that turned out to be futile. */
async function attempt(root: string, request: FixRequest, futile: ReadonlySet<string>): Promise<FixPlan | string[]> {
  const draft = new Draft(root, request.snapshot, ignoreTest(request.ignore ?? []));
  const fixed: Fixable[] = [];
  let rules = request.rules;
  for (let pass = 1; ; pass++) {
    const { findings } = await scan({ ...request, rules, snapshot: withChanges(request.snapshot, draft.changes) });
    const fixable = findings.filter((finding): finding is Fixable => finding.fix !== undefined);
    const applied = new Set(fixed.map(keyOf));
    const repeated = fixable.map(keyOf).filter((key) => applied.has(key));
    if (repeated.length > 0) return repeated;

    const { made, refused } = applyAll(draft, fixable, futile);
    if (made.length === 0 && rules === request.rules) return { changes: draft.changes, fixed, refused };
    if (made.length > 0 && pass > MOST_PASSES) return made.map(({ ruleId }) => ruleId);
    fixed.push(...made);
    // Only the rules that are still fixing run again, and all of them once those are done.
    const busy = made.map(({ ruleId }) => [ruleId, request.rules[ruleId] ?? {}]);
    rules = made.length > 0 ? Object.fromEntries(busy) : request.rules;
  }
}

/** Lines are replaced from the bottom up, so that the numbers of the others hold. Files move last. */
function inSafeOrder(fixable: readonly Fixable[]): Fixable[] {
  const lineOf = ({ fix }: Fixable) => (fix.kind === 'replace' ? fix.line : 0);
  const byKind = groupBy(uniqueBy(fixable, keyOf), ({ fix }) => fix.kind);
  const kinds: Fix['kind'][] = ['replace', 'append', 'executable', 'rename'];
  return kinds.flatMap((kind) => byKind.get(kind)?.sort((a, b) => lineOf(b) - lineOf(a)) ?? []);
}

function applyAll(draft: Draft, fixable: readonly Fixable[], futile: ReadonlySet<string>) {
  const made: Fixable[] = [];
  const refused: FixPlan['refused'] = [];
  for (const finding of inSafeOrder(fixable)) {
    try {
      if (futile.has(keyOf(finding)) || futile.has(finding.ruleId)) throw new Refusal('its fix does not resolve it');
      draft.apply(finding.fix);
      made.push(finding);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push({ finding, reason: error.message });
    }
  }
  return { made, refused };
}
