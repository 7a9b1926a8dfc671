import { unique } from '../../collections.js';
import { baseName, childPath } from '../../paths.js';
import type { Command } from '../commands/types.js';
import type { ToolRun } from '../graph/types.js';
import type { Project } from '../projects/types.js';
import type { Effect } from '../tools/types.js';
import { type Area, serves } from './area.js';
import type { Operation, Purpose, Stack } from './types.js';

/** An operation, with the command behind it. */
export interface Tracked extends Operation {
  command?: Command;
}

/** Task names are matched with their words joined by single hyphens. */
const NAMES: readonly (readonly [Purpose, RegExp])[] = [
  ['doctor', /(?:^|-)(?:doctor|preflight|diagnose)$/],
  ['doctor', /^(?:check|verify)-(?:env|environment|setup|prereq\w*|tools)$|^(?:env|prereq\w*)-check$/],
  ['reset', /^(?:reset|seed|teardown|down|nuke)(?:-|$)|-(?:reset|seed|teardown|down)$|^db-(?:drop|fresh|recreate)$/],
  ['clean', /^(?:dist|real)?clean(?:up|all)?(?:-|$)|-clean$|^clobber$/],
  ['clean', /^(?:remove|rm|delete|clear|purge)-(?:dist|build|out|output|caches?|artifacts)$/],
  ['setup', /^(?:setup|bootstrap|install|init|deps|dependencies)(?:-(?:dev|all|deps|env|local|tools))?$/],
  ['setup', /^(?:dev|env|local)-(?:setup|install|init)$/],
  ['run', /^(?:dev|start|serve|server|run|up)(?:-(?:dev|local|server|app|all))?$/],
  ['build', /^(?:build|compile|all)(?:-(?:all|dev|debug|release))?$/],
];
const PURPOSE_OF_EFFECT = new Map<Effect, Purpose>([
  ['install', 'setup'],
  ['run', 'run'],
  ['build', 'build'],
  ['clean', 'clean'],
  ['reset', 'reset'],
  ['doctor', 'doctor'],
]);
const ELSEWHERE =
  /(?:^|-)(?:docs?|site|website|book|examples?|prod|production|staging|release|password|corpus|branch\w*)(?:-|$)/;
const VALIDATION: readonly Effect[] = ['test', 'lint', 'format-check', 'type-check'];
/** They delete whatever they are given, so only a task's name can say that they clean the project. */
const REMOVERS = new Set(['rm', 'rmdir', 'rimraf', 'del', 'del-cli', 'premove', 'shx', 'find', 'git']);
const DOCUMENTATION_PATH = /^(?:\.\/)?(?:docs?|site|website)(?:\/|$)/;
const CONFIGURERS = new Set(['configure', 'autoreconf', 'autogen.sh']);
const OTHER_WORK = /test|lint|check|bench|valid|verif|gen|version|update|\bci\b/i;
const RESET_SWITCH = / (--(?:reset|clean|fresh))(?: |$)/;
const MOST_RUNS = 3;
const INSTALLER = /^(?:scripts\/)?install\.\w+$/;
const DOWNLOADS = /releases\/|\/download\b/;
const SCRIPT_ENDING = /\.(?:sh|bash|ps1|cmd|bat|py|[cm]?[jt]s|rb)$/;
const LOOSE_SCRIPT = /\.(?:sh|ps1|cmd|bat)$/;
const DELETES = /^[ \t@]{0,16}(?:rm|rd|rmdir|del|Remove-Item|git clean)\b/im;

