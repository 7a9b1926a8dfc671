import { unique } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import type { Diagnostic } from '../../core/model/evidence.js';
import type { Report } from '../../core/model/report.js';
import { FETCH_IN_FULL } from '../../core/snapshot/listing.js';
import { listOf } from '../../core/text.js';
import type { Trees } from './sides.js';
import { differs } from './trees.js';

const pathsOf = ({ diagnostics }: Report, wanted: Diagnostic['kind']): string[] =>
  diagnostics.filter(({ kind, path }) => kind === wanted && path !== '.').map(({ path }) => path);

const quoted = (paths: readonly string[]): string => listOf(paths.map((path) => `\`${path}\``));

/** What a partial clone lacks on both sides alike moves nothing. A file that the change touches could hide a drop. */
function leftOut({ base, head }: Trees, before: Report, after: Report): string[] {
  const paths = unique([...pathsOf(before, 'unseen'), ...pathsOf(after, 'unseen')]);
  const touched = paths.filter(
    (path) => base.entries.get(path)?.objectId !== head.entries.get(path)?.objectId || differs(base, head, path),
  );
  if (touched.length > 0) {
    throw new UsageError(`This partial clone lacks one side of ${quoted(touched)}. Run: ${FETCH_IN_FULL}`);
  }
  return paths.length > 0 ? [`This clone lacks ${quoted(paths)} on both sides, so both may score too low.`] : [];
}

/** What the comparison could not see, and the levels that the ratchet skipped for it. */
export function blindSpots(trees: Trees, before: Report, after: Report): string[] {
  const unreadBefore = pathsOf(before, 'unreadable');
  const unread = pathsOf(after, 'unreadable').filter((path) => !unreadBefore.includes(path));
  const skipped = (after.baseline?.skipped ?? []).map(({ id, from, to }) => `${id} (L${from} to L${to})`);
  return [
    ...leftOut(trees, before, after),
    ...(unread.length > 0 ? [`The change brings ${quoted(unread)}, which cannot be read, and earns nothing.`] : []),
    ...(skipped.length > 0 ? [`The ratchet skips ${skipped.join(', ')}, as this checkout is not whole.`] : []),
  ];
}
