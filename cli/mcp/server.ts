import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import { printable } from '../../formatters/text/plain.js';
import { type Call, TOOLS, type Tool } from './tools.js';
import type { Workspace } from './workspace.js';

const STALE = 'The configuration has changed. Restart the server to apply it.';

/** A client decodes escapes before its model or its user sees the text, so escaping would not do. */
const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

async function answer(tool: Tool, input: Record<string, unknown>, call: Call): Promise<CallToolResult> {
  try {
    const result = { ...(await tool.run(input, call)), ...(call.workspace.hasNewConfiguration() && { notice: STALE }) };
    const text = JSON.stringify(result, (_, value) => (typeof value === 'string' ? printableLines(value) : value));
    // Not every client shows structured content to its model.
    return { structuredContent: JSON.parse(text), content: [{ type: 'text', text }] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: printableLines(messageOf(error)) }] };
  }
}

export function createServer(workspace: Workspace): McpServer {
  const server = new McpServer({ name: 'fluency-lint', version: VERSION });
  // One call at a time, since loading a base's code changes the current folder for a moment.
  let last: Promise<unknown> = Promise.resolve();
  for (const [name, tool] of Object.entries(TOOLS)) {
    const { description, input: inputSchema, writes } = tool;
    const annotations = writes ? { destructiveHint: false } : { readOnlyHint: true };
    server.registerTool(name, { description, inputSchema, annotations }, (input) => {
      const call = { workspace, client: server.server.getClientVersion()?.name ?? 'mcp' };
      const result = last.then(() => answer(tool, input, call));
      last = result;
      return result;
    });
  }
  return server;
}
