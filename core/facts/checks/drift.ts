// Checks of the form "regenerate, then fail if the work tree changed".
import { groupBy } from '../../collections.js';
import { joinPath } from '../../paths.js';
import type { Command } from '../commands/types.js';
import type { Files } from '../files/files.js';
import type { ToolRun } from '../graph/types.js';
import { hasFlag } from '../tools/arguments.js';
import { list } from '../tools/rows.js';
import type { Effect } from '../tools/types.js';
import { type CheckContext, hasWord } from './context.js';
import type { FoundCheck } from './rule-checks.js';

export const GENERATING_WORDS = list(
  'gen, generate, generated, regen, regenerate, codegen, autogen, bindgen, protogen',
);

const COMPARERS = list('diff, cmp');
const LINES_OF_BRANCH = 25;
const END_OF_BRANCH = /^\s{0,40}(?:fi\b|- (?:name|run|uses):)/;
const FAILS = /\bexit [1-9]|\breturn [1-9]/;
const PASSES_ON = /\bgit (?:add|commit|push)\b|GITHUB_(?:OUTPUT|ENV)|::set-output/;
/** Work that looks at the tree for ends of its own. */
const OTHER_WORK: readonly Effect[] = ['publish', 'deploy', 'agent'];

export const isGit = ({ argv }: ToolRun): boolean => argv[0] === 'git';

function branchAfter({ location: { path, line } }: ToolRun, files: Files): string {
  const lines = (files.text(path) ?? '').split('\n', line + LINES_OF_BRANCH).slice(line - 1);
  const end = lines.findIndex((text, index) => index > 0 && END_OF_BRANCH.test(text));
  return lines.slice(0, end === -1 ? undefined : end).join('\n');
}

/** The changed files may reach their test by a way that is not followed, such as `read` or `mapfile`. */
const failsOnListedChanges = (run: ToolRun, files: Files): boolean =>
  isGit(run) && hasFlag(run, 'ls-files') && hasFlag(run, '--modified', '-m') && FAILS.test(branchAfter(run, files));

function comparesWorkTree(run: ToolRun, files: Files): boolean {
  if (!isGit(run) || hasFlag(run, '-C')) return false;
  if (!run.effects.includes('drift-check')) return failsOnListedChanges(run, files);
  return !run.argv.some((word) => /\w\.\.\.?[\w$]|origin\/|HEAD[~^]|BASE/.test(word));
}

/** A comparison that goes on to commit the change, or only to note it for a later step, is no check. */
function onlyPassesOn(run: ToolRun, files: Files): boolean {
  const branch = branchAfter(run, files);
  return PASSES_ON.test(branch) && !FAILS.test(branch);
}

/** What a clean work tree proves after a run: that output is current, or only that it is formatted or tidy. */
function proofAfter(run: ToolRun): Effect | undefined {
  const named = [...run.chain.map((link) => link.text), ...run.argv].some((text) => hasWord(text, GENERATING_WORDS));
  if (run.effects.includes('generate') || run.effects.includes('snapshot-update')) return 'drift-check';
  if (run.effects.includes('fix')) return 'format-check';
  if (run.effects.includes('install')) return 'lint';
  const isOwnWork = run.script !== undefined || run.effects.length > 0;
  const mayWrite = run.effects.every((effect) => effect === 'build' || effect === 'run');
  return mayWrite && !isGit(run) && (named || isOwnWork) ? 'drift-check' : undefined;
}

function checkOf(run: ToolRun, command: Command, proofs: ReadonlySet<Effect>): FoundCheck {
  const title = `git ${['status', 'ls-files'].find((name) => hasFlag(run, name)) ?? 'diff'}`;
  const effects: Effect[] = proofs.size > 0 ? [...proofs] : ['lint'];
  return { title, location: run.location, chain: run.chain, effects, command, blocks: true };
}

function failsOnChanges(run: ToolRun, command: Command, files: Files): boolean {
  if (!comparesWorkTree(run, files) || onlyPassesOn(run, files)) return false;
  // After a merge, a job looks at the index to learn whether it has anything to commit.
  if (hasFlag(run, '--staged', '--cached') && command.job && !command.preMerge) return false;
  return run.canFail || (run.mask?.reason === '$(…)' && failsOnListedChanges(run, files));
}

/** A comparison that follows a formatter at once is there for the formatter, whatever was built before. */
function onlyFormats({ runs }: Command): boolean {
  const proofs = runs.flatMap((run) => proofAfter(run) ?? []);
  return proofs.length > 0 && proofs.every((proof) => proof === 'format-check');
}

/** The commands that share a work tree, in order: the steps of a job, or one command alone. */
function findInSequence(sequence: readonly Command[], files: Files): FoundCheck[] {
  const effects = sequence.flatMap(({ runs }) => runs.flatMap((run) => run.effects));
  if (effects.some((effect) => OTHER_WORK.includes(effect))) return [];
  const proofs = new Set<Effect>();
  const generates = effects.includes('generate');
  const found: FoundCheck[] = [];
  for (const command of sequence) {
    for (const run of command.runs) {
      const proof = proofAfter(run);
      if (proof) proofs.add(proof);
      if (!failsOnChanges(run, command, files)) continue;
      if (!generates && onlyFormats(command)) found.push(checkOf(run, command, new Set(['format-check'])));
      else if (proofs.size > 0 || command.preMerge) found.push(checkOf(run, command, proofs));
    }
  }
  return found;
}

/** A generator writes a fresh copy, and `diff` compares the committed file with it. */
function findCopyComparison(command: Command, files: Files): FoundCheck[] {
  const generatedAt = command.runs.findIndex(
    ({ argv: [program = ''], effects }) => effects.includes('generate') || hasWord(program, GENERATING_WORDS),
  );
  const comparesCommitted = ({ argv: [program = '', ...rest], directory, canFail }: ToolRun) =>
    canFail &&
    COMPARERS.includes(program) &&
    rest.some((word) => files.isFile(joinPath(directory, word) ?? '') || files.isFile(word));
  const run = generatedAt === -1 ? undefined : command.runs.slice(generatedAt + 1).find(comparesCommitted);
  return run ? [{ ...checkOf(run, command, new Set(['drift-check'])), title: run.tool }] : [];
}

export function findDriftChecks({ commands, files }: CheckContext): FoundCheck[] {
  const own = commands.all.filter(({ side }) => !side);
  const ofWorkTree = [...groupBy(own, (command) => command.job ?? command).values()]
    .filter((sequence) => sequence.some(({ runs }) => runs.some((run) => comparesWorkTree(run, files))))
    .flatMap((sequence) => findInSequence(sequence, files));
  return [...ofWorkTree, ...own.flatMap((command) => findCopyComparison(command, files))];
}
