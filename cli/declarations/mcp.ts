import type { Command } from 'commander';
import { addProjectFlags } from '../flags.js';
import { addSourceFlags } from './mx.js';
import { addNotes } from './notes.js';

const NOTES = {
  'What it may do': `A call’s path stays inside the server’s folder, after links are followed. Started in a package, it
    scores that package with what it inherits. It never runs the repository’s commands, and writes only in .fluency/. It
    uses the network only with --github or --fetch. No call can set a flag.`,
  Settings: `Each call reads the files afresh. The configuration and its packs are loaded once, and hold for every path:
    when that file changes, results carry a \`notice\` to restart. score_diff is judged by the base’s settings, as diff
    is.`,
  Results: `Each is the command’s JSON, cut down to what an agent acts on, as structured content and as the same text.
    Where a list is cut, a field such as \`findingsOmitted\` says by how much. A bad call gives an error result that
    names the cause, and the server goes on. Secrets are masked, and control and direction characters are replaced.`,
};

export function declareMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve coding agents over the Model Context Protocol, on standard input and output')
    .argument('[path]', 'the folder that calls stay inside (default: the current folder)');
  addProjectFlags(addSourceFlags(command)).action(async (path, flags) =>
    (await import('../commands/mcp.js')).runMcp(path, flags),
  );
  addNotes(command, NOTES);
}
