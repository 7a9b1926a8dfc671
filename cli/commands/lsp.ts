import { Console } from 'node:console';
import { createConnection } from 'vscode-languageserver/node';
import type { ProjectFlags } from '../flags.js';
import { serve } from '../lsp/server.js';
import { openTransport } from '../lsp/transport.js';

export function runLsp(flags: ProjectFlags): void {
  // Standard output belongs to the protocol, and a pack may log.
  globalThis.console = new Console(process.stderr);
  serve(createConnection(...openTransport()), flags);
}
