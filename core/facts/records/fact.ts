import { once } from '../../collections.js';
import { type Observations, type ObservedRecord, recordsOf } from '../../model/observations.js';
import { directoryOf, overlaps } from '../../paths.js';
import type { FactDefinition, Lens } from '../types.js';
import { additionsOf } from './additions.js';
import { citeLatest, describeDecision } from './cite.js';
import { requirementsOf } from './host.js';
import type { Records } from './types.js';

const recordsIn = (observations: Observations, additions: Records['additions']): Records => ({
  of: (kind) => recordsOf(observations, kind),
  additions,
  required: requirementsOf(observations),
  guardDecisions: () => citeLatest(recordsOf(observations, 'guard-decision'), describeDecision),
  auditTrails: () =>
    citeLatest(recordsOf(observations, 'audit-trail').slice(-1), () => 'What agents do is kept in an audit trail'),
});

function isSeenThrough(record: ObservedRecord, { scope, agent }: Lens): boolean {
  if (record.kind === 'guard-decision') return agent === undefined || (record.agent ?? agent) === agent;
  if (record.kind === 'guidance-edit')
    return /^\.|^docs?\//.test(record.path) || overlaps(directoryOf(record.path), scope);
  return overlaps(('directory' in record && record.directory) || '', scope);
}

export const records: FactDefinition<Records> = {
  read: ({ facts, snapshot }) =>
    recordsIn(
      facts.observations,
      once(() => additionsOf(snapshot)),
    ),
  narrow(whole, lens, { facts: { observations } }) {
    const seen = observations.records.filter((record) => isSeenThrough(record, lens));
    return recordsIn({ ...observations, records: seen }, whole.additions);
  },
};
