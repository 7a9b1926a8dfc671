import { type Command, Option } from 'commander';
import { addSettingsFlags, agentOption, trustOption } from '../flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  Settings: `Each workspace folder is checked as a scan would check it, with its configuration, suppressions and
    baseline, but with no records and no notes that only restate a level. Only this command line can give trust. With a
    configuration that is refused or faulty, the server says why and shows no findings, while hover and definitions go
    on working. A change to a data file applies when it is saved, and one to JavaScript after a restart.`,
  'When diagnostics come': `A keystroke gives a document’s dead paths, links and commands, or the syntax errors of a CI,
    task or settings file, at once. Every rule runs on every file after a pause of 0.15 to 1 s, by the size of the
    repository, and after a save, a move, a commit or a checkout. Typing in the product’s source starts no scan until it
    is saved. A keystroke during a whole scan waits for the rule at hand to end. The server watches the disk itself, and
    says so if the system lets it watch too few folders.`,
};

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
  addNotes(command, NOTES);
}
