import { AGENTS } from './table.js';
import type { AgentDefinition } from './types.js';

const REPAIR_BOTS = ['autofix-ci[bot]', 'pre-commit-ci[bot]', 'restyled.io', 'github-advanced-security[bot]'];

/** A mark in the prose of a message only speaks of the agent. */
const CREDIT_LINE = /^\W{0,8}(?:co-authored-by:|made-with:|generated with \[)/i;

const MODEL_FAMILIES = ['claude', 'gemini', 'gpt', 'grok', 'deepseek', 'qwen', 'kimi', 'glm', 'llama', 'mistral'];

const creditsOf = (author: string, message: string): string =>
  [author, ...message.split('\n').filter((line) => CREDIT_LINE.test(line))].join('\n').toLowerCase();

/** The ids of the agents that marked a commit. `author` is its name and address. */
export function agentsMarking(author: string, message: string, agents: readonly AgentDefinition[] = AGENTS): string[] {
  const credits = creditsOf(author, message);
  return agents.filter(({ marks }) => marks?.commits.some((mark) => credits.includes(mark))).map(({ id }) => id);
}

/** The agent behind an account of the host, such as `claude[bot]`. */
export function agentOfAccount(login: string, agents: readonly AgentDefinition[] = AGENTS): string | undefined {
  const name = login.toLowerCase();
  return agents.find(({ marks }) => marks?.reviewers?.includes(name) || marks?.commits.includes(name))?.id;
}

export function repairBotOf(author: string, message: string): string | undefined {
  const credits = creditsOf(author, message);
  return REPAIR_BOTS.find((bot) => credits.includes(bot));
}

/** `claude` for `claude-sonnet-4-5`, and `gpt` for `o3` or `gpt-5-codex`. */
export function modelFamilyOf(model: string): string | undefined {
  const name = model.toLowerCase();
  return MODEL_FAMILIES.find((family) => name.includes(family)) ?? (/^(?:o\d|codex)/.test(name) ? 'gpt' : undefined);
}
