import { cite, defineRule, excerpt, type Facts } from '../../core/unstable.js';
import type { AgentWorkflow } from './shared/agent-workflows/types.js';
import { agentWorkflowsOf } from './shared/agent-workflows/workflows.js';

const subagent = (tools: string) =>
  `---\nname: fixer\ndescription: Fixes bugs.\n${tools}---\nFix the bug, then run the tests.\n`;

const EVIDENCE = {
  anyToolFlag: 'may use any tool',
  noToolList: 'lists no tools',
  noValidation: 'runs no test or check',
  noOwner: 'tells nobody when it fails',
};

/** A subagent works under the repository's deny rules, sandbox and blocking hooks, which bound its tools too. */
const isBounded = ({ agents = [] }: AgentWorkflow, { guards }: Facts): boolean =>
  guards.all.some(({ agent, directory }) => agent !== undefined && agents.includes(agent) && directory === '');

const lacksBounds = (workflow: AgentWorkflow, facts: Facts): boolean =>
  workflow.changesCode && workflow.anyTool === '' && !isBounded(workflow, facts);

const LACKS = [
  ['anyToolFlag', ({ anyTool }: AgentWorkflow) => Boolean(anyTool)],
  ['noToolList', lacksBounds],
  ['noValidation', ({ changesCode, verification }: AgentWorkflow) => changesCode && verification === 'none'],
  [
    'noOwner',
    ({ changesCode, loop, hasOwner }: AgentWorkflow) => changesCode && loop?.kind === 'schedule' && !hasOwner,
  ],
] as const;

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'workflow-lifecycle',
    docs: {
      description:
        'An agent that changes code unattended has bounded tools, a validation step and an owner for failures.',
      details:
        'Looks at CI jobs that have an agent change code, and at subagents whose purpose is to change ' +
        'code. Agents that only read, review or ' +
        'answer a comment are left alone, unless a flag gives them every tool. A subagent needs no list of tools where ' +
        'deny rules, a sandbox or a blocking hook already hold for it.',
      examples: {
        failing: { '.claude/agents/fixer.md': subagent('') },
        passing: { '.claude/agents/fixer.md': subagent('tools: Read, Edit, Bash\n') },
      },
    },
    messages: {
      anyToolFlag: {
        message: '`{{name}}` runs an agent unattended with `{{flag}}`, so it may use any tool.',
        cost: 'An instruction hidden in what it reads can use every credential within reach.',
        repair: 'In `{{name}}`, replace `{{flag}}` with a list of the tools and commands that the task needs.',
      },
      noToolList: {
        message: 'The agent `{{name}}` changes code and does not list its tools, so it gets them all.',
        cost: 'A delegated task can reach MCP servers and commands that it has no use for.',
        repair: 'List the tools that the agent `{{name}}` needs in its front matter.',
      },
      noValidation: {
        message: '`{{name}}` changes code, and nothing in it runs a test or a check.',
        cost: 'A broken change is handed on as finished.',
        repair: 'Have `{{name}}` run the tests before it hands a change on.',
      },
      noOwner: {
        message: 'The scheduled job `{{name}}` changes code, and names nobody to tell when it fails.',
        cost: 'It can fail for weeks before anyone looks.',
        repair: 'Add a step to `{{name}}` that opens an issue or notifies a team on failure.',
      },
    },
  },
  check({ facts, report }) {
    for (const [messageId, lacks] of LACKS) {
      const workflows = agentWorkflowsOf(facts).filter((workflow) => lacks(workflow, facts));
      const [first] = workflows;
      if (!first) continue;
      report({
        messageId,
        location: first.location,
        key: first.name,
        data: { name: excerpt(first.name), flag: first.anyTool ?? '' },
        evidence: workflows.map((workflow) => cite(workflow, `\`${excerpt(workflow.name)}\` ${EVIDENCE[messageId]}.`)),
      });
    }
  },
});
