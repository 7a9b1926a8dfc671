import {
  type Area,
  baseName,
  type ChainLink,
  type Command,
  childPath,
  DELETING_LINE,
  generatedFilesOf,
  isForOneTask,
  type Location,
  type Project,
  SHELL_SCRIPT_NAME,
  serves,
  textBeforeSpan,
  unique,
  WARNS_OFF,
} from '../../../core/unstable.js';
import { defineAreaAnalysis } from './area.js';
import { isIdle } from './idle-operations.js';
import { missingInCommand } from './missing-inputs.js';
import { type Purpose, purposeOfName, purposesOfRun, purposesOfTask } from './purposes.js';
import { isSpelledRemoval } from './spelled-removals.js';
import { type Stack, stacksOf } from './stacks.js';

/** An available command that sets up, runs, builds, cleans, resets or diagnoses the project. */
export interface Operation {
  purpose: Purpose;
  text: string;
  location: Location;
  chain: readonly ChainLink[];
  /** `native`: the ecosystem's own tool. `loose`: a script that belongs to no runner. Else the id of its runner. */
  surface: string;
  command?: Command;
}

const RESET_SWITCH = / (--(?:reset|clean|fresh))(?: |$)/;
const INSTALLER = /^(?:scripts\/)?install\.\w+$/;
const DOWNLOADS = /releases\/|\/download\b/;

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
function generatedTarget({ origin, text, tasks, looseEnds }: Command, { facts }: Area): Purpose | undefined {
  const [, program = '', target] = /^(\S+) (\w+)$/.exec(text) ?? [];
  if (!generatedFilesOf(program, facts.knowledge)) return undefined;
  const isUnopened = tasks.length === 0 && looseEnds.every(({ kind }) => kind === 'opaque');
  return origin === 'guidance' && target && isUnopened ? purposeOfName(target) : undefined;
}

function track(command: Command, purpose: Purpose): Operation {
  const run = command.runs.find((candidate) => purposesOfRun(candidate).includes(purpose)) ?? command.runs[0];
  const { text, location, task } = command;
  return { purpose, text, location, chain: run?.chain ?? [], surface: task?.runner ?? 'native', command };
}

/** Guidance that says "avoid `cargo clean`" does not offer that command. */
function isWarnedOff({ command }: Operation, { facts }: Area): boolean {
  if (command?.origin !== 'guidance') return false;
  const sentence = facts.guidance.commands.find(({ location }) => location === command.location)?.block.text ?? '';
  return WARNS_OFF.test(textBeforeSpan(sentence, command.text).slice(-30));
}

/** It changes nothing, or it is a set-up task that stops at a missing file. */
function lacksEffect({ command, purpose }: Operation, area: Area): boolean {
  if (!command) return false;
  const isBroken = purpose === 'setup' && command.task !== undefined && missingInCommand(area, command).length > 0;
  return isBroken || isIdle(command, area);
}

/** Clean scripts at the top, which no runner knows. */
function looseCleaners({ files, scope }: Area): Operation[] {
  return files
    .children(scope)
    .filter((name) => SHELL_SCRIPT_NAME.test(name) && purposeOfName(name) === 'clean')
    .map((name) => childPath(scope, name))
    .filter((path) => DELETING_LINE.test(files.text(path) ?? ''))
    .map((path) => ({ purpose: 'clean', text: path, location: { path, line: 1 }, chain: [], surface: 'loose' }));
}

const ORIGINS = ['task', 'manifest', 'guidance'];

/** The plainest example of a purpose comes first: at the top, and not a task with some other name. */
function rankOf({ command, purpose }: Operation, stacks: readonly Stack[], skills: ReadonlySet<string>): number {
  const leads = ({ project: { location } }: Stack) =>
    location.path === command?.location.path || baseName(location.path) === command?.location.path;
  const isMinorManifest = command?.origin === 'manifest' && !stacks.some(leads);
  // A task called `install` or `init` often acts on the product, and installs no dependency.
  const installsNothing =
    purpose === 'setup' &&
    command?.task !== undefined &&
    (!command.runs.some(({ effects }) => effects.includes('install')) || command.runs.at(-1)?.argv[0] === 'install');
  if (isMinorManifest || installsNothing || skills.has(command?.location.path ?? '')) return 4;
  const hasOtherName = command?.task !== undefined && purposeOfName(command.task.name) === undefined;
  return (hasOtherName ? 2 : 0) + (command?.directory ? 1 : 0);
}

/** Every available operation, those that the repository defines first. */
export const operationsOf = defineAreaAnalysis('operations', (area): Operation[] => {
  const { facts, projects } = area;
  const stacks = stacksOf(facts);
  // The commands of a small part in another language do not set up or clean the product.
  const servesProduct = (directory: string) => {
    const owner = projects.owning(directory);
    const isMainLanguage = stacks.some(({ project }) => project.ecosystem === owner?.ecosystem);
    // A makefile deep in the source builds one piece of it.
    const isAtTop = !directory.includes('/') || directory === owner?.directory || directory === area.scope;
    return serves(area, directory) && isAtTop && (!owner?.directory || isMainLanguage || stacks.length === 0);
  };
  const commands = ORIGINS.flatMap((origin) => facts.commands.all.filter((command) => command.origin === origin));
  const isGenerated = projects.main.some(({ ecosystem }) => area.ecosystems.withId(ecosystem)?.usesSystemPackages);
  const tracked = commands
    .filter(({ side, directory }) => !side && servesProduct(directory))
    .flatMap((command) => {
      const generated = isGenerated ? generatedTarget(command, area) : undefined;
      if (generated) return [track(command, generated)];
      if (!isAvailable(command) || isInstaller(command, area)) return [];
      if (hasResetSwitch(command, area)) return [{ ...track(command, 'reset'), surface: 'script' }];
      const named = purposesOf(command, projects.owning(command.directory));
      const purposes = isSpelledRemoval(command, area) ? unique<Purpose>([...named, 'clean']) : named;
      // A program among the tests is not the product.
      const isAmongTests =
        command.runs.length > 0 && command.runs.every(({ directory }) => area.files.roleOf(directory) === 'tests');
      return purposes.filter((purpose) => purpose !== 'run' || !isAmongTests).map((purpose) => track(command, purpose));
    });
  const skills = new Set(facts.guidance.documents.filter(isForOneTask).map(({ path }) => path));
  const offered = tracked.filter((operation) => !isWarnedOff(operation, area) && !lacksEffect(operation, area));
  const ranked = offered.sort((a, b) => rankOf(a, stacks, skills) - rankOf(b, stacks, skills));
  return [...ranked, ...looseCleaners(area)];
});
