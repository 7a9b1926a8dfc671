import { groupBy } from '../collections.js';
import type { RawFinding } from '../model/outcomes.js';

/**
 * Pairs the findings of two scans of one repository.
 * `existsAfter` lets a finding that only moved with its renamed file count as the same one.
 */
export function compareFindings<T extends RawFinding>(
  before: readonly T[],
  after: readonly T[],
  existsAfter: (path: string) => boolean,
): { added: T[]; kept: T[]; fixed: T[] } {
  const fingerprintsOf = (findings: readonly T[]) => new Set(findings.map(({ fingerprint }) => fingerprint));
  const [earlier, later] = [fingerprintsOf(before), fingerprintsOf(after)];
  const gone = before.filter(({ fingerprint }) => !later.has(fingerprint));
  const textOf = ({ ruleId, messageId, message, location }: T) =>
    [ruleId, messageId, message.replaceAll(location.path, '')].join('\n');
  const mayHaveMoved: Map<string, T[]> = groupBy(
    gone.filter(({ location }) => !existsAfter(location.path)),
    textOf,
  );

  const moved = new Set<T>();
  const added = new Set<T>();
  for (const finding of after.filter(({ fingerprint }) => !earlier.has(fingerprint))) {
    const twin = mayHaveMoved.get(textOf(finding))?.shift();
    if (twin) moved.add(twin);
    else added.add(finding);
  }
  return {
    added: [...added],
    kept: after.filter((finding) => !added.has(finding)),
    fixed: gone.filter((finding) => !moved.has(finding)),
  };
}
