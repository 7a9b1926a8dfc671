import { unique, uniqueBy } from '../../../core/collections.js';
import { type Area, firstOf, serves } from '../../../core/facts/environment/area.js';
import type {
  CommandSurface,
  Operation,
  Purpose,
  ScriptLine,
  Sighting,
} from '../../../core/facts/environment/types.js';
import { excerpt, listOf } from '../../../core/text.js';
import { cloudSetupScripts } from '../entry/definitions.js';
import { findPrompts, findSilentExits } from '../interactive-setup/prompts.js';
import { devContainerFiles, lifecycleScripts } from '../shared/development.js';
import { setupTasks, type Tracked } from '../shared/operations.js';
import { createPassageReader, type Followed, type Passage, placeOf } from '../shared/passages.js';
import { diagnosedSubjects, findRepairAdvice } from './diagnostics.js';

/** A complete surface has one of each. */
const PARTS: readonly (readonly Purpose[])[] = [['setup'], ['run', 'build'], ['clean', 'reset', 'doctor']];
const FEWEST_DESCRIBED = 3;
const USAGE = /\busage:|--help\)|-h\)|argparse|OptionParser/i;

const plain = ({ command: _, ...operation }: Tracked): Operation => operation;

function findComplete(operations: readonly Tracked[]): Tracked[] {
  const runners = unique(operations.map(({ surface }) => surface)).filter((surface) => surface !== 'loose');
  const complete = runners.map((runner) => {
    const onSurface = operations.filter(({ surface }) => surface === runner || surface === 'native');
    return PARTS.flatMap((purposes) => onSurface.find(({ purpose }) => purposes.includes(purpose)) ?? []);
  });
  return complete.find((parts) => parts.length === PARTS.length) ?? [];
}

function findTaskHelp(area: Area, operations: readonly Tracked[]): Sighting | undefined {
  const files = unique(operations.flatMap(({ command }) => command?.task?.location.path ?? []));
  const tasks = area.facts.graph.tasks.filter(({ directory }) => serves(area, directory));
  return firstOf(files, (path) => {
    const inFile = tasks.filter(({ location }) => location.path === path);
    const help = inFile.find(({ name }) => name === 'help');
    if (help) return { location: help.location, summary: `\`${help.command}\` lists the commands.` };
    const described = inFile.filter(({ description }) => description);
    const [first] = described;
    if (!first || described.length < Math.max(FEWEST_DESCRIBED, inFile.length / 2)) return undefined;
    return { location: first.location, summary: `${described.length} tasks in ${path} are described.` };
  });
}

/** Set-up that a dev container or a cloud agent runs by itself. */
function automaticSetups(area: Area): Followed[] {
  const lifecycles = devContainerFiles(area).flatMap((path) => lifecycleScripts(area.files.json(path)));
  return [...lifecycles, ...cloudSetupScripts(area)].map((script) => ({
    ...area.facts.graph.follow(script),
    text: excerpt(script.text),
    location: script.location,
  }));
}

export function readSurface(area: Area, operations: readonly Tracked[]): CommandSurface {
  const passagesOf = createPassageReader(area);
  const serving = (...purposes: Purpose[]) => operations.filter(({ purpose }) => purposes.includes(purpose));
  const complete = findComplete(operations);
  // The makefile of one plugin, or of a folder for deployment, describes and guards only that folder.
  const homes = new Set(['', area.scope, ...complete.map(({ command }) => command?.directory)]);
  const isAtHome = ({ command }: Tracked) => homes.has(command?.directory);
  const starters = serving('setup', 'run', 'build').filter(isAtHome);

  const findScriptHelp = ({ command, text }: Tracked): Sighting | undefined => {
    const script = passagesOf(command).find(
      ({ isFile, location }) => isFile && location.path === command?.location.path,
    );
    const index = script?.lines.findIndex((line) => USAGE.test(line)) ?? -1;
    return script && index !== -1
      ? { location: placeOf(script, index), summary: `\`${text}\` prints its usage.` }
      : undefined;
  };

  const findCheck = ({ command, text }: Tracked): Sighting | undefined => {
    const location = firstOf(passagesOf(command), findRepairAdvice);
    return location && { location, summary: `\`${text}\` checks a prerequisite and says how to repair it.` };
  };

  const findDiagnosis = ({ command, text, location, chain }: Tracked): Sighting | undefined => {
    const subjects = diagnosedSubjects(passagesOf(command));
    if (subjects.length < 2) return undefined;
    return { location, chain, summary: `\`${text}\` checks ${listOf(subjects, 4)}, with repair steps.` };
  };

  const linesOf = (candidates: readonly Followed[], find: (passage: Passage) => number[]): ScriptLine[] => {
    const lines = candidates.flatMap((command) =>
      passagesOf(command).flatMap((passage) =>
        find(passage).map((index) => ({
          command: command.text,
          text: passage.lines[index] ?? '',
          location: placeOf(passage, index),
        })),
      ),
    );
    return uniqueBy(lines, ({ location }) => `${location.line}:${location.path}`);
  };

  const commandsOf = (purpose: Purpose) => serving(purpose).flatMap(({ command }) => command ?? []);
  // A script that only asks and writes a file reaches no program, and so is no operation.
  const bare = setupTasks(area).filter(({ runs, text }) => runs.length === 0 && !text.includes('install'));
  const setups = [...commandsOf('setup'), ...bare, ...automaticSetups(area)];

  // A script that is called only from a branch does not always ask.
  const isInBranch = (path: string) =>
    setups.some(({ runs, scripts, location }) => {
      const within = runs.filter(({ chain }) => chain.some((link) => link.path === path));
      const isCalled = scripts.includes(path) && location.path !== path;
      return isCalled && (within.length > 0 ? within.every((run) => run.conditional) : scripts[0] !== path);
    });

  return {
    operations: operations.map(plain),
    complete: complete.map(plain),
    help: findTaskHelp(area, operations.filter(isAtHome)) ?? firstOf(starters, findScriptHelp),
    prerequisiteCheck: firstOf(starters, findCheck),
    diagnosis: firstOf(serving('doctor'), findDiagnosis),
    prompts: linesOf(setups, findPrompts).filter(({ location }) => !isInBranch(location.path)),
    silentExits: linesOf([...setups, ...commandsOf('run')], findSilentExits),
  };
}
