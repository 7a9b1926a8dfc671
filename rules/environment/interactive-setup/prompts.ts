import { asksForInput, MAIN_FUNCTION, offersWayRound } from '../../../core/unstable.js';
import { defineAreaAnalysis } from '../shared/area.js';
import { type Passage, pickLines } from '../shared/passages.js';
import { setupsOf } from '../shared/setups.js';

const READS_DATA = /\s<|\s-[a-z]{0,3}[tu]\b|\|\|/;
const FINISHES_EARLY = /\bexit(?: 0|\(0?\)|$)|\breturn\b/;
const OPENS_BLOCK = /^@?(?:if|case)\b.*(?:then|in|\\)$|^then$|\bdo$|[({]$/;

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

/** The lines that always wait for a person: outside every branch and function, with no switch to pass them. */
function findPrompts({ lines, isFile }: Passage): number[] {
  if (lines.some(offersWayRound)) return [];
  const found: number[] = [];
  let depth = 0;
  const plain = isFile ? withMainUnwrapped(lines) : lines.map((line) => line.replace(/^(?:\t| {2,4})/, ''));
  for (const [index, line] of plain.entries()) {
    if (FINISHES_EARLY.test(line) && !asksForInput(line)) break;
    if (depth === 0 && asksForInput(line) && !READS_DATA.test(line)) found.push(index);
    if (OPENS_BLOCK.test(line.trimEnd())) depth += 1;
    else if (/^(?:fi|done|esac)\b|^[})]/.test(line)) depth = Math.max(0, depth - 1);
  }
  return found;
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
