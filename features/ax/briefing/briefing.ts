import type { Action } from '../../../core/catalog/agents/formats/policy.js';
import { unique } from '../../../core/collections.js';
import type { Facts } from '../../../core/facts/types.js';
import type { BriefedGuard, Briefing } from '../../../core/model/experience.js';
import { maskSecrets } from '../../../core/secrets/mask.js';
import { checksFor } from './checks.js';
import { guidanceFor } from './guidance.js';

/** What holds an agent back from an action. An agent that nothing stops is left out. */
function guardsOn(action: Action, { guards, knowledge }: Facts): BriefedGuard[] {
  const agents = knowledge.agents.filter(({ id, policy }) => policy || guards.agentsInUse.includes(id));
  const target = action.tool === 'shell' ? action.command : action.path;
  const tool = action.tool === 'shell' ? 'shell' : 'edit';
  return agents.flatMap(({ id: agent }) => {
    const { decision, because, location } = guards.decide(agent, action);
    if (decision === 'allow') return [];
    return { target, tool, agent, decision, because: maskSecrets(because), ...(location && { location }) };
  });
}

/** What an agent should know before it changes these files. */
export function briefingFor(paths: readonly string[], task: string, facts: Facts): Briefing {
  const checks = checksFor(paths, facts);
  const actions = [
    ...paths.map((path): Action => ({ tool: 'edit', path })),
    ...unique(checks.map(({ command }) => command)).map((command): Action => ({ tool: 'shell', command })),
  ];
  return {
    guidance: guidanceFor(paths, task, facts),
    checks,
    guards: actions.flatMap((action) => guardsOn(action, facts)),
    owners: unique(paths.flatMap((path) => facts.owners.ownersOf(path))),
  };
}
