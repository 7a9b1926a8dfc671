import { cite, defineRule, excerpt, exposureOf, uniqueBy } from '../../core/unstable.js';

const serving = (folder: string) =>
  JSON.stringify({
    mcpServers: { files: { command: 'npx', args: ['-y', '@modelcontextprotocol/server-filesystem', folder] } },
  });

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'agent-customization',
    docs: {
      description: 'A resource that is set up for agents has a stated scope.',
      details:
        'Reports a well-known MCP server whose own arguments show that it has none: a file server for the whole ' +
        'disk or home folder, or a database server that may write anywhere. A server that is not known, or whose ' +
        'tools the settings choose, is left alone. It also raises the signal `unbounded-resource-exposure`.',
      examples: { failing: { '.mcp.json': serving('/') }, passing: { '.mcp.json': serving('./docs') } },
    },
    messages: {
      unbounded: {
        message: 'The MCP server `{{name}}` {{exposure}}.',
        cost: 'An agent cannot tell what belongs to its task, and one wrong call reaches far beyond this repository.',
        repair: 'Limit `{{name}}` to the folder or project that the work needs, or to reading.',
      },
    },
  },
  check({ facts, report, liability }) {
    for (const server of uniqueBy(facts.agents.mcpServers, ({ location, name }) => `${location.path} ${name}`)) {
      const exposure = exposureOf(server);
      if (!exposure) continue;
      const name = excerpt(server.name);
      liability('unbounded-resource', [cite(server, `The MCP server \`${name}\` ${exposure}.`)]);
      report({ messageId: 'unbounded', location: server.location, key: name, data: { name, exposure } });
    }
  },
});
