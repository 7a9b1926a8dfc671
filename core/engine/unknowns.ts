// Found, absent or unknown: what becomes of a level or a finding when something could not be seen.
import { uniqueBy } from '../collections.js';
import type { FactStore, FactView } from '../facts/store.js';
import { cite, type Diagnostic } from '../model/evidence.js';
import type { RawFinding, SuppressedFinding } from '../model/outcomes.js';
import type { SubmetricInfo } from '../model/rule.js';
import type { Level } from '../model/taxonomy.js';
import type { Unknown } from '../model/unknown.js';
import { SHALLOW_CLONE } from '../snapshot/boundary.js';
import type { Claim } from './run-rule.js';
import { diagnosticHere } from './shared-places.js';

const MOST_REASONS = 3;

/** What could hold the next level that files can give. */
export function unknownsAbove(level: Level, { observed = [], searches }: SubmetricInfo, view: FactView): Unknown[] {
  const higher = ([2, 3, 4, 5] as const).filter((next) => next > level && !observed.includes(next));
  if (!searches) return higher.length > 0 ? view.unknowns() : [];
  const [search] = higher.flatMap((next) => searches[next] ?? []);
  return search ? view.unknowns(search) : [];
}

/** What is named as the thing, and cannot be opened, is declared. */
export const declaredBy = (unknowns: readonly Unknown[]): Claim => ({
  level: 2,
  evidence: unknowns.filter(({ isNamed }) => isNamed).map((unknown) => cite(unknown, unknown.message, 'declared')),
});

export function reasonsOf(unknowns: readonly Unknown[]): string[] {
  const rest = unknowns.length - MOST_REASONS;
  return [...unknowns.slice(0, MOST_REASONS).map(({ message }) => message), ...(rest > 0 ? [`And ${rest} more.`] : [])];
}

export const withhold = ({ ruleId, location, fingerprint }: RawFinding): SuppressedFinding => ({
  ruleId,
  location,
  fingerprint,
  by: 'unknown',
});

/** Those with no remedy are unread files, which the facts report themselves. */
function diagnosticsAbout(unknowns: readonly Unknown[]): Diagnostic[] {
  return uniqueBy(unknowns, ({ message }) => message).flatMap(({ location, message, remedy }) =>
    remedy === undefined ? [] : { kind: 'unknown', ...location, message: `${message} ${remedy}`, remedy },
  );
}

/** Adds what the rules could not check to the one diagnostic that says that the clone is shallow. */
function withUnchecked(diagnostics: readonly Diagnostic[], unchecked: readonly string[]): Diagnostic[] {
  const message = `${SHALLOW_CLONE} Not checked for that reason: ${unchecked.join('; ')}.`;
  return diagnostics.map((item) =>
    item.message === SHALLOW_CLONE && unchecked.length > 0 ? { ...item, message } : item,
  );
}

/** All that was not read or not understood. A call whose source is reported is not reported again as unknown. */
export function diagnosticsOf(
  store: FactStore,
  results: readonly { unchecked: readonly string[]; unknowns: readonly Unknown[] }[],
): Diagnostic[] {
  const { files } = store.view().facts;
  const ofSources = files.shared.diagnostics();
  const isNew = ({ path, line }: Diagnostic) => !ofSources.some((other) => other.path === path && other.line === line);
  const unchecked = results.flatMap((result) => result.unchecked);
  const unknown = diagnosticsAbout(results.flatMap(({ unknowns }) => unknowns)).filter(isNew);
  return [...withUnchecked(store.diagnostics(), unchecked), ...unknown].map((each) => diagnosticHere(each, files));
}
