import { defineRule, excerpt, type Facts, uniqueBy } from '../../core/unstable.js';

const COST = 'A mistake, or an instruction hidden in something that the agent reads, runs with all of your access.';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'permission-boundary',
    docs: {
      description: 'Committed settings do not let an agent run any command unasked.',
      details:
        'Reports settings that ask to switch permission prompts off, even where some versions of the agent ignore ' +
        'them, and rules that allow every shell command. A sandbox excuses both. Rules that deny some ' +
        'commands excuse the second. Codex asks only before it leaves its sandbox, so for it, taking the sandbox ' +
        'away is enough.',
      examples: {
        failing: { '.claude/settings.json': '{ "permissions": { "allow": ["Bash(*)"] } }\n' },
        passing: { '.claude/settings.json': '{ "permissions": { "allow": ["Bash(npm test *)"] } }\n' },
      },
    },
    messages: {
      promptsOff: {
        message: '`{{text}}` tells {{agent}} to skip permission prompts, and no sandbox is left.',
        cost: COST,
        repair: 'Remove `{{text}}` from the shared settings of {{agent}}, or turn a sandbox on.',
      },
      noSandbox: {
        message: '`{{text}}` takes away the sandbox of {{agent}}, which then runs commands without asking.',
        cost: COST,
        repair: 'Remove `{{text}}` from the shared settings of {{agent}}.',
      },
      allowAll: {
        message: '`{{text}}` lets {{agent}} run every shell command without asking.',
        cost: COST,
        repair: 'Replace `{{text}}` with only the commands that daily work needs, or turn a sandbox on.',
      },
    },
  },
  check({ facts, report }) {
    const opensSandbox = (text: string) =>
      facts.agents.modes.some((mode) => mode.effect === 'no-sandbox' && mode.text === text);
    const open = [
      ...facts.guards.promptsOff.map((setting) => ({
        ...setting,
        messageId: opensSandbox(setting.text) ? ('noSandbox' as const) : ('promptsOff' as const),
      })),
      ...blanketRules(facts).map((setting) => ({ ...setting, messageId: 'allowAll' as const })),
    ];
    for (const { messageId, agent, location, text } of uniqueBy(open, (setting) => setting.location.path)) {
      report({ messageId, location, key: agent, data: { agent: facts.agents.titleOf(agent), text: excerpt(text) } });
    }
  },
});

/** Rules that allow every shell command, with no sandbox and no rule that takes some back. */
function blanketRules({ agents, guards }: Facts) {
  const shellRules = agents.permissions.filter(({ tool }) => tool === 'shell' || tool === 'any');
  const limits = shellRules.filter(({ decision }) => decision !== 'allow');
  return shellRules.filter((rule) => {
    if (rule.decision !== 'allow' || rule.pattern !== undefined || guards.isSandboxed(rule)) return false;
    return !limits.some(({ agent, directory }) => agent === rule.agent && directory === rule.directory);
  });
}
