// The project's own check scripts and programs. A name, or a place among the gates, only nominates one:
// it must be opened, and be able to fail.

import { isPosixShell, isShell } from '../../catalog/interpreters/shell-programs.js';
import { runnerOf } from '../../catalog/runners/look-up.js';
import type { Task, ToolRun } from '../../catalog/runners/types.js';
import { isTestFolder } from '../../catalog/tests/places.js';
import {
  ASKS_SERVER,
  FAILURES,
  INSPECTING_PROGRAMS,
  LOOKS_FOR_TOOL,
  OPENS_FILES,
  READS_FILES,
  SEARCHES_FILES,
  STARTS_PROGRAMS,
  WALKS_SOURCE,
} from '../../catalog/tools/idioms.js';
import { list } from '../../catalog/tools/rows.js';
import { CHECKING_WORDS, DRIFT_SUBJECTS, OTHER_SUBJECTS, STANDARD_SUBJECTS } from '../../catalog/tools/script-names.js';
import { COMPILE_AND_RUN, COMPILED_SOURCE } from '../../catalog/tools/traits.js';
import type { Effect } from '../../catalog/tools/types.js';
import { memoize } from '../../collections.js';
import { baseName, directoryOf, joinPath } from '../../paths.js';
import { blankOut, withoutComments } from '../../syntax/comments.js';
import { simpleCommands } from '../../syntax/shell/commands.js';
import { hasWord, wordsIn } from '../../syntax/words.js';
import { lineMatching } from '../../text.js';
import type { Command } from '../commands/types.js';
import { runsByFile, runsByScript, runsThrough, tasksByFile } from './by-file.js';
import { type CheckContext, isEveryday, stepOf } from './context.js';
import type { FoundCheck } from './rule-checks.js';
import { onlyInspects, standsAsGate } from './searches.js';

const PRINTERS = list('echo, printf');
const CHECKING_MODES = list('check, verify, --check, --verify, --validate, --lint');
const LINES_OF_TASK = 10;
const MOST_PROGRAM_FILES = 12;

/** What a check is about, by its name. Undefined when it is no rule check. */
function effectNamedBy(name: string): Effect | undefined {
  if (!hasWord(name, CHECKING_WORDS) || hasWord(name, OTHER_SUBJECTS)) return undefined;
  if (hasWord(name, STANDARD_SUBJECTS)) return 'lint';
  if (hasWord(name, ['secret', 'secrets'])) return 'secret-scan';
  if (hasWord(name, ['migration', 'migrations'])) return 'migration-check';
  return hasWord(name, DRIFT_SUBJECTS) ? 'drift-check' : 'custom-check';
}

function failureLine(text: string): number | undefined {
  return FAILURES.map((pattern) => lineMatching(text, pattern)).find((line) => line !== undefined);
}

/** In a shell script, an `exit 1` in a comment or in a message ends nothing. */
function failureInFile(path: string, text: string): number | undefined {
  if (!isPosixShell(path, text)) return failureLine(text);
  const code = withoutComments(text, 'hash');
  const messages = simpleCommands(code).filter(({ words }) => PRINTERS.includes(words[0] ?? ''));
  // The rest is searched as text, since a script may hold programs in other languages.
  return failureLine(messages.reduce((rest, message) => rest.replace(message.text, blankOut), code));
}

/** The words that say what a script is called for: its name, its mode, and the task that does nothing but call it. */
function purposeOf(path: string, run: ToolRun | undefined, command: Command): string {
  const name = baseName(path);
  const writes = () => hasWord(name, DRIFT_SUBJECTS) || hasWord(name, ['update']);
  const after = run ? run.argv.slice(run.argv.findIndex((word) => word.endsWith(name)) + 1) : [];
  const modes = after.filter((word) => CHECKING_MODES.includes(word) && (word.startsWith('-') || writes()));
  const task = command.scripts.length === 1 && command.runs.length === 1 ? (command.tasks.at(-1)?.name ?? '') : '';
  return [name, ...modes, wordsIn(task).length > 1 ? task : ''].join(' ');
}

/** A script that is called no more than `check` often looks for the tools that the machine lacks. */
const probesMachine = (path: string, text: string): boolean =>
  wordsIn(baseName(path)).length <= 2 && LOOKS_FOR_TOOL.test(text);

const looksAtSource = (text: string): boolean =>
  [WALKS_SOURCE, READS_FILES, OPENS_FILES].some((sign) => sign.test(text));

/** It checks a running system, and no file. */
const probesServer = (text: string): boolean => ASKS_SERVER.test(text) && !looksAtSource(text);

/** A script that is called no more than `lint`, and leaves the work to other programs, adds no rule of its own. */
const onlyWraps = (path: string, text: string): boolean =>
  wordsIn(baseName(path)).length <= 2 && STARTS_PROGRAMS.test(text) && !looksAtSource(text);

/** Among tests, `verify` and `check` speak of the product's behaviour. In a skill they speak of an agent's own work. */
const liesInTestOrSkill = (path: string): boolean =>
  path.includes('/skills/') || (isTestFolder(directoryOf(path)) && !hasWord(path, ['lint', 'drift']));

