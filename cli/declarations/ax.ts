import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags } from '../flags.js';
import { addRecordFlags } from '../record-flags.js';

export function declareAx(program: Command): void {
  const command = program
    .command('ax')
    .description('score how cheap and safe a change is for an agent')
    .argument('[task]', 'the change, in plain words (default: sample the whole repository)')
    .option('--path <folder>', 'the repository, or a package in it (default: the current folder)')
    .option('--base <ref>', 'score what changed since the work left this branch or commit');
  addOutputFlags(command, ['stylish', 'json', 'markdown']);
  addRecordFlags(addProjectFlags(command)).action(async (task, flags) =>
    (await import('../commands/ax.js')).runAx(task, flags),
  );
}
