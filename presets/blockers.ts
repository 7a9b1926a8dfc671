import { type Blocker, defineBlocker, type Standing } from '../core/model/policy.js';
import { CAPABILITIES } from '../core/model/taxonomy.js';
import { CAPABILITY_IDS } from '../core/scoring/tally.js';
import { capitalized, listOf } from '../core/text.js';

const BLANK_CAPABILITY = 15;
const WEAK_ENVIRONMENT = 35;
const MANY_UNINSPECTED = 3;

/** Real checks in pre-merge CI, or required ones. */
export const hasMergeChecks = ({ has }: Standing): boolean => has('merge-checks') || has('required-checks');

export const hasExternalCi = ({ evidence }: Standing): boolean => evidence('external-ci').length > 0;

function uninspectedSurfaces(standing: Standing): string[] {
  const { has } = standing;
  const inspected = {
    tests: has('tests'),
    'rule checks': has('rule-checks'),
    'merge checks': hasMergeChecks(standing),
    'a security check': has('security-check'),
    'a release gate': !has('release-path') || has('release-gate'),
    'a migration gate': !has('migrations') || has('migration-gate'),
  };
  return Object.entries(inspected).flatMap(([surface, seen]) => (seen ? [] : surface));
}

const loopIncomplete = defineBlocker({
  id: 'loop-incomplete',
  cap: 1,
  check(standing) {
    if (standing.has('tests') || standing.has('security-check') || hasMergeChecks(standing)) return undefined;
    const message = 'No tests, security check or check before merging could be inspected.';
    return { message, evidence: standing.evidence('3.1', '5.2') };
  },
});

const noObservableValidation = defineBlocker({
  id: 'no-observable-validation',
  cap: 2,
  check: ({ isBelow, evidence }) =>
    isBelow('3.1', 2)
      ? { message: 'No automated check was found to reach a real tool or real tests.', evidence: evidence('commands') }
      : undefined,
});

const noTestSurface = defineBlocker({
  id: 'no-test-surface',
  cap: 2,
  check: ({ has, evidence }) =>
    has('tests') ? undefined : { message: 'No file with real tests was found.', evidence: evidence('commands') },
});

const disconnectedEvidence = defineBlocker({
  id: 'disconnected-evidence',
  cap: 2,
  check(standing) {
    const { has, evidence } = standing;
    if (!has('local-validation')) {
      const message = 'No command that a contributor can run was found to lead to a check.';
      return { message, evidence: evidence('rule-checks', 'merge-checks') };
    }
    if (has('rule-checks') || hasMergeChecks(standing)) return undefined;
    const message = 'Tests can be run, but no linter and no check before merging was found.';
    return { message, evidence: evidence('local-validation') };
  },
});

const declarationHeavy = defineBlocker({
  id: 'declaration-heavy',
  cap: 2,
  check(standing) {
    const surfaces = uninspectedSurfaces(standing);
    if (surfaces.length < MANY_UNINSPECTED) return undefined;
    const message = `Not found, or named without proof: ${listOf(surfaces, surfaces.length)}.`;
    if (!hasExternalCi(standing)) return { message, evidence: standing.evidence('release-path', 'migrations', '4.1') };
    return {
      cap: 3,
      message: `${message} CI is kept elsewhere, and may run them.`,
      evidence: standing.evidence('external-ci'),
    };
  },
});

const harnessIsland = defineBlocker({
  id: 'harness-island',
  cap: 2,
  check({ capability }) {
    const blank = CAPABILITY_IDS.filter((id) => capability(id) < BLANK_CAPABILITY).map((id) => CAPABILITIES[id]);
    return blank.length < 2
      ? undefined
      : { message: `${listOf(blank, blank.length)} are each below ${BLANK_CAPABILITY}.` };
  },
});

const validationIsland = defineBlocker({
  id: 'validation-island',
  cap: 2,
  check({ capability, isBelow, has, evidence }) {
    const isBare = capability('context-map') < BLANK_CAPABILITY && capability('environment') < WEAK_ENVIRONMENT;
    if (!isBare || !isBelow('5.1', 3)) return undefined;
    const lacking = 'little guidance, a weak environment and no guardrail';
    const message = has('pre-merge-ci') ? `CI stands alone, with ${lacking} around it.` : `An agent has ${lacking}.`;
    return { message, evidence: evidence('pre-merge-ci') };
  },
});

