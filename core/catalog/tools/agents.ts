import { does } from './rows.js';
import type { ToolRow } from './types.js';

/** Calls of a model that are no coding agent. Each of those names its own commands, in `catalog/agents`. */
export const MODEL_CALLS: readonly ToolRow[] = [
  does(
    'agent',
    `coderabbit, pr-agent, gh models run, actions/ai-inference, coderabbitai/ai-pr-reviewer,
    coderabbitai/openai-pr-reviewer, qodo-ai/pr-agent, codium-ai/pr-agent, anc95/chatgpt-codereview`,
  ),
];
