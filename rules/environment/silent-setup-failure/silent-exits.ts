import { guardedExits, printsMessage, type ShellTest } from '../../../core/unstable.js';
import { defineAreaAnalysis } from '../shared/area.js';
import { type Passage, pickLines } from '../shared/passages.js';
import { commandsFor, setupsOf } from '../shared/setups.js';

const TEST_BUILTINS = ['[', '[[', 'test'];
const REPORTS_EVERYTHING = /\btrap\b|\bset -[a-z]{0,4}x/;

function isQuiet({ words, discards }: ShellTest): boolean {
  const [program = '', option] = words;
  if (TEST_BUILTINS.includes(program) || (program === 'command' && option === '-v')) return true;
  return discards === 'everything' || (program === 'which' && discards === 'output');
}

/** The lines that test a prerequisite in silence, and exit without a message when it is missing. */
function findSilentExits({ lines, isShell, shellText }: Passage): number[] {
  if (!isShell || !/\bexit [1-9]/.test(shellText) || lines.some((line) => REPORTS_EVERYTHING.test(line))) return [];
  return guardedExits(shellText).flatMap(({ line, tests, status, before = '' }) => {
    const own = lines[line - 1] ?? '';
    // A message just before it says what is being checked.
    const isAnnounced = [before, lines[line - 2] ?? '', own].some(printsMessage);
    // After a test of the last status, whatever failed has spoken for itself.
    const isSilent = /^[1-9]/.test(status) && tests.every(isQuiet) && !own.includes('$?');
    return isSilent && !isAnnounced ? line - 1 : [];
  });
}

/** Checks that stop set-up or run without a word. */
export const silentExitsOf = defineAreaAnalysis('silent exits', (area) =>
  pickLines(area, [...setupsOf(area.facts), ...commandsFor('run', area)], findSilentExits),
);
