import { type Command, InvalidArgumentError } from 'commander';
import { collect, fetchOption, sourcesOption, trustOption } from '../flags.js';

/** It is written into a file to commit, between double quotes for a shell, in YAML. */
function pack(value: string, earlier?: string[]): string[] {
  const holdsPassword = /https?:\/\/[^/]*@|\/\/[^/]*:[^/]*@/.test(value);
  if (/^[\w@][\w@./:+#~^%=-]*$/.test(value) && !holdsPassword) return collect(value, earlier);
  throw new InvalidArgumentError('It must be like @acme/fluency-config@1.2.0, or a URL with no credentials in it.');
}

export function declareInit(program: Command): void {
  program
    .command('init')
    .description('write a configuration, and offer an AGENTS.md, a CI job, a hook and guards')
    .argument('[path]', 'the repository (default: the current folder)')
    .option('--agents-md', 'also write an AGENTS.md of the commands and directories that are found')
    .option('--ci', 'also write a CI job for the repository’s host')
    .option('--hook', 'also write a pre-commit hook')
    .option('--all', 'write all three')
    .option('--template <name>', 'also write the files of this folder, file or installed pack that are missing')
    .option('--pack <package>', 'a pack for the CI job to install, as npm names it; repeat it', pack)
    .option('--guards', 'also add rules that hold agents back from the repository’s dangers')
    .option('--pointer', 'also add what makes each agent load an existing AGENTS.md')
    .option('--agent-hooks', 'also add a hook that tells each agent what its turn broke')
    .option('--agent <id>', 'the agent to add those for; repeat it (default: those in use)', collect)
    .option('--dry-run', 'print the files as a diff, and write nothing')
    .option('--root <folder>', 'the root of the repository (default: the git top level)')
    .option('--no-config', 'load and write no configuration, and so run none of the repository’s code')
    .addOption(trustOption())
    .addOption(sourcesOption())
    .addOption(fetchOption())
    .action(async (path, flags) => (await import('../commands/init.js')).runInit(path, flags));
}
