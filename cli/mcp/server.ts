import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import { type Call, TOOLS, type Tool } from './tools.js';
import type { Workspace } from './workspace.js';

const STALE = 'The configuration has changed. Restart the server to apply it.';

async function answer(tool: Tool, input: Record<string, unknown>, call: Call): Promise<CallToolResult> {
  try {
    const result = { ...(await tool.run(input, call)), ...(call.workspace.hasNewConfiguration() && { notice: STALE }) };
    // Not every client shows structured content to its model.
    return { structuredContent: result, content: [{ type: 'text', text: JSON.stringify(result) }] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: messageOf(error) }] };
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
