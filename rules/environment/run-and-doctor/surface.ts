import { type Area, lexiconOf, listOf, PRINTS_USAGE, serves, unique } from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf, type Sighting } from '../shared/area.js';
import { type Operation, operationsOf } from '../shared/operations.js';
import { createPassageReader, placeOf } from '../shared/passages.js';
import type { Purpose } from '../shared/purposes.js';
import { diagnosedSubjects, findRepairAdvice } from './diagnostics.js';

interface CommandSurface {
  /** Set-up, run or build, and clean, reset or doctor, all from one runner or the native tool. Else empty. */
  complete: readonly Operation[];
  /** Where the surface describes itself. */
  help?: Sighting;
  /** Where set-up or run checks a prerequisite and says how to repair it. */
  prerequisiteCheck?: Sighting;
  /** A doctor command that checks several kinds of thing and says how to repair them. */
  diagnosis?: Sighting;
}

/** A complete surface has one of each. */
export const SURFACE_PARTS: readonly (readonly [does: string, purposes: readonly Purpose[]])[] = [
  ['set the project up', ['setup']],
  ['run or build the project', ['run', 'build']],
  ['clean, reset or diagnose a checkout', ['clean', 'reset', 'doctor']],
];
const FEWEST_DESCRIBED = 3;

function findComplete(operations: readonly Operation[]): Operation[] {
  const runners = unique(operations.map(({ surface }) => surface)).filter((surface) => surface !== 'loose');
  const complete = runners.map((runner) => {
    const onSurface = operations.filter(({ surface }) => surface === runner || surface === 'native');
    return SURFACE_PARTS.flatMap(([, purposes]) => onSurface.find(({ purpose }) => purposes.includes(purpose)) ?? []);
  });
  return complete.find((parts) => parts.length === SURFACE_PARTS.length) ?? [];
}

function findTaskHelp(area: Area, operations: readonly Operation[]): Sighting | undefined {
  const files = unique(operations.flatMap(({ command }) => command?.task?.location.path ?? []));
  const tasks = area.whole.graph.tasks.filter(({ directory }) => serves(area, directory));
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

export const surfaceOf = defineAreaAnalysis('command surface', (area): CommandSurface => {
  const operations = operationsOf(area.facts);
  const lexicon = lexiconOf(area.facts.knowledge.vocabularies);
  const passagesOf = createPassageReader(area);
  const offering = (...purposes: Purpose[]) => operations.filter(({ purpose }) => purposes.includes(purpose));
  const complete = findComplete(operations);
  // The makefile of one plugin, or of a folder for deployment, describes and guards only that folder.
  const homes = new Set(['', area.scope, ...complete.map(({ command }) => command?.directory)]);
  const isAtHome = ({ command }: Operation) => homes.has(command?.directory);
  const starters = offering('setup', 'run', 'build').filter(isAtHome);

  const findScriptHelp = ({ command, text }: Operation): Sighting | undefined => {
    const script = passagesOf(command).find(
      ({ isFile, location }) => isFile && location.path === command?.location.path,
    );
    const index = script?.lines.findIndex((line) => PRINTS_USAGE.test(line)) ?? -1;
    return script && index !== -1
      ? { location: placeOf(script, index), summary: `\`${text}\` prints its usage.` }
      : undefined;
  };

  const findCheck = ({ command, text }: Operation): Sighting | undefined => {
    const location = firstOf(passagesOf(command), (passage) => findRepairAdvice(passage, lexicon));
    return location && { location, summary: `\`${text}\` checks a prerequisite and says how to repair it.` };
  };

  const findDiagnosis = ({ command, text, location, chain }: Operation): Sighting | undefined => {
    const subjects = diagnosedSubjects(passagesOf(command), lexicon);
    if (subjects.length < 2) return undefined;
    return { location, chain, summary: `\`${text}\` checks ${listOf(subjects, 4)}, with repair steps.` };
  };

  return {
    complete,
    help: findTaskHelp(area, operations.filter(isAtHome)) ?? firstOf(starters, findScriptHelp),
    prerequisiteCheck: firstOf(starters, findCheck),
    diagnosis: firstOf(offering('doctor'), findDiagnosis),
  };
});
