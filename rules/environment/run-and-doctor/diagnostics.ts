// What set-up, run and doctor commands tell the person who runs them.
import {
  DOCTOR_SUBJECTS,
  type Lexicon,
  type Location,
  printsMessage,
  probesPrerequisite,
  REPORTED_ACTION,
} from '../../../core/unstable.js';
import { firstOf } from '../shared/area.js';
import { type Passage, placeOf } from '../shared/passages.js';

const OUTSIDE_ADDRESS = /https?:\/\/(?!localhost|127\.)/;
const FAILING_EXIT = /\bexit [1-9]/;
/** How many lines after a probe its message may stand, in shell. */
const MESSAGE_REACH = 10;

const advises = (line: string, { mentions }: Lexicon): boolean =>
  OUTSIDE_ADDRESS.test(line) || mentions('repair-advice', line.replace(REPORTED_ACTION, ''));

/** The message in which a passage says how to repair a prerequisite that it found missing. */
export function findRepairAdvice(passage: Passage, lexicon: Lexicon): Location | undefined {
  const { lines, isShell } = passage;
  const probeLines = lines.flatMap((line, index) => (probesPrerequisite(line) ? [index] : []));
  // A program keeps its probes and its messages in different functions.
  const starts = isShell ? probeLines : probeLines.slice(0, 1).map(() => 0);
  return firstOf(starts, (start) => {
    const near = isShell ? lines.slice(start, start + MESSAGE_REACH) : lines;
    if (!near.some((line) => FAILING_EXIT.test(line) || lexicon.mentions('complaint', line))) return undefined;
    const offset = near.findIndex((line) => printsMessage(line) && advises(messageOf(line), lexicon));
    return offset === -1 ? undefined : placeOf(passage, start + offset);
  });
}

/** What a line prints, without the commands before it. */
const messageOf = (line: string): string => line.slice(Math.max(0, line.search(/\b(?:echo|printf)\b/)));

/** What a doctor's passages check, when they also say how to repair it. */
export function diagnosedSubjects(passages: readonly Passage[], lexicon: Lexicon): string[] {
  const lines = passages.flatMap((passage) => passage.lines);
  if (!lines.some((line) => (printsMessage(line) || /\b(?:fix|hint)\b/i.test(line)) && advises(line, lexicon)))
    return [];
  return DOCTOR_SUBJECTS.filter(([, pattern]) => lines.some((line) => pattern.test(line))).map(([subject]) => subject);
}
