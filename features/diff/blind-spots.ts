import type { Diagnostic } from '../../core/model/evidence.js';
import type { Report } from '../../core/model/report.js';
import { listOf } from '../../core/text.js';

const pathsOf = ({ diagnostics }: Report, wanted: Diagnostic['kind']): string[] =>
  diagnostics.filter(({ kind, path }) => kind === wanted && path !== '.').map(({ path }) => `\`${path}\``);

/** A sparse checkout or a partial clone hides files from one side only, which would pass for a change. */
function leftOut(side: string, report: Report): string[] {
  const paths = pathsOf(report, 'unseen');
  return paths.length > 0 ? [`This clone lacks the ${side}’s ${listOf(paths)}, so that side may score too low.`] : [];
}

/** What the comparison could not see, and the levels that the ratchet skipped for it. */
export function blindSpots(before: Report, after: Report): string[] {
  const unreadBefore = pathsOf(before, 'unreadable');
  const unread = pathsOf(after, 'unreadable').filter((path) => !unreadBefore.includes(path));
  const skipped = (after.baseline?.skipped ?? []).map(({ id, from, to }) => `${id} (L${from} to L${to})`);
  return [
    ...leftOut('base', before),
    ...leftOut('head', after),
    ...(unread.length > 0 ? [`The change brings ${listOf(unread)}, which cannot be read, and earns nothing.`] : []),
    ...(skipped.length > 0 ? [`The ratchet skips ${skipped.join(', ')}, as this checkout is not whole.`] : []),
  ];
}
