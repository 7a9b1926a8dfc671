import type { MxConfig, MxPolicy } from '../core/model/mx.js';

const DEFAULT_POLICY: MxPolicy = {
  window: '7d',
  top: 10,
  priorities: [],
  frictionTags: ['KB_GAP', 'TOOLING_GAP', 'RETROSPECTIVE'],
  frictionLabels: ['friction'],
  agentLabels: ['ai', 'ai-generated', 'agent-filed'],
  // Copilot, Cursor, Devin and Aider run the models of several makers, so only a team can say which.
  families: { 'claude-code': 'claude', codex: 'gpt', 'gemini-cli': 'gemini' },
};

export function mxPolicy(config: MxConfig = {}): MxPolicy {
  return { ...DEFAULT_POLICY, ...config, families: { ...DEFAULT_POLICY.families, ...config.families } };
}
