import { does, doesWith, idle } from '../rows.js';
import type { ToolRow } from '../types.js';

export const CODING_AGENTS: readonly ToolRow[] = [
  idle(`claude mcp, claude plugin, claude config, claude install, claude update, codex mcp, codex login, gemini mcp,
    gemini extensions`),
  does(
    'agent',
    `claude, claude-code, codex, gemini, gemini-cli, cursor-agent, aider, opencode, goose run, goose session, qwen,
    auggie, droid exec, openhands, cline, kiro-cli chat, q chat, coderabbit, pr-agent, gh copilot, gh models run`,
  ),
  doesWith('-p, --prompt, -x, --execute', 'agent', 'copilot, amp'),
  does(
    'agent',
    `anthropics/claude-code-action, anthropics/claude-code-base-action, anthropics/claude-code-action/base-action,
    anthropics/claude-code-security-review, openai/codex-action, google-github-actions/run-gemini-cli,
    google-gemini/gemini-cli-action, qwenlm/qwen-code-action, sst/opencode/github, anomalyco/opencode/github,
    actions/ai-inference, coderabbitai/ai-pr-reviewer, coderabbitai/openai-pr-reviewer, qodo-ai/pr-agent,
    codium-ai/pr-agent, augmentcode/augment-agent, augmentcode/review-pr, all-hands-ai/openhands-github-action,
    factory-ai/droid-action, google-labs-code/jules-action, anc95/chatgpt-codereview`,
  ),
];
