import { printsMessage } from '../../../core/unstable.js';
import { defineAreaAnalysis } from '../shared/area.js';
import { type Passage, pickLines } from '../shared/passages.js';
import { commandsFor, setupsOf } from '../shared/setups.js';

const QUIET_TESTS = [
  /^@?(?:! )?(?:\[\[?|test) /,
  /(?:>|> )\/dev\/null 2>&1|&> ?\/dev\/null/,
  /(?:command -v|which) [^|]{1,60}\/dev\/null/,
];
const BARE_EXIT = /^exit [1-9]\d?(?:;? ?fi|;)?$/;

/** The lines that test a prerequisite in silence, and exit without a message when it is missing. */
function findSilentExits({ lines, isShell }: Passage): number[] {
  if (!isShell || lines.some((line) => /\btrap\b|\bset -[a-z]{0,4}x/.test(line))) return [];
  return lines.flatMap((written, index) => {
    const line = written.trim();
    // A message just before it says what is being checked.
    if (printsMessage(line) || printsMessage(lines[index - 1] ?? '') || line.includes('$?')) return [];
    const isBranch = line.startsWith('if ');
    const [test = '', rest = ''] = isBranch ? line.slice(3).split(/; ?then ?/) : line.split(' || ');
    const otherwise = rest || (isBranch ? (lines[index + 1]?.trim() ?? '') : '');
    return QUIET_TESTS.some((quiet) => quiet.test(test)) && BARE_EXIT.test(otherwise) ? [index] : [];
  });
}

/** Checks that stop set-up or run without a word. */
export const silentExitsOf = defineAreaAnalysis('silent exits', (area) =>
  pickLines(area, [...setupsOf(area.facts), ...commandsFor('run', area)], findSilentExits),
);
