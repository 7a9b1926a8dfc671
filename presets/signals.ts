import type { SignalDefinition, Standing } from '../core/model/policy.js';
import { hasExternalCi, hasMergeChecks } from './blockers.js';

function signal(id: string, message: string, holds: (standing: Standing) => boolean): SignalDefinition {
  return { id, check: (standing) => (holds(standing) ? { message } : undefined) };
}

export const SIGNALS: readonly SignalDefinition[] = [
  signal(
    'validation-not-observed',
    'Validation not observed: the checks were read, and no record shows them passing.',
    ({ isBelow, isObserved }) => !isBelow('3.1', 2) && !isObserved('fast-feedback'),
  ),
  signal(
    'enforcement-unverified',
    'Enforcement unverified: checks exist, and nothing shows that a merge must wait for them.',
    ({ has }) => (has('rule-checks') || has('merge-checks')) && !has('required-checks'),
  ),
  signal(
    'no-deterministic-guardrail',
    'No deterministic guardrail: no hook, permission rule or sandbox was found that can stop an agent.',
    ({ isBelow }) => isBelow('5.1', 3),
  ),
  signal(
    'merge-path-unresolved',
    'Merge path unresolved: no validation was found between a change and the base branch.',
    (standing) => !hasMergeChecks(standing),
  ),
  {
    id: 'unbounded-resource-exposure',
    check({ evidence }) {
      const [first] = evidence('unbounded-resource');
      return first && { message: `Unbounded resource exposure, in ${first.path}: ${first.summary}` };
    },
  },
  signal(
    'evidence-boundary',
    'Evidence boundary: part of what decides the levels was out of sight, so they may be too low.',
    (standing) => standing.isPartial || (hasExternalCi(standing) && !hasMergeChecks(standing)),
  ),
];
