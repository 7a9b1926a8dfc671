import {
  cite,
  countOf,
  defineRule,
  excerpt,
  type Facts,
  groupBy,
  listOf,
  uniqueBy,
  usualToolCountOf,
} from '../../core/unstable.js';

const COST = 'Every entry takes context in every task, and makes the right one harder to pick.';
const limit = { type: 'integer', minimum: 1 };
const toolNames = (count: number) => Array.from({ length: count }, (_, index) => `tool${index + 1}`).join(', ');
const subagent = (tools: number) =>
  `---\nname: helper\ndescription: Answers questions.\ntools: ${toolNames(tools)}\n---\nBe brief.\n`;

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-customization',
    docs: {
      description: 'No agent has more tools or skills before it than it can choose from well.',
      details:
        'Counts what the files show: the tools that a subagent or a prompt lists, the tools that MCP servers are ' +
        'limited to or allowed by name, and the skills of one folder that the model can invoke. A well-known server ' +
        'without a list counts with a low estimate of its default tools, and any other as one. A finding that ' +
        'needs an estimate is only a note.',
      examples: {
        failing: { '.claude/agents/helper.md': subagent(21) },
        passing: { '.claude/agents/helper.md': subagent(4) },
      },
    },
    schema: { maxTools: limit, maxMcpTools: limit, maxSkills: limit },
    defaultOptions: { maxTools: 20, maxMcpTools: 30, maxSkills: 50 },
    messages: {
      tools: {
        message: '{{path}} gives its agent {{count}} tools, more than {{limit}}.',
        cost: COST,
        repair: 'Keep the tools that the task needs, or split the task between agents.',
      },
      mcpTools: {
        message: 'The MCP servers of {{agent}} offer {{about}} {{count}} tools, more than {{limit}}.',
        cost: COST,
        repair: 'Limit `{{largest}}` to the tools in use, and switch off the servers that daily work does not need.',
      },
      skills: {
        message: '{{count}} skills are put before {{agent}} at once, more than {{limit}}.',
        cost: COST,
        repair: 'Merge or remove skills, move them into the package that they serve, or make rare ones manual.',
      },
    },
  },
  check({ facts, options, report }) {
    const { toolLists, mcpServers, titleOf } = facts.agents;

    const longLists = toolLists.filter(({ tools }) => tools.length > options.maxTools);
    const [longest] = longLists.toSorted((a, b) => b.tools.length - a.tools.length);
    if (longest) {
      const data = { path: longest.location.path, count: longest.tools.length, limit: options.maxTools };
      const evidence = longLists.map((list) => cite(list, `This lists ${list.tools.length} tools.`));
      report({ messageId: 'tools', location: longest.location, data, evidence });
    }

    for (const [key, servers] of groupBy(mcpServers, ({ agent, directory }) => `${agent} ${directory}`)) {
      const sized = servers.map((server) => {
        const listed = server.tools?.length ?? 1;
        return { server, listed, count: usualToolCountOf(server) ?? listed };
      });
      const count = sized.reduce((sum, size) => sum + size.count, 0);
      if (count <= options.maxMcpTools) continue;
      const listed = sized.reduce((sum, size) => sum + size.listed, 0);
      const data = {
        agent: titleOf(servers[0].agent),
        about: count === listed ? 'at least' : 'an estimated',
        count,
        limit: options.maxMcpTools,
        largest: excerpt(sized.toSorted((a, b) => b.count - a.count)[0]?.server.name ?? ''),
      };
      const evidence = sized.map((size) =>
        cite(
          size.server,
          `It offers ${size.count === size.listed ? 'at least' : 'about'} ${countOf(size.count, 'tool')}.`,
        ),
      );
      const suspected = listed <= options.maxMcpTools;
      report({ messageId: 'mcpTools', location: servers[0].location, key, data, evidence, suspected });
    }

    const crowded = skillMenus(facts).filter((menu) => menu.length > options.maxSkills);
    const [largest] = crowded.sort((a, b) => b.length - a.length);
    if (largest?.[0]) {
      const agents = uniqueBy(crowded.filter((menu) => menu.length === largest.length).flat(), ({ agent }) => agent);
      const data = {
        agent: listOf(agents.map(({ agent }) => titleOf(agent))),
        count: largest.length,
        limit: options.maxSkills,
      };
      report({ messageId: 'skills', location: largest[0].location, data });
    }
  },
});

/** The skills that each agent sees in each folder: the root's, and the folder's own. */
function skillMenus({ agents }: Facts) {
  return [...groupBy(agents.skills, ({ agent }) => agent).values()].flatMap((skills) => {
    const byFolder = groupBy(skills, ({ directory }) => directory);
    return [...byFolder.values()].map((own) => uniqueBy([...own, ...(byFolder.get('') ?? [])], ({ name }) => name));
  });
}
