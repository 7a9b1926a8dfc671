import type { Command } from 'commander';
import { addProjectFlags } from '../flags.js';

export function declareHook(program: Command): void {
  const command = program
    .command('hook')
    .description('tell a coding agent what its turn broke, given its hook event on standard input')
    .option('--agent <id>', 'claude-code, codex, copilot or gemini-cli (default: told from the event)');
  addProjectFlags(command).action(async (flags) => (await import('../commands/hook.js')).runHook(flags));
}
