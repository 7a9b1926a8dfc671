// The tools of the MCP server, with their inputs.
import { toJSONSchema } from 'zod';
import { TOOLS } from '../../cli/mcp/tools.js';
import { block, code, opening, section, sentences, table } from './markdown.mjs';
import { meaningOf } from './schemas.mjs';

function toolSection([name, { description, input, writes }]) {
  const { properties, required = [] } = toJSONSchema(input);
  const rows = Object.entries(properties).map(([key, schema]) => [
    code(key),
    sentences(meaningOf(schema), required.includes(key) && 'Required'),
  ]);
  return section(code(name), [
    sentences(description, writes && 'It writes in `.fluency/`'),
    ...block(table(['Input', 'Meaning'], rows)),
  ]);
}

export function mcpPage() {
  return [
    ...opening('cli/mcp/tools.ts', 'MCP tools'),
    ...block([
      'The tools of [the MCP server](../agent-work.md#the-mcp-server). [Its command](commands.md#mcp) says what a call may do.',
    ]),
    ...Object.entries(TOOLS).flatMap(toolSection),
  ];
}
