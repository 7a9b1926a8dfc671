import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { EVENT_TYPES, VERDICTS } from '../../core/model/mx.js';
import { addOutputFlags, addProjectFlags, collect, timestamp, wholeNumber } from '../flags.js';
import { addNotes } from './notes.js';

const MX_NOTES = {
  Sources: `Events and frontier snapshots in .fluency/ are always read. --github needs GITHUB_TOKEN or GH_TOKEN, and
    reads at most 1,500 issues and 500 pull requests. The metrics describe the whole repository.`,
  'Markdown issues': `Each .md file below the folder is an issue, except README.md, index.md and template.md. Its front
    matter gives \`id\` or \`number\` (else the file’s name), \`title\` (else the first heading), \`labels\` or
    \`tags\`, and \`rank\`, which puts it on the frontier. Its date is \`createdAt\`, \`created_at\`, \`created\` or
    \`date\`, else the commit that added it; with neither, it is no ticket. It counts as an agent’s when it has no
    \`author\`, has \`agent\` or \`session\`, or came in an agent’s commit. A file whose front matter is not closed is
    named and skipped.`,
  'The state of an issue': `It is \`state\` or \`status\`, with \`stateReason\` or \`resolution\`; else its subfolder,
    such as closed/; else open. \`closed\`, \`done\`, \`completed\`, \`resolved\` and \`fixed\` are done.
    \`not_planned\`, \`wontfix\`, \`duplicate\`, \`rejected\` and \`cancelled\` are not.`,
  Storage: `Each record in .fluency/events, .fluency/frontier and .fluency/metrics is a new file, which appears whole or
    not at all and is never rewritten. So parallel writers lose nothing, and branches merge without conflict. Old files
    can be deleted, and the .jsonl files of a folder can be joined into one. A hidden .tmp file from a killed writer is
    never read. A damaged line or an empty file is named and skipped. A newer \`formatVersion\`, or a link that leads
    one of these folders out of the repository, is exit 2.`,
};

const RECORD_NOTES = {
  'With --hook': `It keeps nothing of the JSON but the session’s id. At SessionStart it tells the agent that id, to use
    in its own events: an event under any other id counts as another session. At other events it prints nothing. It
    exits 2 on failure, so keep it out of the events where that blocks the agent.`,
};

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
  addNotes(mx, MX_NOTES);
  declareRecord(mx);
  declareFrontier(program);
}

function declareRecord(mx: Command): void {
  const command = mx
    .command('record')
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
  addNotes(command, RECORD_NOTES);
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
