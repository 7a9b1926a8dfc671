import type { CommandLine } from '../traits.js';

const ALLOWED_TOOLS = /^--allowed[-_]?tools=(.{1,2000})$/is;
const WRITING_TOOLS = [
  /Edit|Write|mcp__|\$|Bash(?!\()/,
  /Bash\((?:\*|git[: ](?:\*|commit|push|apply)|gh[: ](?:\*|pr create|api))/,
];

export const commandLine: CommandLine = {
  commands: ['claude', 'claude-code'],
  idleCommands: ['claude mcp', 'claude plugin', 'claude config', 'claude install', 'claude update'],
  actions: [
    'anthropics/claude-code-action',
    'anthropics/claude-code-base-action',
    'anthropics/claude-code-action/base-action',
    'anthropics/claude-code-security-review',
  ],
  anyTool: [/--dangerously-skip-permissions/, /bypassPermissions/, /--allowed[-_]?tools[= ]["']?\*["']?(?=\s|$)/i],
  toolLimit: /disallowed[-_]?tools|--tools\b/i,
  onlyReads(argv) {
    const lists = argv.flatMap((word) => ALLOWED_TOOLS.exec(word)?.[1] ?? []);
    return lists.length > 0 && !lists.some((tools) => WRITING_TOOLS.some((writer) => writer.test(tools)));
  },
};
