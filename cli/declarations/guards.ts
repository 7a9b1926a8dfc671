import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags } from '../flags.js';

export function declareGuards(program: Command): void {
  const command = program
    .command('guards')
    .description('show what stops each agent, and what does not')
    .argument('[action]', 'a command in quotes, or a path (default: the repository’s own dangers)')
    .option('--path <folder>', 'the repository (default: the current folder)')
    .option('--agent <id>', 'ask about this agent alone, such as claude-code or codex');
  addOutputFlags(command, ['stylish', 'json']);
  addProjectFlags(command).action(async (action, flags) =>
    (await import('../commands/guards.js')).runGuards(action, flags),
  );
}
