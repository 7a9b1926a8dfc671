import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags } from '../flags.js';
import { addRecordFlags } from '../record-flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  Usage: `\`ax ./DIR\` is short for \`ax --path DIR\`. Markdown draws the blast radius in Mermaid, and --verbose adds
    the evidence of each guardrail. The exit code is 0 whatever the score, and 2 for bad usage, such as an unknown
    ref.`,
};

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
  addNotes(command, NOTES);
}
