import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../../core/model/overview.js';
import {
  addOutputFlags,
  addSettingsFlags,
  agentOption,
  collect,
  ladderLevel,
  numberBetween,
  wholeNumber,
} from '../flags.js';

const MOST_SHARDS = 10_000;
const DAY_SECONDS = 86_400;
/** What a shard has already decided. */
const SCAN_FLAGS = 'list org shard config preset rule agent minScore minLevel maxWarnings github evidence'.split(' ');
/** GitHub's limit starts again each hour. */
const USUAL_WAIT_SECONDS = 3660;

function shard(value: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(value) ? value.split('/').map(Number) : [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `It must be like 2/4: a part from 1, and how many there are (${MOST_SHARDS} at most).`,
  );
}

export function declareFleet(program: Command): void {
  const command = program
    .command('fleet')
    .description('score many repositories alike, and show the fixes that gain most')
    .argument('[folders...]', 'repositories, or folders that hold them')
    .option('--list <file>', 'clone and scan the git URLs in this file, one to a line', collect)
    .option('--org <name>', 'clone and scan the repositories of this GitHub organisation', collect)
    .option('--reports <folder>', 'write each repository’s HTML and JSON report here')
    .option('-j, --jobs <count>', 'how many to scan at once (default: one for each core)', (value) =>
      numberBetween(1, 1024)(String(wholeNumber(value))),
    )
    .option(
      '--timeout <seconds>',
      'the time limit of each repository, with its clone',
      numberBetween(0.1, DAY_SECONDS),
      300,
    )
    .option('--shard <i/n>', 'scan only this part of the fleet', shard)
    .addOption(new Option('--merge', 'take the JSON files of all shards in place of folders').conflicts(SCAN_FLAGS))
    .option('--github', 'ask GitHub for each repository’s branch rules, merged requests and deployments')
    .option(
      '--rate-limit-wait <seconds>',
      'the longest wait for GitHub’s rate limit',
      numberBetween(0, DAY_SECONDS),
      USUAL_WAIT_SECONDS,
    )
    .option('--evidence <path>', 'read attested or saved records from a file, or a folder of them', collect)
    .addOption(
      new Option('--history <file>', 'the JSON of an earlier run, for a trend; repeat it, oldest first')
        .argParser(collect)
        .conflicts('shard'),
    )
    .option('--min-score <number>', 'exit 1 when any repository’s score is lower', numberBetween(0, 100))
    .option('--min-level <level>', 'exit 1 when any repository’s ladder level is lower', ladderLevel)
    .option('--max-warnings <count>', 'exit 1 when any repository has more warnings', wholeNumber)
    .addOption(agentOption());
  addOutputFlags(command, ['stylish', 'json', 'markdown', 'csv', 'rules-csv', 'html']);
  addSettingsFlags(command).action(async (operands, flags) =>
    (await import('../commands/fleet.js')).runFleet(operands, flags),
  );
}
