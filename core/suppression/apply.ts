import { groupBy } from '../collections.js';
import type { RawFinding, SuppressedFinding } from '../model/outcomes.js';
import type { Suppression } from '../model/rule.js';
import type { Directive } from './directives.js';

interface RuleIds {
  known: ReadonlySet<string>;
  ran: ReadonlySet<string>;
}

export function applyDirectives(
  findings: readonly RawFinding[],
  directives: readonly Directive[],
  { known, ran }: RuleIds,
  honours: (directive: Directive) => boolean = () => true,
): { kept: RawFinding[]; suppressed: SuppressedFinding[]; suppressions: Suppression[] } {
  const honoured = new Set(directives.filter(honours));
  // Those that are honoured come first, so that no other one hides them.
  const byPath = groupBy(new Set([...honoured, ...directives]), ({ location }) => location.path);
  const used = new Set<Directive>();
  const kept: RawFinding[] = [];
  const suppressed: SuppressedFinding[] = [];
  for (const finding of findings) {
    const directive = byPath.get(finding.location.path)?.find((candidate) => covers(candidate, finding));
    if (directive) used.add(directive);
    const { ruleId, location, fingerprint } = finding;
    const reason = directive && honoured.has(directive) ? directive.reason : undefined;
    if (reason) suppressed.push({ ruleId, location, fingerprint, by: 'comment', reason });
    else kept.push(finding);
  }

  const suppressions = directives.map((directive) => {
    const { location, ruleIds, reason } = directive;
    // Under a narrower preset, a comment for a rule that did not run is not known to be unused.
    const hadItsChance = (ruleIds.length > 0 ? ruleIds : [...known]).every((id) => ran.has(id));
    return {
      location,
      ruleIds,
      reason,
      unknown: ruleIds.filter((id) => !known.has(id)),
      unused: hadItsChance && !used.has(directive),
    };
  });
  return { kept, suppressed, suppressions };
}

function covers({ ruleIds, lines: [first, last], enabled }: Directive, { ruleId, location }: RawFinding): boolean {
  const isInRange = location.line >= first && location.line <= (enabled.get(ruleId) ?? last);
  return isInRange && (ruleIds.length === 0 || ruleIds.includes(ruleId));
}
