import { lazily, once } from '../../collections.js';
import type { FactDefinition } from '../types.js';
import { requestHistoryOf } from './request-history.js';
import { branchRulesOf, mergeQueuesOf, reviewSettingsOf } from './settings.js';
import type { Acceptance } from './types.js';

export const acceptance: FactDefinition<Acceptance> = {
  read: ({ files, facts, snapshot, knowledge: { hosts } }) =>
    lazily<Acceptance>({
      branchRules: () => branchRulesOf(files, hosts),
      mergeQueues: () => mergeQueuesOf(facts),
      reviewSettings: () => reviewSettingsOf(files, hosts),
      requestHistory: () => once(() => requestHistoryOf(snapshot, hosts)),
    }),
  narrow: (whole, { scope }, context) =>
    lazily<Acceptance>({
      branchRules: () => whole.branchRules,
      mergeQueues: () => mergeQueuesOf(context.through({ scope }, 'ci')),
      reviewSettings: () => whole.reviewSettings,
      requestHistory: () => whole.requestHistory,
    }),
};
