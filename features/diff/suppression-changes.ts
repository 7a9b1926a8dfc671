import { memoize, once } from '../../core/collections.js';
import type { SettingsChange } from '../../core/model/diff.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { type Directive, readDirectives } from '../../core/suppression/directives.js';
import { excerpt, listOf } from '../../core/text.js';
import type { Trees } from './sides.js';

/** Tells the suppression comments that a change brings from those that the base had. */
interface SuppressionWatch {
  /** For the scan of the base. It honours every comment. */
  onBase(directive: Directive): boolean;
  /** For the scan of the head, which comes second. It honours only the comments that the base had. */
  onHead(directive: Directive): boolean;
  changes(): SettingsChange[];
}

export function watchSuppressions({ base, head }: Trees): SuppressionWatch {
  const paths = { base: new Set<string>(), head: new Set<string>() };
  const inBase = memoize((path: string) => signedDirectives(base, path));
  const inHead = memoize((path: string) => signedDirectives(head, path));
  const matched = new Set<Directive>();
  // A comment may have moved with its renamed file.
  const orphans = once(() => [...paths.base].filter((path) => !head.entries.has(path)).flatMap(inBase));

  const addedTo = memoize((path: string): Directive[] => {
    const earlier = base.entries.has(path) ? inBase(path) : orphans();
    return inHead(path).flatMap(({ directive, signature }) => {
      const twin = earlier.find((other) => other.signature === signature && !matched.has(other.directive));
      if (twin) matched.add(twin.directive);
      return twin ? [] : directive;
    });
  });

  function changes(): SettingsChange[] {
    const surviving = [...paths.base].filter((path) => head.entries.has(path));
    const added = [...new Set([...paths.head, ...surviving])].sort().flatMap(addedTo);
    const removed = surviving.flatMap(inBase).filter(({ directive }) => !matched.has(directive));
    return [
      ...added.map((it) => describe(it, 'is new or covers something new, and counts only after the merge')),
      ...removed
        .filter(({ directive }) => !added.some((other) => isSameComment(directive, other)))
        .map(({ directive }) => describe(directive, 'is removed')),
    ];
  }

  return {
    onBase({ location }) {
      paths.base.add(location.path);
      return true;
    },
    onHead({ location }) {
      paths.head.add(location.path);
      return !addedTo(location.path).some((added) => added.location.line === location.line);
    },
    changes,
  };
}

/** A comment is the same while it names the same rules, and covers the same line or a range of the same kind. */
function signedDirectives(tree: Snapshot, path: string): { directive: Directive; signature: string }[] {
  const text = tree.read(path);
  if (typeof text !== 'string') return [];
  const lines = text.split('\n');
  return readDirectives(path, text).map((directive) => {
    const [first, last] = directive.lines;
    const reach = first === last ? lines[first - 1]?.trim() : last === lines.length;
    const { ruleIds, reason, enabled } = directive;
    const endedEarly = [...enabled].flatMap(([id, line]) => (line < last ? id : []));
    return { directive, signature: JSON.stringify([ruleIds, reason !== undefined, reach, endedEarly]) };
  });
}

const isSameComment = (a: Directive, b: Directive): boolean =>
  a.location.path === b.location.path && a.ruleIds.join() === b.ruleIds.join() && a.reason === b.reason;

function describe({ location, ruleIds, reason }: Directive, what: string): SettingsChange {
  const rules = ruleIds.length > 0 ? listOf(ruleIds.map((id) => `\`${excerpt(id)}\``)) : 'every rule';
  const why = reason ? ` Its reason: ${excerpt(reason, 200)}` : '';
  return { kind: 'suppression', ...location, message: `A comment that silences ${rules} ${what}.${why}` };
}
