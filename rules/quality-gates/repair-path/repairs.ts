import type { CheckItem, Command } from '../../../core/unstable.js';
import {
  excerpt,
  type Facts,
  FORMATTER_WORDS,
  GENERATING_WORDS,
  hasWord,
  lexiconOf,
  list,
  memoize,
  namesOfTool,
  placeKey,
  toolboxOf,
  unique,
  uniqueBy,
  wordsIn,
} from '../../../core/unstable.js';

const FIXING_WORDS = list('fix, autofix, format, fmt, reformat');
/** With any other word, as in `fix-broken-links`, a name tells of a chore and not of a formatter. */
const FIXER_NAME_WORDS = [
  ...FIXING_WORDS,
  ...list('lint, style, code, all, run, sh, py, js, bin, script, scripts, tools'),
];
const REPAIRING_WORDS = [
  ...FIXING_WORDS,
  ...GENERATING_WORDS,
  ...list(`lint, style, tidy, check, checks, verify, validate, commit, precommit, update, sync, refresh, proto, protos,
    mocks`),
  ...FORMATTER_WORDS,
];
const OTHER_PURPOSES = list(
  `changelog, notes, check, verify, test, key, keys, secret, token, cert, certs, permissions, coverage, report, setup,
  bench, benchmark, screenshot, screenshots, icon, icons, favicon, favicons, thumbnails, demo`,
);

const PRINTS =
  /\b(?:echo|printf?|e?println|puts|warn|abort|die|fail|error|log|write|raise|throw|bail|Fatal|Error|Print|Fprint)/;
