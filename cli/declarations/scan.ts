import { type Command, Option } from 'commander';
import { addOutputFlags, addProjectFlags, agentOption, ladderLevel, numberBetween, wholeNumber } from '../flags.js';
import { addRecordFlags } from '../record-flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  'Exit codes': `0 passed. 1 an error-level finding, a missed threshold or a broken baseline. 2 bad usage, bad
    configuration or a crash: an unknown flag, format or rule id never passes.`,
  Output: `The report goes to standard output, and all else to standard error. Colour is used only on a terminal, and
    not when NO_COLOR is set. A file is replaced in one step and keeps its owner and mode, and its missing folders are
    created. /dev/stdout, a pipe or another device is written to, so >> appends.`,
  Flags: `They may stand before or after the name of a command, and one that the command does not take is exit 2.
    --history takes every word up to the next flag, so put a path before it.`,
};

const FOR_ONE_REPORT = ['staged', 'updateBaseline', 'pruneBaseline', 'history', 'fix', 'dryRun', 'printConfig', 'run'];
const WRITING = ['output', 'updateBaseline', 'pruneBaseline', 'fix'];

export function declareScan(program: Command): void {
  program.argument('[path]', 'the repository, or a package in it (default: the current folder)');
  addOutputFlags(program, ['stylish', 'json', 'markdown', 'sarif', 'github', 'gitlab', 'html', 'badge', 'tasks']);
  addRecordFlags(addProjectFlags(program))
    .addOption(agentOption().conflicts(['updateBaseline', 'pruneBaseline']))
    .option('--min-score <number>', 'exit 1 when the score is lower', numberBetween(0, 100))
    .option('--min-level <level>', 'exit 1 when the ladder level is lower', ladderLevel)
    .option('--max-warnings <count>', 'exit 1 when there are more warnings', wholeNumber)
    .option('--staged', 'scan what is about to be committed, and fail only on the findings that it brings')
    .option('--baseline <file>', 'the baseline of accepted findings and held levels')
    .option('--no-baseline', 'apply no baseline')
    .addOption(
      new Option('--update-baseline', 'accept every finding and level of this scan').conflicts([
        'staged',
        'pruneBaseline',
      ]),
    )
    .addOption(
      new Option('--prune-baseline', 'drop fixed findings from the baseline, and raise its levels').conflicts('staged'),
    )
    .option('--history <files...>', 'earlier JSON reports, oldest first, for the trend in the HTML report')
    .addOption(new Option('--fix', 'apply the fixes that are safe and certain, then scan').conflicts('staged'))
    .addOption(
      new Option('--dry-run', 'with --fix: print the diff in place of a report, and write nothing').conflicts([
        'format',
        'json',
        'output',
        'updateBaseline',
        'pruneBaseline',
      ]),
    )
    .addOption(
      new Option('--mx', 'measure the Model Experience metrics too, from .fluency and the records given').conflicts(
        'workspaces',
      ),
    )
    .addOption(new Option('--timing', 'print the time of each fact and rule to standard error').conflicts('workspaces'))
    .addOption(new Option('--print-config', 'print the configuration that applies, and stop').conflicts(WRITING))
    .addOption(new Option('--workspaces', 'score each package of a monorepo, as a table').conflicts(FOR_ONE_REPORT))
    .action(async (path, flags) =>
      flags.workspaces
        ? (await import('../commands/workspaces.js')).runWorkspaces(path, flags)
        : (await import('../commands/scan.js')).runScan(path, flags),
    );
  addNotes(program, NOTES);
}
