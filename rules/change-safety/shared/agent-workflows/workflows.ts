import { defineAnalysis, type Facts, lexiconOf, uniqueBy, WHOLE } from '../../../../core/unstable.js';
import { jobWorkflow, scriptWorkflow } from './commanded.js';
import { playbookWorkflow } from './instructed.js';
import type { AgentWorkflow } from './types.js';

/** The agents that work with nobody watching: in CI, in a loop, or as subagents. */
export function agentWorkflowsOf(facts: Facts): AgentWorkflow[] {
  const judged = judgeAll(facts.through(WHOLE));
  const { jobs, scripts, playbooks } = facts.automation;
  const workflows = [...jobs, ...scripts, ...playbooks].flatMap((source) => judged.get(source) ?? []);
  return uniqueBy(workflows, ({ location }) => `${location.path}:${location.line}`);
}

const judgeAll = defineAnalysis('agent workflows', (facts) => {
  const lexicon = lexiconOf(facts.knowledge.vocabularies);
  const { jobs, scripts, playbooks } = facts.automation;
  return new Map<object, AgentWorkflow | undefined>([
    ...jobs.map((job) => [job, jobWorkflow(job, facts, lexicon)] as const),
    ...scripts.map((call) => [call, scriptWorkflow(call)] as const),
    ...playbooks.map((playbook) => [playbook, playbookWorkflow(playbook, facts, lexicon)] as const),
  ]);
});