const ADVISES = [
  /\b(?:[Pp]lease|[Tt]ry|[Yy]ou (?:must|should|need to|can)|[Tt]o (?:fix|update|regenerate|resolve)|[Dd]id you)\b/,
  /(?:["'`.:;,!-] ?|\\n)(?:[Rr]un|[Rr]e-?run|[Rr]egenerate|Add|Remove|Replace|Rename|Move|Update|Use|Fix:|Hint:) /,
  /\binstead\b/,
];
const QUOTED_COMMAND = /[Rr]un:? \\?['"`]([^'"`\\]{3,80})/;
const JSON_KEY = /^"[^"]{1,80}": /;
const LINES_AFTER_CHECK = 15;

function hintsIn(facts: Facts, path: string, from = 1, count = Number.POSITIVE_INFINITY): CheckItem[] {
  const lines = (facts.files.text(path) ?? '').split('\n').slice(from - 1, from - 1 + count);
  const { mentions } = lexiconOf(facts.knowledge.vocabularies);
  const advises = (text: string) => ADVISES.some((pattern) => pattern.test(text)) || mentions('request', text);
  return lines.flatMap((line, index) => {
    const text = line.trim().slice(0, 300);
    const isPrinted = PRINTS.test(text) || (/^f?["'`]/.test(text) && !JSON_KEY.test(text));
    if (!isPrinted || /^(?:#|\/\/|\*|""")/.test(text) || !advises(text)) return [];
    return [{ title: text, location: { path, line: from + index } }];
  });
}

/** Lines where the project's own checks say what to do about a failure. */
export function findRepairHints(facts: Facts): CheckItem[] {
  const checks = facts.checks.all;
  const sources = unique(checks.flatMap(({ source }) => source ?? []));
  const calls = uniqueBy(
    checks.filter(({ source, command }) => source === undefined && command.origin !== 'guidance'),
    ({ location }) => placeKey(location),
  );
  const hints = [
    ...sources.flatMap((path) => hintsIn(facts, path)),
    ...calls.flatMap(({ location }) => hintsIn(facts, location.path, location.line, LINES_AFTER_CHECK)),
  ];
  return uniqueBy(hints, ({ location }) => placeKey(location));
}

const itemOf = ({ text, location, task }: Command): CheckItem => ({ title: excerpt(task?.command ?? text), location });

/** A skill may be written for any repository, so what it spells out is cited last. */
const remoteness = ({ runs, location }: Command): number =>
  location.path.includes('/skills/') ? Number.MAX_SAFE_INTEGER : runs.length;

/** A command that a formatter or a generator is the point of. A build that generates on its way repairs nothing. */
function repairsByTool({ commands, knowledge }: Facts): CheckItem[] {
  const ruleTools = toolboxOf(knowledge.tools).tools.filter(({ settings }) => settings);
  const repairingWords = [...REPAIRING_WORDS, ...ruleTools.flatMap(namesOfTool)];
  const isIncidental = memoize(
    ({ runs, task }: Command) =>
      hasWord(task?.name ?? '', ['postinstall', 'prepare', 'build', 'prebuild', 'postbuild', 'dev']) ||
      runs.some(({ effects }) => effects.includes('test') || effects.includes('publish')),
  );
  // Any script may tidy up after itself, or generate what it is about to package.
  const isChore = ({ task }: Command) => task?.runner === 'script' && !hasWord(task.name, repairingWords);
  return commands
    .runs('fix', 'generate')
    .filter(({ command, grade }) => command.origin !== 'ci' && command.origin !== 'manifest' && grade !== 'declared')
    .filter(({ command, effects }) => !isChore(command) && (effects.includes('fix') || !isIncidental(command)))
    .filter(({ argv }) => !argv.includes('--dry-run'))
    .toSorted((a, b) => remoteness(a.command) - remoteness(b.command))
    .map(({ command, chain }) => ({ ...itemOf(command), chain }));
}

/** The project's own formatter or generator: it has such a name, and it runs a script or a program of the project. */
function isOwnRepair({ origin, task, text, resolves, side, scripts, runs }: Command): boolean {
  const name = task?.name ?? text;
  if (side || !resolves || (origin !== 'task' && origin !== 'guidance')) return false;
  const fixes = hasWord(name, FIXING_WORDS) && wordsIn(name).every((word) => !word || FIXER_NAME_WORDS.includes(word));
  if (!(fixes || hasWord(name, GENERATING_WORDS)) || hasWord(name, OTHER_PURPOSES)) return false;
  const onlyChecks = runs.some(({ effects }) => effects.some((effect) => effect !== 'run' && effect !== 'build'));
  return !onlyChecks && (scripts.length > 0 || runs.some(({ effects }) => effects.includes('run')));
}

/** The tasks that a drift check runs before it compares. */
function repairsBeforeDriftChecks({ commands, checks }: Facts): CheckItem[] {
  const drifts = checks.all.filter(
    ({ effects, source, title }) => effects.includes('drift-check') && !source && title.startsWith('git '),
  );
  return drifts.flatMap(({ command }) => {
    if (!command.job) return [];
    const steps = commands.all.filter(({ job }) => job === command.job);
    const previous = steps[steps.indexOf(command) - 1];
    // The tasks that a script passes on its way are not what the step was written to run.
    const task = [command, previous]
      .flatMap((step) => step?.tasks.find(({ name }) => step.text.includes(name)) ?? [])
      .find(({ name }) => !hasWord(name, OTHER_PURPOSES));
    return task ? [{ title: task.command, location: task.location }] : [];
  });
}

/** The commands of the repository that a failing check tells the reader to run. */
function repairsInHints({ graph }: Facts, hints: readonly CheckItem[]): CheckItem[] {
  return hints.flatMap(({ title, location }) => {
    const text = QUOTED_COMMAND.exec(title)?.[1];
    if (text === undefined) return [];
    const { scripts, tasks, runs } = graph.follow({ text, location, directory: '' });
    const installs = runs.some(({ effects }) => effects.includes('install'));
    return scripts.length + tasks.length > 0 && !installs ? [{ title: text, location }] : [];
  });
}

/** Available commands and hooks that fix, format or regenerate. */
export function findRepairs(facts: Facts): CheckItem[] {
  const found = [
    ...repairsByTool(facts),
    ...facts.commands.all.filter(isOwnRepair).map(itemOf),
    ...repairsBeforeDriftChecks(facts),
  ];
  return uniqueBy(found.length > 0 ? found : repairsInHints(facts, findRepairHints(facts)), ({ title }) => title);
}
