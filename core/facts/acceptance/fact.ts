import { once } from '../../collections.js';
import type { FactDefinition } from '../types.js';
import { agentChannelsOf } from './agent-channels.js';
import { baseChecksOf } from './base-checks.js';
import { branchRulesOf } from './branch-rules.js';
import { requestHistoryOf } from './request-history.js';
import { mergeQueuesOf, reviewSettingsOf } from './settings.js';
import { flowsOf, requirementsOf } from './statements.js';
import type { Acceptance } from './types.js';

export const acceptance: FactDefinition<Acceptance> = {
  read(context) {
    const { files, facts, snapshot } = context;
    const branchRules = once(() => branchRulesOf(files));
    const mergeQueues = once(() => mergeQueuesOf(facts));
    const requirements = once(() => requirementsOf(context));
    const flows = once(() => flowsOf(facts.guidance));
    const baseChecks = once(() => baseChecksOf(facts));
    const agentChannels = once(() => agentChannelsOf(facts));
    return {
      get branchRules() {
        return branchRules();
      },
      get mergeQueues() {
        return mergeQueues();
      },
      get requirements() {
        return requirements();
      },
      get flows() {
        return flows();
      },
      get baseChecks() {
        return baseChecks();
      },
      get agentChannels() {
        return agentChannels();
      },
      reviewSettings: reviewSettingsOf(files),
      requestHistory: once(() => requestHistoryOf(snapshot)),
    };
  },
  narrow(whole, { scope, agent }, context) {
    const facts = context.through({ scope }, 'guidance', 'ci', 'validation');
    const inScope = scope === '' ? whole : acceptance.read({ ...context, facts });
    const get = () => inScope.agentChannels.filter(({ agents }) => agent === undefined || agents.includes(agent));
    // Inheriting keeps the other parts lazy.
    return Object.create(inScope, { agentChannels: { get }, requestHistory: { value: whole.requestHistory } });
  },
};
