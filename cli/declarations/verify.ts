import { type Command, Option } from 'commander';
import { addOutputFlags, addProjectFlags, agentOption, collect, ladderLevel, wholeNumber } from '../flags.js';
import { addRecordFlags } from '../record-flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  'No shortcuts': `Every finding of the rule counts, so swapping one for another fails. A suppression comment or a new
    baseline counts against --max-silenced, which is 0 unless given. Only what --ignore names is left out, and a task’s
    command names what was ignored when it was written. A rule that is off and a level that is waived are measured all
    the same. Deleting a file does remove its findings, so review the change as you would any other.`,
};

export function declareVerify(program: Command): void {
  const silenced = new Option('--max-silenced <count>', 'how many findings comments and the baseline may silence');
  const ignored = new Option(
    '--ignore <pattern>',
    "files whose findings do not count, in place of the configuration's",
  );
  const command = program
    .command('verify')
    .description('exit 1 until a rule has no findings, or a submetric has a level')
    .argument('<id>', 'a submetric such as 3.1, or a rule id')
    .argument('[path]', 'the repository, or a package in it')
    .option('--level <level>', 'the level that the submetric must have', ladderLevel)
    .addOption(silenced.argParser(wholeNumber).conflicts('level'))
    .addOption(ignored.argParser(collect).conflicts('level'))
    .option('--baseline <file>', 'the baseline of accepted findings')
    .option('--no-baseline', 'apply no baseline');
  addOutputFlags(command, ['stylish', 'json']).addOption(agentOption());
  addRecordFlags(addProjectFlags(command)).action(async (id, path, flags) =>
    (await import('../commands/verify.js')).runVerify(id, path, flags),
  );
  addNotes(command, NOTES);
}