const wordsOf = (name: string): string =>
  baseName(name)
    .replace(SCRIPT_ENDING, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .replace(/[\s:._]+/g, '-');

function purposeOfName(name: string): Purpose | undefined {
  const words = wordsOf(name);
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

function purposesOfRun({ effects, argv }: ToolRun): Purpose[] {
  const program = baseName(argv[0] ?? '');
  if (REMOVERS.has(program)) return [];
  return CONFIGURERS.has(program) ? ['setup'] : effects.flatMap((effect) => PURPOSE_OF_EFFECT.get(effect) ?? []);
}

const validates = ({ effects }: ToolRun): boolean => effects.some((effect) => VALIDATION.includes(effect));

const removesOnlyDocs = ({ argv: [program = '', ...rest] }: ToolRun): boolean =>
  REMOVERS.has(program) && rest.every((word) => word.startsWith('-') || DOCUMENTATION_PATH.test(word));

function purposesOfTask(name: string, runs: readonly ToolRun[]): Purpose[] {
  const named = purposeOfName(name);
  if (ELSEWHERE.test(wordsOf(name)) && named !== 'build') return [];
  const reached = unique(runs.flatMap(purposesOfRun));
  if (runs.some(validates) && reached.length === 0) return [];
  // A "preflight" that runs the checks validates a change, not the machine.
  if (named === 'doctor' && runs.some(({ effects }) => effects.includes('test'))) return [];
  if (runs.length > 0 && runs.every(removesOnlyDocs)) return [];
  // A set-up script that also resets the database offers both.
  if (named === 'setup' && reached.includes('reset')) return ['setup', 'reset'];
  if (named) return [named];
  // Any other task must do little else. Installing or cleaning on the way to something is no way to install or clean.
  const isOnlyThat = reached.length === 1 && runs.length <= MOST_RUNS && !runs.some(validates);
  return isOnlyThat && !OTHER_WORK.test(name) ? reached : [];
}

function purposesOf({ task, tasks, scripts, runs, origin, text }: Command, project: Project | undefined): Purpose[] {
  if (task) return purposesOfTask(task.name, runs);
  if (origin === 'manifest' && text === project?.commands.install) return ['setup'];
  if (origin === 'manifest' && text === project?.commands.build) return ['build'];
  // A task that guidance spells out is already there as a task, and a slash starts an agent's command.
  if (text.startsWith('/')) return [];
  const isDirect = tasks.length === 0 && scripts.length === 0;
  return unique(runs.filter(({ chain }) => isDirect || chain.length <= 1).flatMap(purposesOfRun));
}

/** A script's own switch that guidance spells out, as in `bin/setup --reset`. */
function hasResetSwitch({ origin, text, scripts: [script] }: Command, { files }: Area): boolean {
  const flag = RESET_SWITCH.exec(text)?.[1];
  if (origin !== 'guidance' || !script || !flag) return false;
  return purposeOfName(script) !== undefined && (files.text(script) ?? '').includes(flag);
}

/** A task may call its program through a variable, which cannot be followed. */
const isAvailable = ({ resolves, task, looseEnds }: Command): boolean =>
  resolves || (task !== undefined && looseEnds.length > 0 && looseEnds.every(({ kind }) => kind === 'opaque'));

/** An install script at the top fetches a release for the product's users. */
const isInstaller = ({ scripts, task }: Command, { files }: Area): boolean =>
  [...scripts, task?.location.path ?? ''].some(
    (path) => INSTALLER.test(path) && DOWNLOADS.test(files.text(path) ?? ''),
  );

/** Targets that guidance spells out for a makefile which is generated, and so cannot be opened. */
function generatedTarget({ origin, text, tasks, looseEnds }: Command): Purpose | undefined {
  const target = /^make (\w+)$/.exec(text)?.[1];
  const isUnopened = tasks.length === 0 && looseEnds.every(({ kind }) => kind === 'opaque');
  return origin === 'guidance' && target && isUnopened ? purposeOfName(target) : undefined;
}

function track(command: Command, purpose: Purpose): Tracked {
  const run = command.runs.find((candidate) => purposesOfRun(candidate).includes(purpose)) ?? command.runs[0];
  const { text, location, task } = command;
  return { purpose, text, location, chain: run?.chain ?? [], surface: task?.runner ?? 'native', command };
}

/** Clean scripts at the top, which no runner knows. */
function looseCleaners({ files, scope }: Area): Tracked[] {
  return files
    .children(scope)
    .filter((name) => LOOSE_SCRIPT.test(name) && purposeOfName(name) === 'clean')
    .map((name) => childPath(scope, name))
    .filter((path) => DELETES.test(files.text(path) ?? ''))
    .map((path) => ({ purpose: 'clean', text: path, location: { path, line: 1 }, chain: [], surface: 'loose' }));
}

const ORIGINS = ['task', 'manifest', 'guidance'];

/** The plainest example of a purpose comes first: at the top, and not a task with some other name. */
function rankOf({ command, purpose }: Tracked, stacks: readonly Stack[]): number {
  const isMinorManifest =
    command?.origin === 'manifest' && !stacks.some(({ project }) => project.location.path === command.location.path);
  // `make install` often copies the product into the system, and installs no dependency.
  const installsProduct =
    purpose === 'setup' &&
    command?.text === 'make install' &&
    !command.runs.some(({ effects }) => effects.includes('install'));
  if (isMinorManifest || installsProduct) return 4;
  const hasOtherName = command?.task !== undefined && purposeOfName(command.task.name) === undefined;
  return (hasOtherName ? 2 : 0) + (command?.directory ? 1 : 0);
}

/** Every available operation, those that the repository defines first. */
export function readOperations(area: Area, stacks: readonly Stack[]): Tracked[] {
  const { facts, projects } = area;
  // The commands of a small part in another language do not set up or clean the product.
  const servesProduct = (directory: string) => {
    const owner = projects.owning(directory);
    const isMainLanguage = stacks.some(({ project }) => project.ecosystem === owner?.ecosystem);
    // A makefile deep in the source builds one piece of it.
    const isAtTop = !directory.includes('/') || directory === owner?.directory || directory === area.scope;
    return serves(area, directory) && isAtTop && (!owner?.directory || isMainLanguage || stacks.length === 0);
  };
  const commands = ORIGINS.flatMap((origin) => facts.commands.all.filter((command) => command.origin === origin));
  const isGenerated = projects.main.some(({ ecosystem }) => ecosystem === 'c');
  const tracked = commands
    .filter(({ side, directory }) => !side && servesProduct(directory))
    .flatMap((command) => {
      const generated = isGenerated ? generatedTarget(command) : undefined;
      if (generated) return [track(command, generated)];
      if (!isAvailable(command) || isInstaller(command, area)) return [];
      if (hasResetSwitch(command, area)) return [{ ...track(command, 'reset'), surface: 'script' }];
      return purposesOf(command, projects.owning(command.directory)).map((purpose) => track(command, purpose));
    });
  return [...tracked.sort((a, b) => rankOf(a, stacks) - rankOf(b, stacks)), ...looseCleaners(area)];
}

/** The tasks that are named as set-up, whether they resolve or not. */
export const setupTasks = (area: Area): Command[] =>
  area.facts.commands.all.filter(
    ({ task, side, directory }) => task && !side && purposeOfName(task.name) === 'setup' && serves(area, directory),
  );
