// The project's own check scripts and programs. A name, or a place among the gates, only nominates one:
// it must be opened, and be able to fail.

import type { Task, ToolRun } from '../../catalog/runners/types.js';
import { isTestFolder } from '../../catalog/tests/places.js';
import {
  ASKS_SERVER,
  FAILURES,
  LOOKS_FOR_TOOL,
  OPENS_FILES,
  READS_FILES,
  STARTS_PROGRAMS,
  WALKS_SOURCE,
} from '../../catalog/tools/idioms.js';
import { list } from '../../catalog/tools/rows.js';
import { COMPILE_AND_RUN, COMPILED_SOURCE, RUNNERS_OF_RUBY_BLOCKS } from '../../catalog/tools/traits.js';
import type { Effect } from '../../catalog/tools/types.js';
import { memoize } from '../../collections.js';
import { baseName, directoryOf, extensionOf, joinPath } from '../../paths.js';
import { blankOut, withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { simpleCommands } from '../../syntax/shell/commands.js';
import { hasWord, wordsIn } from '../../syntax/words.js';
import { lineMatching } from '../../text.js';
import type { Command } from '../commands/types.js';
import { runsByFile, runsByScript, runsThrough, tasksByFile } from './by-file.js';
import { type CheckContext, isEveryday, stepOf } from './context.js';
import { GENERATING_WORDS } from './drift.js';
import type { FoundCheck } from './rule-checks.js';
import { onlyInspects, standsAsGate } from './searches.js';

const CHECKING_WORDS = list(`check, checks, checker, lint, linter, validate, validator, verify, drift, audit, enforce,
  forbid, ban`);
/** Checks of the machine, of a release or of a request, which enforce no rule on the code. */
const OTHER_SUBJECTS = list(`env, environment, prerequisites, prereqs, requirements, installed, install, setup, doctor,
  health, port, ports, connection, ready, release, tag, published, deploy, deployment, pr, title, description, label,
  labels, commit, msg, branch, signature, checksum, sha256, updates, upgrade, coverage, size, smoke, e2e, status, token,
  permissions, auth, toolchain, deployments, registry, issue, issues, runtime, cluster, regression, eval, evals, benchmark, bench`);
const STANDARD_SUBJECTS = list(`license, licenses, licence, licences, copyright, header, headers, spelling, format, fmt,
  formatting, whitespace, lock, lockfile, tidy, links, style`);
const DRIFT_SUBJECTS = [...GENERATING_WORDS, ...list('drift, sync, fresh, stale, schema, openapi')];

const SHELL_EXTENSIONS = ['.sh', '.bash', '.zsh', '.ps1'];
const PRINTERS = list('echo, printf');
const INSPECTING_PROGRAMS = list('grep, egrep, rg, diff, cmp, comm, awk, jq, yq');
const CHECKING_MODES = list('check, verify, --check, --verify, --validate, --lint');
const SEARCHES_FILES = /^(?:git grep|rg|diff|cmp|grep -[a-zA-Z]{0,6}[rR][a-zA-Z]{0,6}) /;
const LINES_OF_RAKE_TASK = 40;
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

const isShell = (path: string, text: string): boolean =>
  SHELL_EXTENSIONS.includes(extensionOf(path)) || /^#![^\n]{0,40}sh\b/.test(text);

function failureLine(text: string): number | undefined {
  return FAILURES.map((pattern) => lineMatching(text, pattern)).find((line) => line !== undefined);
}

/** In a shell script, an `exit 1` in a comment or in a message ends nothing. */
function failureInFile(path: string, text: string): number | undefined {
  if (!isShell(path, text) || extensionOf(path) === '.ps1') return failureLine(text);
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

/** A Rake task is a program of its own. It counts when it gates changes, and its body can end in failure. */
function asRakeCheck(task: Task, command: Command, effect: Effect | undefined, files: Files): FoundCheck[] {
  const { path, line } = task.location;
  if (!effect || !RUNNERS_OF_RUBY_BLOCKS.includes(task.runner) || !command.preMerge || wordsIn(task.name).length < 2)
    return [];
  if (command.runs.some(({ effects }) => effects.length > 0)) return [];
  const [head = '', ...rest] = (files.text(path) ?? '').split('\n', line + LINES_OF_RAKE_TASK).slice(line - 1);
  const end = rest.indexOf(`${head.slice(0, head.length - head.trimStart().length)}end`);
  const body = rest.slice(0, end === -1 ? undefined : end).join('\n');
  if (!head.includes(' do') || (failureLine(body) === undefined && !/\braise /.test(body))) return [];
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
      ...command.tasks.flatMap((task) => asRakeCheck(task, command, effectOf(task.name), files)),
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
