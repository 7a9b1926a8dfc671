// What set-up, run and doctor commands tell the person who runs them.

import { firstOf } from '../../../core/facts/environment/area.js';
import type { Location } from '../../../core/model/evidence.js';
import { type Passage, placeOf } from '../shared/passages.js';

export const anyOf = (patterns: readonly RegExp[]) => (line: string) => patterns.some((pattern) => pattern.test(line));

const probes = anyOf([
  /\bcommand -v |\bwhich[ (]|\b(?:hash|type(?: -[pP])?) [\w$"-]+ ?[&2]?>|Get-Command\b|LookPath\(|find_executable/,
  /(?:--version|\bversion|\binfo) ?(?:[&2]?>|\|\|)|process\.versions?\b|sys\.version_info/,
  /\bpg_isready\b|\bnc -z|\blsof -|\bpreconditions:/,
  // The test itself may be out of sight, as in a makefile's variable, while its message is not.
  /\b(?:not|[nN]either [\w ]{1,40} is) installed\b/,
  /(?:\[ |test )(?:! )?-[fe] "?[\w$./{}-]{0,60}\.env\b/,
]);
export const prints = anyOf([
  /\b(?:echo|printf?|puts|abort|warn\w*|die|fail|fatal|error|log\w*|Write-\w+)\b|\bmsg:|\bconsole\./i,
]);
const advises = anyOf([
  /(?<!to |will |not )\b(?:install|upgrade|download|run|start|copy|visit|set)\b(?! (?:failed|complete))/i,
  /https?:\/\/(?!localhost|127\.)|请|安装|ください|インストール/,
]);
const complains = anyOf([
  /\b(?:not|missing|requires?|required|needs?|needed|please|must|cannot|no|old)\b|n't/i,
  /\bexit [1-9]|未|请|ません|必要/,
]);
/** How many lines after a probe its message may stand, in shell. */
const MESSAGE_REACH = 10;

const SUBJECTS: readonly (readonly [string, RegExp])[] = [
  ['the runtime', /\bcommand -v |\bwhich[ (]|--version|\bversion_info|process\.version|LookPath/],
  ['ports', /\blsof\b|\bnc -z|\bnetstat\b|\bss -|\bports?\b|EADDRINUSE/i],
  ['services', /docker (?:info|ps|compose)|["']docker["']|pg_isready|redis|postgres|mysql|nginx|\/health/i],
  ['credentials', /\.env\b|_(?:KEY|TOKEN|SECRET|PASSWORD)\b|credential|auth status/i],
];

/** The message in which a passage says how to repair a prerequisite that it found missing. */
export function findRepairAdvice(passage: Passage): Location | undefined {
  const { lines, isShell } = passage;
  const probeLines = lines.flatMap((line, index) => (probes(line) ? [index] : []));
  // A program keeps its probes and its messages in different functions.
  const starts = isShell ? probeLines : probeLines.slice(0, 1).map(() => 0);
  return firstOf(starts, (start) => {
    const near = isShell ? lines.slice(start, start + MESSAGE_REACH) : lines;
    if (!near.some(complains)) return undefined;
    const offset = near.findIndex((line) => prints(line) && advises(messageOf(line)));
    return offset === -1 ? undefined : placeOf(passage, start + offset);
  });
}

/** What a line prints, without the commands before it. */
const messageOf = (line: string): string => line.slice(Math.max(0, line.search(/\b(?:echo|printf)\b/)));

/** What a doctor's passages check, when they also say how to repair it. */
export function diagnosedSubjects(passages: readonly Passage[]): string[] {
  const lines = passages.flatMap((passage) => passage.lines);
  if (!lines.some((line) => (prints(line) || /\b(?:fix|hint)\b/i.test(line)) && advises(line))) return [];
  return SUBJECTS.filter(([, pattern]) => lines.some((line) => pattern.test(line))).map(([subject]) => subject);
}
