// Lines that a writer may take for enough, with what each one lacks. `explain` shows the first few.
import type { GuidanceDocument, Rejection } from '../../../core/unstable.js';
import type { Link } from './links.js';
import type { MapEntry } from './map-entries.js';
import { isCheck, type Reading } from './reading.js';
import { isWarning } from './warnings.js';

/** A longer sentence speaks of a change or a check only in passing. */
const LONGEST_ORDER = 120;

export const rejecting = (lines: readonly Omit<Rejection, 'why'>[], why: string): Rejection[] =>
  lines.map(({ text, location }) => ({ text, location, why }));

/** What is written as a check, and leads nowhere. */
export function unrealCommands(reading: Reading, documents: readonly GuidanceDocument[]): Rejection[] {
  const real = new Set(
    documents.flatMap(reading.statementsOf).flatMap(({ commands }) => commands.map(({ text }) => text)),
  );
  const spelled = documents.flatMap(({ path }) => reading.guidance.commandsIn(path));
  const unreal = spelled.filter(({ text }) => !real.has(text) && reading.lexicon.says('validation', text));
  return rejecting(unreal, 'It leads to no task, script or known tool of this repository.');
}

export const linksWithoutOccasion = (links: readonly Link[]): Rejection[] =>
  links
    .filter(({ hasOccasion }) => !hasOccasion)
    .flatMap((link) => rejecting([link], `It does not say when to read ${link.path}.`));

export const undescribedEntries = (entries: readonly MapEntry[]): Rejection[] =>
  entries
    .filter(({ described }) => !described)
    .flatMap((entry) => rejecting([entry], `It does not say what ${entry.path} is for.`));

/** `concrete` are the warnings that count. */
export function generalWarnings(reading: Reading, concrete: readonly Omit<Rejection, 'why'>[]): Rejection[] {
  const counts = new Set(concrete.map(({ location }) => location));
  const general = reading
    .advice()
    .filter((statement) => !counts.has(statement.location) && isWarning(reading, statement));
  return rejecting(general, 'It names no file, command or operation of this repository.');
}

/** Halves of "after changing X, run Y". */
export function halfTies(reading: Reading): Rejection[] {
  const advice = reading.advice().filter(({ text }) => text.length <= LONGEST_ORDER);
  const changes = advice.filter(({ says, commands }) => commands.length === 0 && says('on-change') && says('run'));
  const checks = advice.filter(({ commands }) => commands.some(isCheck));
  return [
    ...rejecting(changes, 'It names a change, and no command of this repository in backticks.'),
    ...rejecting(checks, 'It names a check, and no area or kind of change that needs it.'),
  ];
}
