import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags, agentOption, ladderLevel, numberBetween } from '../flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  'Exit codes': `1 when a threshold given here is missed, or when the change brings an error-level finding, takes a
    level below the base’s baseline, or falls below the base’s configured minScore or minLevel. What already failed in
    the base is not charged to the change. With --agent, --max-drop holds for that agent’s score. 2 when a shallow or
    partial clone lacks the base, with the git fetch command to run.`,
  'JavaScript settings': `The base’s code needs trust. It runs from a temporary copy of the base, with the work tree’s
    installed packages and none of its other ignored files. Any file that it imports or reads is the base’s too.`,
};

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
  addNotes(command, NOTES);
}
