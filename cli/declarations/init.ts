import type { Command } from 'commander';
import { collect, trustOption } from '../flags.js';

export function declareInit(program: Command): void {
  program
    .command('init')
    .description('write a configuration, and offer an AGENTS.md, a CI job, a hook and guards')
    .argument('[path]', 'the repository (default: the current folder)')
    .option('--agents-md', 'also write an AGENTS.md of the commands and directories that are found')
    .option('--ci', 'also write a CI job for the repository’s host')
    .option('--hook', 'also write a pre-commit hook')
    .option('--all', 'write all three')
    .option('--guards', 'also add rules that hold agents back from the repository’s dangers')
    .option('--pointer', 'also add what makes each agent load an existing AGENTS.md')
    .option('--agent <id>', 'the agent to add those for; repeat it (default: those in use)', collect)
    .option('--dry-run', 'print the files as a diff, and write nothing')
    .option('--root <folder>', 'the root of the repository (default: the git top level)')
    .option('--no-config', 'load and write no configuration, and so run none of the repository’s code')
    .addOption(trustOption())
    .action(async (path, flags) => (await import('../commands/init.js')).runInit(path, flags));
}
