import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags, agentOption, ladderLevel, numberBetween } from '../flags.js';

export function declareDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('show what a change does to the score, with both sides judged alike')
    .argument('[path]', 'the repository, or a package in it (default: the current folder)')
    .requiredOption('--base <ref>', 'the branch or commit that the change is to be merged into')
    .option('--head <ref>', 'the commit that holds the change (default: the work tree)')
    .option('--max-drop <points>', 'exit 1 when the score falls by more', numberBetween(0, 100))
    .option('--min-score <number>', 'exit 1 when the head’s score is lower', numberBetween(0, 100))
    .option('--min-level <level>', 'exit 1 when the head’s ladder level is lower', ladderLevel)
    .addOption(agentOption());
  addOutputFlags(command, ['stylish', 'json', 'markdown']);
  addProjectFlags(command).action(async (path, flags) => (await import('../commands/diff.js')).runDiff(path, flags));
}
