// What other readers and rules ask of the CI systems.
import { memoizeWeakly, unique } from '../../collections.js';
import { isWithin } from '../../paths.js';
import { CI_SYSTEMS } from './table.js';
import type { CiJob, CiSystem, ConditionMeaning } from './types.js';

type Systems = readonly CiSystem[];

export const systemOf = (job: CiJob, systems: Systems): CiSystem | undefined =>
  systems.find(({ id }) => id === job.system);

/** Whether a condition of the job, or of one of its steps, asks this. */
export const conditionMeans = (meaning: ConditionMeaning, text: string | undefined, system?: CiSystem): boolean =>
  system?.conditions?.[meaning]?.some((pattern) => pattern.test(text ?? '')) ?? false;

/** Whether the path is, or lies in, one of the fixed places of a CI system, or the `.ci` that any may use. */
export const isCiPath = (path: string, systems: Systems): boolean =>
  path.startsWith('.ci/') || systems.some(({ files = [] }) => files.some((place) => isWithin(path, place)));

/** Whether a top folder of this name, with or without a dot, holds pipelines and their templates. */
export const isCiFolder = (name: string, systems: Systems): boolean =>
  /^\.?ci$/.test(name) || systems.some(({ folder }) => folder?.test(name.replace(/^\./, '')));

/** The hidden folders that systems keep committed files in. */
export const hiddenCiFolders = (systems: Systems = CI_SYSTEMS): string[] =>
  unique(systems.flatMap(({ files = [] }) => files.flatMap((place) => /^\.[\w-]+(?=\/|$)/.exec(place)?.[0] ?? [])));

export const isSetByCi = (variable: string, systems: Systems): boolean =>
  systems.some(({ variablePrefixes = [] }) => variablePrefixes.some((prefix) => variable.startsWith(prefix)));

export const checkoutVariablesOf = (systems: Systems): string[] =>
  unique(systems.flatMap(({ checkoutVariables = [] }) => checkoutVariables));

/** These are asked of every piece of shell text. */
const shellMarksOf = memoizeWeakly((systems: Systems) => ({
  outputs: systems.flatMap(({ outputMarks = [] }) => outputMarks),
  exports: systems.flatMap(({ exportMarks = [] }) => exportMarks),
  checkout: systems.flatMap(({ checkoutSpellings = [] }) => checkoutSpellings),
}));

/** Whether shell text gives later steps a result. */
export const setsStepOutput = (text: string, systems: Systems): boolean =>
  shellMarksOf(systems).outputs.some((mark) => text.includes(mark));

/** Whether shell text gives later steps a result or a variable. */
export const tellsLaterSteps = (text: string, systems: Systems): boolean =>
  setsStepOutput(text, systems) || shellMarksOf(systems).exports.some((mark) => text.includes(mark));

export const presenceVariablesOf = (systems: Systems): string[] =>
  unique(systems.flatMap(({ presenceVariable }) => presenceVariable ?? []));

/** The name of the result of an earlier step that a condition reads. */
export const outputReadBy = (condition: string, systems: Systems): string | undefined =>
  systems.map(({ outputRead }) => outputRead?.exec(condition)?.[1]).find(Boolean);

export const startsStep = (line: string, systems: Systems): boolean =>
  systems.some(({ stepStart }) => stepStart?.test(line));

/** A step's text, with the root of the checkout as its shell gets it. */
export const withCheckoutVariables = (text: string, systems: Systems): string =>
  shellMarksOf(systems).checkout.reduce((rest, [written, inShell]) => rest.replace(written, () => inShell), text);
