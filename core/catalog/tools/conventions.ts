// What the same flags and variables mean to nearly every tool, so that no row has to repeat it.
import { unique } from '../../collections.js';
import type { TestLayer } from '../../model/taxonomy.js';
import { flagValues, hasFlag } from './arguments.js';
import { list } from './rows.js';
import { type Effect, type Invocation, RULE_CHECKS, SECURITY_CHECKS, type ToolVerdict } from './types.js';

const CHECKS: readonly Effect[] = [...RULE_CHECKS, ...SECURITY_CHECKS];
const SIDE_EFFECTS: readonly Effect[] = ['publish', 'deploy', 'destroy'];

const QUESTIONS = list('--help, -help, --version, -version, --install-only, --print-config, --show-config, --init');
const LONE_QUESTIONS = list('-h, -V, version, help');
const DRY_RUNS = list('--dry-run, --dryrun, --dry_run, --dryRun, --noop, --what-if, -WhatIf, -DdryRun');
const NEVER_FAILS = list(`--exit-zero, --exit-code 0, --issues-exit-code 0, --soft-fail, --soft_fail, --no-fail,
  -no-fail, --no-exit-on-warn, --mute-exit-status, --fail-never, --no-exit-codes, --audit-level none`);
const ONLY_CHANGES = list(`--changed, --staged, --only-changed, --onlyChanged, --changedSince, --findRelatedTests,
  --new-from-rev, --new-from-merge-base, --dirty, --testmon, --picked, --stale`);
const ONLY_LISTS = list('--collect-only, --co, --listTests, --list-tests, --list, --no-run, --show-only');

const UPDATE_FLAGS = list(`--update-snapshots, --update-snapshot, --updateSnapshot, --snapshot-update, --update-goldens,
  --update-golden, --test-update-snapshots, --force-regen, --regen-all, --bless, --inline-snapshot fix,
  --inline-snapshot create, --record-mode rewrite, --record-mode all, --record-mode once, --record-mode new_episodes,
  --vcr-record`);
const UPDATE_VERBS = new Set(list('UPDATE, REGENERATE, REGEN, OVERWRITE, RECORD, BLESS, ACCEPT, REWRITE'));
const UPDATE_OBJECTS = /SNAP|GOLDEN|EXPECT|INSTA|FIXTURE|CASSETTE|BASELINE|TESTDATA|VCR/;
const UPDATE_VALUES = list('overwrite, bless');
const UNSET_VALUES = ['', '0', 'false', 'no', 'none', 'never'];

const LAYER_WORDS: readonly [TestLayer, readonly string[]][] = [
  ['fuzz', list('fuzz, fuzzing, proptest, hypothesis')],
  ['end-to-end', list('e2e, smoke, acceptance, browser, system')],
  ['integration', list('integration, integrations, integ, contract, contracts, conformance, functional')],
  ['unit', list('unit, unittests')],
];
const EXCLUDING_FLAG = /^--?(?:ignore|exclude|skip|deselect|testPathIgnore|grep-invert|x$)/;
/** These take every word up to the next flag. */
const EXCLUDING_LIST = /^--(?:testPathIgnorePatterns|modulePathIgnorePatterns|ignoreProjects)(?:=|$)/;
const LONGEST_LIST = 30;
const NEGATION = /\bnot\b|!|(?:^|[=\s])~/;
const FILE_FLAG = /^--?(?:c|config|require|r|import|loader|setup\w{0,20}|reporter|bootstrap|file)$/;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|exs|go|dart|zig|bats|feature|lua)(?::\d+)?$/;

/** The flag, if any, that tells a check to exit 0 whatever it finds. */
export const forgivingFlagOf = (call: Invocation): string | undefined =>
  NEVER_FAILS.find((flag) => hasFlag(call, flag));

/** `--help` and the like start no work. */
export function onlyAsksAboutTool({ argv }: Invocation): boolean {
  if (argv.length === 2 && LONE_QUESTIONS.includes(argv[1] ?? '')) return true;
  // Followed by a value, `--version` picks one, as in `helm upgrade --version 2`.
  const asks = (word: string, next = '-') => QUESTIONS.includes(word) && (word !== '--version' || next.startsWith('-'));
  return argv.some((word, index) => asks(word, argv[index + 1])) || argv.includes('--install-only=true');
}

