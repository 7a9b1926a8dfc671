// Only an agent's own addresses and accounts are marks: the staff of its maker commit from the same domain.

/** What each agent leaves as a commit's author, or in its message. All in lower case. */
const COMMIT_MARKS: Readonly<Record<string, readonly string[]>> = {
  'claude-code': ['noreply@anthropic.com', 'claude[bot]', 'generated with [claude code]'],
  codex: ['codex@openai.com', 'noreply@openai.com', 'chatgpt-codex-connector[bot]'],
  copilot: ['198982749+copilot@', '223556219+copilot@', 'copilot-swe-agent[bot]'],
  cursor: ['cursoragent@cursor.com', 'made-with: cursor', 'cursor[bot]'],
  'gemini-cli': ['gemini-cli[bot]', 'google-labs-jules[bot]'],
  devin: ['devin-ai-integration[bot]'],
  aider: ['(aider)', 'aider@aider.chat', 'noreply@aider.chat'],
};

const REVIEWERS = new Map([
  ['copilot-pull-request-reviewer[bot]', 'copilot'],
  ['gemini-code-assist[bot]', 'gemini-cli'],
]);

const REPAIR_BOTS = ['autofix-ci[bot]', 'pre-commit-ci[bot]', 'restyled.io', 'github-advanced-security[bot]'];

/** A mark in the prose of a message only speaks of the agent. */
const CREDIT_LINE = /^\W{0,8}(?:co-authored-by:|made-with:|generated with \[)/i;

const MODEL_FAMILIES = ['claude', 'gemini', 'gpt', 'grok', 'deepseek', 'qwen', 'kimi', 'glm', 'llama', 'mistral'];

const creditsOf = (author: string, message: string): string =>
  [author, ...message.split('\n').filter((line) => CREDIT_LINE.test(line))].join('\n').toLowerCase();

/** The ids of the agents that marked a commit. `author` is its name and address. */
export function agentsMarking(author: string, message: string): string[] {
  const credits = creditsOf(author, message);
  return Object.entries(COMMIT_MARKS).flatMap(([id, marks]) => (marks.some((it) => credits.includes(it)) ? id : []));
}

/** The agent behind an account of the host, such as `claude[bot]`. */
export function agentOfAccount(login: string): string | undefined {
  const name = login.toLowerCase();
  return REVIEWERS.get(name) ?? Object.keys(COMMIT_MARKS).find((id) => COMMIT_MARKS[id]?.includes(name));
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
