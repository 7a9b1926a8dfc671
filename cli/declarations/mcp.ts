import type { Command } from 'commander';
import { addProjectFlags } from '../flags.js';
import { addSourceFlags } from './mx.js';

export function declareMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve coding agents over the Model Context Protocol, on standard input and output')
    .argument('[path]', 'the folder that calls stay inside (default: the current folder)');
  addProjectFlags(addSourceFlags(command)).action(async (path, flags) =>
    (await import('../commands/mcp.js')).runMcp(path, flags),
  );
}