function asksForUpdate([name, value]: [string, string]): boolean {
  if (UNSET_VALUES.includes(value.toLowerCase())) return false;
  if (UPDATE_VALUES.includes(value)) return true;
  const parts = name.toUpperCase().split('_');
  return parts.some((part) => UPDATE_VERBS.has(part)) && (parts.length === 1 || UPDATE_OBJECTS.test(name));
}

function layerNamedBy({ argv }: Invocation): TestLayer | undefined {
  const selecting = argv.filter(
    (word, index) => index > 0 && !NEGATION.test(word) && !EXCLUDING_FLAG.test(word) && !isExcluded(argv, index),
  );
  const wholeSuite = selecting.find((word) => /^(?:tests?|spec)\/$/.test(word));
  // Beside `test/`, `test/acceptance` picks nothing apart.
  const telling = selecting.filter((word) => word !== '--system' && !(wholeSuite && word.startsWith(wholeSuite)));
  const spaced = telling.join(' ').replace(/([a-z])([A-Z])/g, '$1 $2');
  const words = new Set(spaced.toLowerCase().split(/[^a-z0-9]+/));
  const named = LAYER_WORDS.filter(([, names]) => names.some((name) => words.has(name)));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

function isExcluded(argv: readonly string[], index: number): boolean {
  const previous = argv[index - 1] ?? '';
  if (EXCLUDING_FLAG.test(previous) && !previous.includes('=')) return true;
  const flag = argv.slice(Math.max(0, index - LONGEST_LIST), index + 1).findLast((word) => word.startsWith('-'));
  return EXCLUDING_LIST.test(flag ?? '');
}

function namesOneTestFile({ argv }: Invocation): boolean {
  return argv.some((word, index) => {
    const previous = argv[index - 1] ?? '';
    if (index === 0 || word.startsWith('-') || word.includes('*')) return false;
    if (FILE_FLAG.test(previous) || isExcluded(argv, index)) return false;
    return word.includes('::') || SOURCE_FILE.test(word);
  });
}

function asTests(verdict: ToolVerdict, call: Invocation): ToolVerdict {
  if (hasFlag(call, ...ONLY_LISTS)) return { effects: verdict.effects.filter((effect) => effect !== 'test') };
  const updates = hasFlag(call, ...UPDATE_FLAGS) || Object.entries(call.env).some(asksForUpdate);
  return {
    ...verdict,
    effects: updates ? unique([...verdict.effects, 'snapshot-update']) : verdict.effects,
    layer: verdict.layer ?? layerNamedBy(call),
    focused: verdict.focused || namesOneTestFile(call) || hasFlag(call, ...ONLY_CHANGES),
  };
}

function rehearses(call: Invocation): boolean {
  // A CI input that is an expression leaves the real run possible.
  const isReal = (value: string) => value === 'none' || value.includes('$');
  return hasFlag(call, ...DRY_RUNS) && !flagValues(call, ...DRY_RUNS).some(isReal);
}

/** pre-commit fails when a hook changed a file, which turns a formatter or a generator into a check. */
function checksMadeByHookRunner({ effects }: ToolVerdict, { env }: Invocation): Effect[] {
  if (env.PRE_COMMIT !== '1' || effects.some((effect) => CHECKS.includes(effect))) return [];
  if (effects.includes('generate')) return ['drift-check'];
  return effects.includes('fix') ? ['format-check'] : [];
}

export function applyConventions(given: ToolVerdict, call: Invocation): ToolVerdict {
  const has = (effects: readonly Effect[]) => given.effects.some((effect) => effects.includes(effect));
  const verdict = has(['test']) ? asTests(given, call) : { ...given };
  verdict.effects = [...verdict.effects, ...checksMadeByHookRunner(verdict, call)];
  if (has(CHECKS) && forgivingFlagOf(call)) verdict.advisory = true;
  if (has(CHECKS) && hasFlag(call, ...ONLY_CHANGES)) verdict.focused = true;
  if (has(SIDE_EFFECTS) && rehearses(call)) {
    verdict.effects = [...verdict.effects.filter((effect) => !SIDE_EFFECTS.includes(effect)), 'dry-run'];
  }
  return verdict;
}
