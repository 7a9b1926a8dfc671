import { once } from '../../collections.js';
import { type ColdStartRecord, type Observations, type ObservedRecord, recordsOf } from '../../observed/types.js';
import { directoryOf, overlaps } from '../../paths.js';
import type { FactDefinition, Lens, ReadContext } from '../types.js';
import { citeLatest, describeDecision, durationOf } from './cite.js';
import { growthInHistory } from './growth.js';
import { hostRecords, requirementsOf } from './host.js';
import { learningRecords } from './learning.js';
import { runRecords } from './runs.js';
import type { Records } from './types.js';

const QUICK_START_SECONDS = 120;

const isQuickStart = ({ isolated, prebuilt, seconds = Number.POSITIVE_INFINITY }: ColdStartRecord): boolean =>
  isolated && (prebuilt === true || seconds < QUICK_START_SECONDS);

function interpret(observations: Observations, context: ReadContext): Records {
  const { facts } = context;
  const decisions = recordsOf(observations, 'guard-decision');

  const history = once(() => growthInHistory(context));
  return {
    ...runRecords(observations, facts),
    ...hostRecords(observations, facts),
    ...learningRecords(observations, facts),
    of: (kind) => recordsOf(observations, kind),
    required: requirementsOf(observations),
    quickStarts: () =>
      citeLatest(recordsOf(observations, 'cold-start').slice(-1).filter(isQuickStart), ({ seconds, prebuilt }) =>
        prebuilt
          ? 'Each task gets a prebuilt environment'
          : `An isolated environment started in ${durationOf(seconds ?? 0)}`,
      ),
    layerGrowth() {
      const attested = citeLatest(
        recordsOf(observations, 'layer-added'),
        ({ layer }) => `The ${layer} layer was added`,
      );
      return attested.length > 0 ? attested : history();
    },
    guardDecisions: () => citeLatest(decisions, describeDecision),
    auditTrails: () =>
      citeLatest(recordsOf(observations, 'audit-trail').slice(-1), () => 'What agents do is kept in an audit trail'),
  };
}

function isSeenThrough(record: ObservedRecord, { scope, agent }: Lens): boolean {
  if (record.kind === 'guard-decision') return agent === undefined || (record.agent ?? agent) === agent;
  if (record.kind === 'guidance-edit')
    return /^\.|^docs?\//.test(record.path) || overlaps(directoryOf(record.path), scope);
  return overlaps(('directory' in record && record.directory) || '', scope);
}

export const records: FactDefinition<Records> = {
  read: (context) => interpret(context.facts.observations, context),
  narrow(_whole, lens, context) {
    const { observations } = context.facts;
    return interpret(
      { ...observations, records: observations.records.filter((it) => isSeenThrough(it, lens)) },
      context,
    );
  },
};
