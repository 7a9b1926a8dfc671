import { Console } from 'node:console';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer } from '../mcp/server.js';
import { openWorkspace, type ServerFlags } from '../mcp/workspace.js';

export async function runMcp(path: string | undefined, flags: ServerFlags): Promise<void> {
  // Standard output belongs to the protocol, and a pack may log.
  globalThis.console = new Console(process.stderr);
  await createServer(await openWorkspace(path, flags)).connect(new StdioServerTransport());
}