/** So they do in a hook that only one skill, command or subagent has. */
const judgesAgentOutput = ({ origin, location }: Command): boolean =>
  origin === 'agent-hook' && location.path.endsWith('.md');

/** A task that searches or compares files by itself, such as a `lint-imports` target around `grep`. */
function asTaskCheck(
  { name, location, command: title }: Task,
  command: Command,
  effect: Effect | undefined,
): FoundCheck[] {
  if (!effect || wordsIn(name).length < 2) return [];
  const others = (tasksByFile(command).get(location.path) ?? []).filter((task) => task.location.line > location.line);
  const end = Math.min(location.line + LINES_OF_TASK, ...others.map((task) => task.location.line));
  const run = runsByFile(command)
    .get(location.path)
    ?.find(
      ({ argv, canFail, location: { line } }) =>
        canFail && line >= location.line && line < end && SEARCHES_FILES.test(argv.join(' ')),
    );
  return run ? [{ title, location: run.location, chain: run.chain, effects: [effect], command, blocks: true }] : [];
}

const isMaskedInCi = (command: Command): boolean => Boolean(command.job?.mask ?? stepOf(command)?.run.mask);

/** A task that is a program of its own counts when it gates changes, and its body can end in failure. */
function asCodedCheck(
  task: Task,
  command: Command,
  effect: Effect | undefined,
  { files, facts }: CheckContext,
): FoundCheck[] {
  if (!effect || !command.preMerge || wordsIn(task.name).length < 2) return [];
  if (command.runs.some(({ effects }) => effects.length > 0)) return [];
  if (!runnerOf(task, facts.knowledge)?.failsByItself?.(task, files)) return [];
  const blocks = !isMaskedInCi(command);
  return [{ title: task.command, location: task.location, effects: [effect], command, blocks }];
}

export function findOwnChecks(context: CheckContext): FoundCheck[] {
  const { files, commands } = context;
  const effectOf = memoize(effectNamedBy);
  const isTestOrSkill = memoize(liesInTestOrSkill);
  const failureIn = memoize((path: string) => failureInFile(path, files.text(path) ?? ''));
  const inspectsOnly = memoize((path: string) => onlyInspects(files.text(path) ?? ''));

  function effectOfScript(path: string, call: ToolRun | undefined, command: Command): Effect | undefined {
    const purpose = purposeOf(path, call, command);
    if (standsAsGate(command) && inspectsOnly(path)) return effectOf(`check ${purpose}`);
    return isTestOrSkill(path) || judgesAgentOutput(command) ? undefined : effectOf(purpose);
  }

  function asScriptCheck(path: string, command: Command): FoundCheck[] {
    const call = runsByScript(command).get(path)?.[0];
    const effect = effectOfScript(path, call, command);
    if (!effect || !files.isOwn(path) || (call?.effects.length ?? 0) > 0) return [];
    const line = failureIn(path);
    const inside =
      runsThrough(command)
        .get(path)
        ?.map(({ run }) => run) ?? [];
    if (line === undefined || inside.some((run) => run.effects.some((known) => known !== 'run' && known !== 'build'))) {
      return [];
    }
    const inspects = inside.some((run) => INSPECTING_PROGRAMS.includes(run.tool));
    const text = files.text(path) ?? '';
    if ((isShell(path, text) && !inspects) || probesMachine(path, text) || probesServer(text)) return [];

    const chain = call?.chain ?? inside[0]?.chain.filter((link) => link.path !== path) ?? [];
    const blocks = call?.canFail ?? !isMaskedInCi(command);
    const effects: Effect[] = [onlyWraps(path, text) ? 'lint' : effect];
    return [{ title: path, location: { path, line }, chain, effects, command, blocks, source: path }];
  }

  function asProgramCheck(run: ToolRun, command: Command): FoundCheck[] {
    if (!COMPILE_AND_RUN.includes(run.tool)) return [];
    const effect = effectOf(run.argv.map(baseName).join(' '));
    const source = effect && sourcesOf(run, context).find((path) => failureIn(path) !== undefined);
    if (!effect || !source) return [];
    const { location, chain, canFail: blocks } = run;
    return [{ title: source, location, chain, effects: [effect], command, blocks, source }];
  }

  return commands.all
    .filter((command) => !command.side && isEveryday(command))
    .flatMap((command) => [
      ...command.scripts.flatMap((path) => asScriptCheck(path, command)),
      ...command.runs.flatMap((run) => asProgramCheck(run, command)),
      ...command.tasks.flatMap((task) => asTaskCheck(task, command, effectOf(task.name))),
      ...command.tasks.flatMap((task) => asCodedCheck(task, command, effectOf(task.name), context)),
    ]);
}

/** The files of the program that `go run ./tools/x` or `cargo run -p x` builds. */
function sourcesOf(run: ToolRun, { files, facts }: CheckContext): string[] {
  const places = run.argv.slice(2).flatMap((word) => {
    const project = facts.projects.all.find(({ name }) => name === word);
    return project?.directory || joinPath(run.directory, word) || [];
  });
  const place = places.find(files.exists);
  if (place === undefined) return [];
  const paths = files.isFile(place) ? [place] : files.under(place);
  return paths.filter((path) => COMPILED_SOURCE.test(path)).slice(0, MOST_PROGRAM_FILES);
}
