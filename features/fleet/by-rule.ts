// The view by rule: a repository's findings are tallied where it is scanned, and the tallies are then turned around.
import { compareText, groupBy, unique, uniqueBy } from '../../core/collections.js';
import type { FleetRule, RepositoryRow, RuleTally, SharedFinding, Sighting } from '../../core/model/overview.js';
import type { Finding, Report } from '../../core/model/report.js';
import type { Severity } from '../../core/model/taxonomy.js';
import { sum } from '../../core/numbers.js';

const GRAVITY: Record<Severity, number> = { error: 0, warn: 1, info: 2 };

const gravestFirst = (a: { severity: Severity }, b: { severity: Severity }): number =>
  GRAVITY[a.severity] - GRAVITY[b.severity];

/** Where a finding stands in another repository's workflow, if it does. */
function sharedPart({ shared, message }: Finding): SharedFinding | undefined {
  return shared && { source: `${shared.repository}@${shared.ref}`, path: shared.path, line: shared.line, message };
}

const identityOf = ({ source, path, line, message }: SharedFinding): string =>
  JSON.stringify([source, path, line, message]);

function tallyOf(ruleId: string, severity: Severity, findings: readonly Finding[], isUndecided: boolean): RuleTally {
  const own = findings.filter((finding) => !sharedPart(finding));
  const shared = uniqueBy(
    findings.flatMap((finding) => sharedPart(finding) ?? []),
    identityOf,
  );
  const [first] = own;
  return {
    ruleId,
    severity: findings[0]?.severity ?? severity,
    count: own.length,
    ...(first && { first: { path: first.location.path, line: first.location.line, message: first.message } }),
    ...(shared.length > 0 && { shared }),
    ...(isUndecided && findings.length === 0 && { undecided: true }),
  };
}

export function talliesOf(
  { findings, suppressed }: Report,
  severities: Readonly<Record<string, Severity>>,
): RuleTally[] {
  const found = groupBy(findings.toSorted(gravestFirst), ({ ruleId }) => ruleId);
  const withheld = new Set(
    suppressed.flatMap(({ ruleId, by }) => (by === 'unknown' && severities[ruleId] ? ruleId : [])),
  );
  return unique([...found.keys(), ...withheld])
    .sort(compareText)
    .map((ruleId) => tallyOf(ruleId, severities[ruleId] ?? 'info', found.get(ruleId) ?? [], withheld.has(ruleId)));
}

type NamedTally = RuleTally & { repo: string };

function ruleOf(tallies: readonly [NamedTally, ...NamedTally[]]): FleetRule {
  const failing = tallies.filter(({ undecided }) => !undecided).sort(gravestFirst);
  const { ruleId, severity } = failing[0] ?? tallies[0];
  const sightings = failing.flatMap(({ repo, first }): Sighting[] => (first ? [{ repo, ...first }] : []));
  const uses = failing.flatMap(({ repo, shared = [] }) => shared.map((finding) => ({ repo, finding })));
  const shared = [...groupBy(uses, ({ finding }) => identityOf(finding)).values()]
    .map((group) => ({ ...group[0].finding, repos: group.map(({ repo }) => repo).sort(compareText) }))
    .sort((a, b) => b.repos.length - a.repos.length);
  return {
    ruleId,
    severity,
    repos: failing.map(({ repo }) => repo).sort(compareText),
    findings: sum(failing.map(({ count }) => count)) + shared.length,
    ...(sightings[0] && { example: sightings[0] }),
    shared,
    undecided: tallies.flatMap(({ repo, undecided }) => (undecided ? repo : [])),
  };
}

/** Undefined when a row was written before rows had tallies, since a short list would pass for the whole. */
export function rulesAcross(repos: readonly RepositoryRow[]): FleetRule[] | undefined {
  if (repos.some(({ error, rules }) => error === null && !rules)) return undefined;
  const tallies = repos.flatMap(({ name, rules = [] }) => rules.map((tally) => ({ ...tally, repo: name })));
  const isOpen = ({ repos }: FleetRule) => Number(repos.length === 0);
  return [...groupBy(tallies, ({ ruleId }) => ruleId).values()]
    .map(ruleOf)
    .sort(
      (a, b) =>
        isOpen(a) - isOpen(b) ||
        gravestFirst(a, b) ||
        b.repos.length - a.repos.length ||
        compareText(a.ruleId, b.ruleId),
    );
}
