import { type Command, Option } from 'commander';
import { addOutputFlags, addProjectFlags, agentOption, collect, ladderLevel, wholeNumber } from '../flags.js';
import { addRecordFlags } from '../record-flags.js';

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
}
