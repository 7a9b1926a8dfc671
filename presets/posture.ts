import type { Policy, Standing } from '../core/model/policy.js';
import { hasExternalCi, hasMergeChecks } from './blockers.js';

/** Pinned dependencies, tests and rule checks before merging, and a security check or a gated release. */
function isStrongConventionalHarness(standing: Standing): boolean {
  const { has, isBelow } = standing;
  const isAssured = has('security-check') || has('release-gate');
  return hasMergeChecks(standing) && isAssured && !isBelow('2.1', 3) && !isBelow('3.1', 3) && !isBelow('4.2', 4);
}

/** The most limiting description that is true comes first, so that strengths never hide a blocker. */
const describe: Policy['posture'] = (standing, { level, blockers }) => {
  if (blockers.has('loop-incomplete')) return 'Low readiness: the delivery loop is incomplete';
  if (blockers.has('no-test-surface')) {
    return standing.has('commands') ? 'Command-rich, but not feedback-ready' : 'Assisted work, with unproven feedback';
  }
  if (blockers.has('declaration-heavy') && hasExternalCi(standing)) return 'An evidence-limited conventional harness';
  if (blockers.has('validation-island') && standing.has('pre-merge-ci')) return 'A conventional validation island';
  if (blockers.has('harness-island') || blockers.has('validation-island')) return 'A narrow harness island';
  if (blockers.has('declaration-heavy')) return 'Declaration-heavy: several key checks are absent or unverified';
  if (level <= 2) return 'Assisted work, with a thin harness';
  if (level === 5) return 'Closed-loop agent delivery, shown by records';
  if (level === 4) return 'Governed agent delivery, with a loop that is not yet closed';
  if (blockers.has('ungoverned-release')) return 'A working harness, but not governed delivery';

  const harness = isStrongConventionalHarness(standing)
    ? 'A strong conventional harness'
    : 'A partial engineering harness';
  if (!standing.has('agent-routing') || blockers.has('no-execution-loop'))
    return `${harness} with an agent-readability gap`;
  if (standing.isBelow('1.1', 3)) return `${harness} whose agent entrypoint needs tending`;
  if (blockers.has('no-governed-path')) return `${harness} that agents can read, short of governed delivery`;
  return `${harness} that agents can read and are guarded in`;
};

/** The levels that a posture speaks of, each with the level from which more would change nothing in it. */
const SPOKEN_OF = [
  ['1.1', 3],
  ['3.1', 3],
  ['4.2', 4],
  ['5.1', 3],
  ['5.2', 3],
] as const;

export const posture: Policy['posture'] = (standing, ladder) => {
  const isUnsure = SPOKEN_OF.some(([id, enough]) => standing.isBelow(id, enough) && standing.mayBeHigher(id));
  return describe(standing, ladder) + (isUnsure ? ', as far as could be read' : '');
};
