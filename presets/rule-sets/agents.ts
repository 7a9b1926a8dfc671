import agentWorkflowControls from '../../rules/change-safety/agent-workflow-controls.js';
import bypassedGuard from '../../rules/change-safety/bypassed-guard.js';
import ignoredAgentSetting from '../../rules/change-safety/ignored-agent-setting.js';
import ineffectiveHook from '../../rules/change-safety/ineffective-hook/rule.js';
import lifecycleGuardrails from '../../rules/change-safety/lifecycle-guardrails.js';
import missingHookScript from '../../rules/change-safety/missing-hook-script.js';
import singlePassAgent from '../../rules/change-safety/single-pass-agent.js';
import unboundedAgentLoop from '../../rules/change-safety/unbounded-agent-loop.js';
import unrestrictedAgent from '../../rules/change-safety/unrestricted-agent.js';
import brokenMcpServer from '../../rules/context-map/broken-mcp-server/rule.js';
import capabilityOverload from '../../rules/context-map/capability-overload.js';
import ruleWithoutRoute from '../../rules/context-map/rule-without-route.js';
import unloadedAgentFile from '../../rules/context-map/unloaded-agent-file.js';
import type { RuleSet } from './types.js';

export const agents: RuleSet = {
  'change-safety/agent-workflow-controls': [agentWorkflowControls, 'info'],
  'change-safety/bypassed-guard': [bypassedGuard, 'warn'],
  'change-safety/ignored-agent-setting': [ignoredAgentSetting, 'warn'],
  'change-safety/ineffective-hook': [ineffectiveHook, 'warn'],
  'change-safety/lifecycle-guardrails': [lifecycleGuardrails, 'info'],
  'change-safety/missing-hook-script': [missingHookScript, 'error'],
  'change-safety/single-pass-agent': [singlePassAgent, 'info'],
  'change-safety/unbounded-agent-loop': [unboundedAgentLoop, 'info'],
  'change-safety/unrestricted-agent': [unrestrictedAgent, 'warn'],
  'context-map/broken-mcp-server': [brokenMcpServer, 'warn'],
  'context-map/capability-overload': [capabilityOverload, 'info'],
  'context-map/rule-without-route': [ruleWithoutRoute, 'info'],
  'context-map/unloaded-agent-file': [unloadedAgentFile, 'warn'],
};
