import { cite, defineRule, excerpt, groupBy } from '../../../core/unstable.js';
import { flawMessage, flawProblems } from '../shared/flaws.js';
import { faultsOf } from './faults.js';

const COST = 'The agent works without the tools that the team expects it to have.';

const starting = (command: string) => ({ '.mcp.json': `{ "mcpServers": { "notes": { "command": "${command}" } } }\n` });

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-customization',
    docs: {
      description: 'A committed MCP server starts for everyone, and holds no secret.',
      details:
        "Reports a server that starts from one person's home folder or from a script that does not exist, one in a " +
        'file that its agent does not read, and a token that is written out. A script that git ignores, a variable ' +
        'and a placeholder are left alone.',
      examples: { failing: starting('/Users/name/bin/notes-mcp'), passing: starting('notes-mcp') },
    },
    messages: {
      server: flawMessage(COST),
      personal: {
        message: "The MCP server `{{name}}` needs `{{text}}`, which is in one person's home folder.",
        cost: COST,
        repair: 'Start `{{name}}` from the `PATH` or a path in the repository, or move it to your own settings.',
      },
      missing: {
        message: 'The MCP server `{{name}}` runs `{{text}}`, which does not exist.',
        cost: COST,
        repair: 'Commit `{{text}}`, correct its name, or remove the server.',
      },
      token: {
        message: 'The MCP server `{{name}}` has a secret written out in `{{text}}`.',
        cost: 'Everyone who can read the repository or its history can use it.',
        repair: 'Revoke the secret, and have `{{text}}` take the new one from an environment variable.',
      },
    },
  },
  check({ facts, report }) {
    for (const problem of flawProblems(facts, 'server')) report(problem);

    const found = facts.agents.mcpServers.flatMap((server) => faultsOf(server, facts));
    for (const faults of groupBy(found, ({ kind, location }) => `${kind} ${location.path}`).values()) {
      const [{ kind, server, location, text }] = faults;
      report({
        messageId: kind,
        location,
        key: server.name,
        data: { name: excerpt(server.name), text: excerpt(text) },
        evidence: faults.map((fault) => cite(fault, `This is in the server \`${excerpt(fault.server.name)}\`.`)),
      });
    }
  },
});
