import type { Policy } from '../core/model/policy.js';
import { hasMergeChecks } from './blockers.js';

/**
 * Tests, and CI that runs them, come before any wording. Overviews of folders and modules come last: studies find
 * that exact commands and prohibitions change what agents do, and that overviews do not.
 */
export const urgency: Policy['urgency'] = ([id, level], standing) => {
  if (id === '3.1' && (!standing.has('tests') || standing.isBelow('3.1', 2))) return 3;
  if (id === '5.2' && level === 3) return 2;
  if (id === '4.2' && !hasMergeChecks(standing)) return 1;
  return id === '1.2' && level !== 4 ? -1 : 0;
};
