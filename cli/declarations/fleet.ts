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
import { addNotes } from './notes.js';

const NOTES = {
  Members: `Folders, --list and --org can be combined and repeated, and a repository that is named twice is scanned
    once. A folder gives its work tree, or the repositories directly in it. A list takes https, http, ssh, git, file and
    \`git@host:path\` URLs, with # for comments; git uses its own credentials, and nothing prompts. --org leaves out the
    archived, the forked and the empty. It takes its token from GITHUB_TOKEN or GH_TOKEN, and an Enterprise server from
    GH_HOST or GITHUB_GRAPHQL_URL.`,
  Clones: `A clone has every commit of the default branch, and the files of the last one, with no submodules or LFS
    files. So history counts as in a full checkout, except that a file which was moved and edited in one commit is not
    recognized under its new name. It lies in the system’s temporary folder until its scan ends or the run is
    interrupted. The biggest are scanned first, and more --jobs pay when clones are slow.`,
  Credentials: `Git is allowed its built-in protocols only, so a URL cannot start a remote helper or pass for an option,
    and clones run no hooks. The token goes to the API, and to clones on the same host. It reaches git through the
    environment, as does a password in a listed URL, so it is in no argument, report or clone. Neither follows a
    redirect, so list a repository that has moved under its new address.`,
  'Exit codes': `1 when a repository has an error-level finding, misses a threshold or was not scanned. One that is
    missing, cannot be cloned, crashes or runs out of time is a row with its \`error\`, and all output is still written.
    2 for bad usage or configuration, nothing to scan, or an organisation that could not be listed in full.`,
  Output: `The terminal and Markdown show the table, the view by rule and the five fixes that gain most. A finding in a
    shared workflow counts once. \`csv\` has a line for each repository, with a leading ' on text that a spreadsheet
    would take for a formula, and \`rules-csv\` one for each rule and repository. The reports for html:site/index.html
    go to site/index-reports/ unless --reports names a folder; links are relative, so move the two together. Scores for
    each agent are computed only when full reports are written.`,
  Records: `Each record goes to the repository that it names. GitHub is asked one request at a time: about 8 for a
    repository, and 40 at most. --timeout does not count a wait for the rate limit, which shards with one token share.
    When the wait would be too long or the token is refused, nothing more is sent, and each repository that is left gets
    an \`error\`, as does one that GitHub does not show. One with no remote on GitHub is scanned without those
    records.`,
  Trend: `For each earlier run, it has the change of the mean score of the repositories that both runs scored, and says
    whether the version, settings or kinds of records differ. Since the latest, it names those that rose or fell (the
    column \`change\` in csv), and those that now fail a rule or no longer do. With shards, give --history to --merge.`,
  Shards: `A shard has the repositories whose name hashes to its part. Parts are even only on average, but a repository
    that is created between two jobs moves no other. --merge gives the bytes and the exit code that one run would, in
    any format. It refuses a missing or repeated shard, and shards that differ in version or settings. Shards of 0.1.0
    merge without the view by rule.`,
};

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
  addNotes(command, NOTES);
}
