import { isRecorded } from '../model/evidence.js';
import type { Outcomes } from '../model/outcomes.js';
import type { Policy, Standing } from '../model/policy.js';
import type { CapabilityId } from '../model/taxonomy.js';
import { meanPoints } from './arithmetic.js';

export function standingOf({ submetrics, signals }: Outcomes, policy: Policy): Standing {
  const byId = new Map(submetrics.map((submetric) => [submetric.id, submetric]));
  const membersOf = (id: CapabilityId) => submetrics.filter(({ capability }) => capability === id);
  const level = (id: string) => byId.get(id)?.level ?? null;
  return {
    level,
    isBelow: (id, bound) => (level(id) ?? bound) < bound,
    capability: (id) => meanPoints(membersOf(id), policy.weights),
    has: (signal) => signals.get(signal)?.some(({ grade }) => grade !== 'declared') ?? false,
    evidence: (...names) => names.flatMap((name) => byId.get(name)?.evidence ?? signals.get(name) ?? []),
    isObserved: (id) => membersOf(id).some(({ evidence }) => evidence.some(isRecorded)),
    mayBeHigher: (id) => byId.get(id)?.status === 'partial',
    isPartial: submetrics.some(({ status }) => status === 'partial'),
  };
}
