// Checks of the form "regenerate, then fail if the work tree changed".

import { outputReadBy } from '../../catalog/ci/questions.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { hasFlag } from '../../catalog/tools/arguments.js';
import { list } from '../../catalog/tools/rows.js';
import { GENERATING_WORDS } from '../../catalog/tools/script-names.js';
import type { Effect } from '../../catalog/tools/types.js';
import { groupBy } from '../../collections.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { simpleCommands } from '../../syntax/shell/commands.js';
import { hasWord } from '../../syntax/words.js';
import type { Command } from '../commands/types.js';
import { type CheckContext, stepOf } from './context.js';
import type { FoundCheck } from './rule-checks.js';
import { endsInFailure, type Sequel, sequelOf } from './sequel.js';

const COMPARERS = list('diff, cmp');
const RECORDS_CHANGES = list('add, commit, push');
const LISTS_CHANGES = /^git (?:diff(?: --name-only| --stat)?|status (?:--porcelain|--short|-s))$/;
/** Work that looks at the tree for ends of its own. */
const OTHER_WORK: readonly Effect[] = ['publish', 'deploy', 'agent'];

export const isGit = ({ argv }: ToolRun): boolean => argv[0] === 'git';

const fails = ({ commands }: Sequel): boolean => commands.some(endsInFailure);

/** The changed files may reach their test by a way that is not followed, such as `read` or `mapfile`. */
const failsOnListedChanges = (run: ToolRun, command: Command, context: CheckContext): boolean =>
  isGit(run) && hasFlag(run, 'ls-files') && hasFlag(run, '--modified', '-m') && fails(sequelOf(run, command, context));

/** Plain output says whether anything changed to a step that hands it on. */
const notesChanges = (run: ToolRun, command: Command, context: CheckContext): boolean =>
  LISTS_CHANGES.test(run.argv.join(' ')) && sequelOf(run, command, context).setsOutput;

function comparesWorkTree(run: ToolRun, command: Command, context: CheckContext): boolean {
  if (!isGit(run) || hasFlag(run, '-C')) return false;
  if (!run.effects.includes('drift-check'))
    return failsOnListedChanges(run, command, context) || notesChanges(run, command, context);
  return !run.argv.some((word) => /\w\.\.\.?[\w$]|origin\/|HEAD[~^]|BASE/.test(word));
}

/** A comparison that goes on to commit the change, or only to note it for a later step, is no check. */
function onlyPassesOn(sequel: Sequel): boolean {
  const records = sequel.commands.some(({ words }) =>
    words.some((word, index) => word === 'git' && RECORDS_CHANGES.includes(words[index + 1] ?? '')),
  );
  return (records || sequel.tellsLaterSteps) && !fails(sequel);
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

/** The step notes the changes in an output, and a later step that the output starts ends in failure. */
function failsLater({ text: branch, setsOutput }: Sequel, command: Command, { facts }: CheckContext): boolean {
  const step = stepOf(command);
  if (!step || !command.job || command.job.mask || !setsOutput) return false;
  const readsIt = (condition = '') => {
    const name = outputReadBy(condition, facts.knowledge.ciReaders);
    return name !== undefined && (branch.includes(`${name}=`) || branch.includes(`name=${name}`));
  };
  const later = command.job.steps.slice(command.job.steps.indexOf(step) + 1);
  return later.some(
    ({ condition, run: work }) =>
      readsIt(condition) && !work.mask && 'text' in work && simpleCommands(work.text).slice(-1).some(endsInFailure),
  );
}

function failsOnChanges(run: ToolRun, command: Command, context: CheckContext): boolean {
  if (!comparesWorkTree(run, command, context)) return false;
  const sequel = sequelOf(run, command, context);
  if (onlyPassesOn(sequel)) return failsLater(sequel, command, context);
  // After a merge, a job looks at the index to learn whether it has anything to commit.
  if (hasFlag(run, '--staged', '--cached') && command.job && !command.preMerge) return false;
  return run.canFail || (run.mask?.reason === '$(…)' && failsOnListedChanges(run, command, context));
}

/** A comparison that follows a formatter at once is there for the formatter, whatever was built before. */
function onlyFormats({ runs }: Command): boolean {
  const proofs = runs.flatMap((run) => proofAfter(run) ?? []);
  return proofs.length > 0 && proofs.every((proof) => proof === 'format-check');
}

/** The name of the step, or of a script or task on the way, says that the comparison is about generated files. */
const isAboutGenerated = ({ chain }: ToolRun, command: Command): boolean =>
  [stepOf(command)?.name ?? '', ...chain.map(({ text }) => text)].some((text) => hasWord(text, GENERATING_WORDS));

/** The project's own scripts, when they run no known tool, can only be there for what they write. */
const followsOwnScripts = ({ preMerge }: Command, previous: Command | undefined): boolean =>
  preMerge && !!previous?.scripts.length && previous.runs.every(({ effects }) => effects.length === 0);

/** The commands that share a work tree, in order: the steps of a job, or one command alone. */
function findInSequence(sequence: readonly Command[], context: CheckContext): FoundCheck[] {
  const effects = sequence.flatMap(({ runs }) => runs.flatMap((run) => run.effects));
  if (effects.some((effect) => OTHER_WORK.includes(effect))) return [];
  const proofs = new Set<Effect>();
  const generates = effects.includes('generate');
  const found: FoundCheck[] = [];
  const steps = sequence.flatMap((command, index) =>
    command.runs.map((run) => ({ run, command, previous: sequence[index - 1] })),
  );
  for (const { run, command, previous } of steps) {
    const proof = proofAfter(run);
    if (proof) proofs.add(proof);
    if (!failsOnChanges(run, command, context)) continue;
    const isDrift = (proofs.size > 0 && isAboutGenerated(run, command)) || followsOwnScripts(command, previous);
    if (isDrift) proofs.add('drift-check');
    const isForFormatter = !generates && !isDrift && onlyFormats(command);
    if (isForFormatter) found.push(checkOf(run, command, new Set(['format-check'])));
    else if (proofs.size > 0 || command.preMerge) found.push(checkOf(run, command, proofs));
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

export function findDriftChecks(context: CheckContext): FoundCheck[] {
  const { commands, files } = context;
  const own = commands.all.filter(({ side }) => !side);
  const ofWorkTree = [...groupBy(own, (command) => command.job ?? command).values()]
    .filter((sequence) =>
      sequence.some((command) => command.runs.some((run) => comparesWorkTree(run, command, context))),
    )
    .flatMap((sequence) => findInSequence(sequence, context));
  return [...ofWorkTree, ...own.flatMap((command) => findCopyComparison(command, files))];
}