const noExecutionLoop = defineBlocker({
  id: 'no-execution-loop',
  cap: 3,
  check: ({ has, evidence }) =>
    has('guidance-command')
      ? undefined
      : { message: 'Guidance names no command that resolves.', evidence: evidence('1.1') },
});

const noAgentRoute = defineBlocker({
  id: 'no-agent-route',
  cap: 3,
  check: ({ isBelow, evidence }) =>
    isBelow('1.1', 4)
      ? {
          message: 'No short entrypoint tells an agent which deeper document to read, and when.',
          evidence: evidence('1.1'),
          repair: 'Take 1.1 to L4: keep the entrypoint short, and link two documents from it, each with its topic.',
        }
      : undefined,
});

const noReusableWorkflow = defineBlocker({
  id: 'no-reusable-workflow',
  cap: 3,
  check({ has, evidence }) {
    if (has('reusable-workflow')) return undefined;
    return {
      message: 'Guidance leads to no spec, plan, decision record, skill or agent command that names a real check.',
      evidence: evidence('reusable-workflow'),
      repair:
        'Write a recurring task down as a skill or in docs/plans/, with the command that checks it, and link to it.',
    };
  },
});

const GOVERNED_PATH = [
  { id: '5.1', level: 3, lack: 'no hook or permission rule was found to guard an agent' },
  { id: '5.2', level: 3, lack: 'nothing was found to check a change before it is merged' },
  { id: '4.2', level: 4, lack: 'no linter was found that can fail a proposed change' },
] as const;

const noGovernedPath = defineBlocker({
  id: 'no-governed-path',
  cap: 3,
  check(standing) {
    const { isBelow, evidence } = standing;
    const unmet = GOVERNED_PATH.filter(({ id, level }) => isBelow(id, level));
    if (unmet.length === 0) return undefined;
    const ids = unmet.map(({ id }) => id);
    const lacks = listOf(unmet.map(({ lack }) => lack));
    return { message: `${capitalized(lacks)}.${doubtAbout(ids, standing)}`, evidence: evidence(...ids) };
  },
});

const ungovernedRelease = defineBlocker({
  id: 'ungoverned-release',
  cap: 3,
  check(standing) {
    if (!standing.has('release-path') || hasMergeChecks(standing) || standing.has('security-check')) return undefined;
    const message = 'There is a release path, and neither checks before merging nor a security check were seen.';
    return { message, evidence: standing.evidence('release-path') };
  },
});

const unobservedLoop = defineBlocker({
  id: 'unobserved-loop',
  cap: 4,
  check({ isObserved }) {
    const unobserved = CAPABILITY_IDS.filter((id) => !isObserved(id)).map((id) => CAPABILITIES[id]);
    if (unobserved.length === 0) return undefined;
    const subject =
      unobserved.length === CAPABILITY_IDS.length ? 'any capability' : listOf(unobserved, unobserved.length);
    const repair = 'Give records with --run, --github, --junit or --transcripts.';
    return { message: `No record of real work was given for ${subject}.`, repair };
  },
});

function doubtAbout(submetrics: readonly string[], { mayBeHigher }: Standing): string {
  const partial = submetrics.filter(mayBeHigher);
  return partial.length > 0 ? ` Part of what decides ${listOf(partial)} is unknown, so this may be too harsh.` : '';
}

/** The blocker still holds when one of these submetrics is partial, and then it says so. */
function restingOn(blocker: Blocker, ...submetrics: string[]): Blocker {
  return {
    ...blocker,
    check(standing) {
      const verdict = blocker.check(standing);
      return verdict && { ...verdict, message: verdict.message + doubtAbout(submetrics, standing) };
    },
  };
}

export const BLOCKERS: readonly Blocker[] = [
  restingOn(loopIncomplete, '3.1', '4.1', '5.2'),
  restingOn(noObservableValidation, '3.1'),
  restingOn(noTestSurface, '3.1'),
  restingOn(disconnectedEvidence, '3.2', '4.1', '5.2'),
  restingOn(declarationHeavy, '3.1', '4.1', '4.2', '5.2'),
  harnessIsland,
  restingOn(validationIsland, '1.1', '2.1', '2.2', '5.1'),
  restingOn(noExecutionLoop, '1.1'),
  restingOn(noAgentRoute, '1.1'),
  restingOn(noReusableWorkflow, '1.1'),
  noGovernedPath,
  restingOn(ungovernedRelease, '4.1', '5.2'),
  unobservedLoop,
];
