import { type Command, Option } from 'commander';
import { addSettingsFlags, agentOption, trustOption } from '../flags.js';

export function declareLsp(program: Command): void {
  const command = program
    .command('lsp')
    .description('serve editors over the Language Server Protocol, on standard input and output');
  addSettingsFlags(command)
    .addOption(trustOption())
    .addOption(agentOption())
    // Clients add these on their own.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async (flags) => (await import('../commands/lsp.js')).runLsp(flags));
}
