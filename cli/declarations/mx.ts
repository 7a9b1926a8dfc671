import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { EVENT_TYPES, VERDICTS } from '../../core/model/mx.js';
import { addOutputFlags, addProjectFlags, collect, timestamp, wholeNumber } from '../flags.js';

function listLength(value: string): number {
  const length = wholeNumber(value);
  if (length >= 1 && length <= 100) return length;
  throw new InvalidArgumentError('It must be from 1 to 100.');
}

const addIssueFlags = (command: Command, fromGitHub: string): Command =>
  command
    .option('--github', `ask GitHub for ${fromGitHub}`)
    .option('--issues <folder>', 'read a folder of Markdown issues');

/** The flags that name where the metrics come from. */
export const addSourceFlags = (command: Command): Command =>
  addIssueFlags(command, 'issues and reviews')
    .option('--transcripts <path>', 'read the logs of Claude Code, Codex or Gemini CLI in a file or folder', collect)
    .option('--evidence <file>', 'read saved records of sessions and pull requests', collect);

export function declareMx(program: Command): void {
  const mx = program
    .command('mx')
    .description('show the Model Experience metrics, and their trend')
    .argument('[path]', 'the repository (default: the current folder)')
    .enablePositionalOptions()
    .option('--window <length>', 'how far back to look, such as 12h, 7d or 4w (default: 7d)')
    .option('--save', 'store a dated snapshot in .fluency/metrics');
  addOutputFlags(addSourceFlags(mx), ['stylish', 'json']);
  addProjectFlags(mx).action(async (path, flags) => (await import('../commands/mx.js')).runMx(path, flags));
  declareRecord(mx);
  declareFrontier(program);
}

function declareRecord(mx: Command): void {
  mx.command('record')
    .description('store an event in .fluency/events')
    .addArgument(new Argument('<type>', 'what happened').choices(EVENT_TYPES))
    .option('--session <id>', 'the run of the agent in which it happened')
    .addOption(new Option('--hook', 'take the session from the JSON that an agent gives a hook').conflicts('session'))
    .option('--id <id>', 'the ticket, the thread or the reviewed change')
    .option('--author <name>', 'for a review: the account, agent or model that made the change')
    .option('--reviewer <name>', 'for a review: the one that reviewed it')
    .addOption(new Option('--verdict <verdict>', 'for a review').choices(VERDICTS))
    .option('--note <text>', 'a few words; those on friction are shown by frontier and mx')
    .option('--root <folder>', 'the root of the repository (default: the git top level)')
    .option('--no-config', 'changes nothing, as this command loads no configuration')
    .option('--trust', 'changes nothing either')
    .option('--now <time>', 'when it happened', timestamp)
    .option('--json', 'print the result as JSON')
    .action(async (type, flags) => (await import('../commands/mx-record.js')).runRecord(type, flags));
}

function declareFrontier(program: Command): void {
  const command = program
    .command('frontier')
    .description('rank what to improve next, and store the list in .fluency/frontier')
    .argument('[path]', 'the repository, or a package in it (default: the current folder)')
    .option('--top <count>', 'how many items to list (default: 10)', listLength)
    .option('--dry-run', 'only look: store nothing, and end no cycle')
    .option('--caller <name>', 'who asks; one snapshot is kept for each time and caller', 'cli');
  addOutputFlags(addIssueFlags(command, 'the issues in mx.priorities'), ['stylish', 'json']);
  addProjectFlags(command).action(async (path, flags) =>
    (await import('../commands/frontier.js')).runFrontier(path, flags),
  );
}
