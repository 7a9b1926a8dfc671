import { asksForInput, MAIN_FUNCTION, offersWayRound, runOrder, type Turn } from '../../../core/unstable.js';
import { defineAreaAnalysis } from '../shared/area.js';
import { type Passage, pickLines } from '../shared/passages.js';
import { setupsOf } from '../shared/setups.js';

const GIVES_UP_WAITING = /^-[a-z]{0,3}[tu]/;
const READS_DATA = /\s<|\|\|/;
const FINISHES_EARLY = /\bexit(?: 0|\(0?\)|$)|\breturn\b/;
const OPENS_BLOCK = /\bdo$|[({]$/;

function waitsForPerson({ words: [program, ...args], isCertain, isFed, isCaught }: Turn, isFile: boolean): boolean {
  if (program !== 'read' || !isCertain || isFed || isCaught) return false;
  // A task's description may start with the word too.
  const mayBeProse = !isFile && args.length > 1 && !args[0]?.startsWith('-');
  return !mayBeProse && !args.some((word) => GIVES_UP_WAITING.test(word));
}

/** After this, the script may be over without having failed, or read from something other than the terminal. */
const endsCertainty = ({ words: [program, status = '0'] }: Turn): boolean =>
  program === 'return' || program === 'exec' || (program === 'exit' && !/^[1-9]/.test(status));

function promptsInShell({ shellText, isFile }: Passage): number[] {
  const turns = /\bread\b/.test(shellText) ? runOrder(shellText) : [];
  const end = turns.findIndex(endsCertainty);
  const reached = end === -1 ? turns : turns.slice(0, end);
  return reached.filter((turn) => waitsForPerson(turn, isFile)).map(({ line }) => line - 1);
}

/** The body of `main` always runs, so it is read as if it stood at the margin. */
function withMainUnwrapped(lines: readonly string[]): string[] {
  let indent: number | undefined;
  let isInMain = false;
  return lines.map((line) => {
    const margin = line.length - line.trimStart().length;
    if (line.trim() === '') return '';
    if (margin > 0) {
      indent ??= margin;
      return isInMain ? line.slice(Math.min(indent, margin)) : line;
    }
    isInMain = MAIN_FUNCTION.test(line);
    indent = undefined;
    return isInMain ? '' : line;
  });
}

/** Other languages are read by their margin: what stands at it is outside every branch and function. */
function promptsInProgram({ lines, isFile }: Passage): number[] {
  const found: number[] = [];
  let depth = 0;
  const plain = isFile ? withMainUnwrapped(lines) : lines.map((line) => line.replace(/^(?:\t| {2,4})/, ''));
  for (const [index, line] of plain.entries()) {
    if (FINISHES_EARLY.test(line) && !asksForInput(line)) break;
    if (depth === 0 && asksForInput(line) && !READS_DATA.test(line)) found.push(index);
    if (OPENS_BLOCK.test(line.trimEnd())) depth += 1;
    else if (/^[})]/.test(line)) depth = Math.max(0, depth - 1);
  }
  return found;
}

/** The lines that always wait for a person, with no switch to pass them. */
function findPrompts(passage: Passage): number[] {
  if (passage.lines.some(offersWayRound)) return [];
  return passage.isShell ? promptsInShell(passage) : promptsInProgram(passage);
}

/** Questions that set-up always asks. */
export const promptsOf = defineAreaAnalysis('prompts', (area) => {
  const setups = setupsOf(area.facts);
  // A script that is called only from a branch does not always ask.
  const isInBranch = (path: string) =>
    setups.some(({ runs, scripts, location }) => {
      const within = runs.filter(({ chain }) => chain.some((link) => link.path === path));
      const isCalled = scripts.includes(path) && location.path !== path;
      return isCalled && (within.length > 0 ? within.every((run) => run.conditional) : scripts[0] !== path);
    });

  return pickLines(area, setups, findPrompts).filter(({ location }) => !isInBranch(location.path));
});
