// What makes a set-up script hang, or stop without a word.
import { anyOf, prints } from '../run-and-doctor/diagnostics.js';
import type { Passage } from '../shared/passages.js';

const asks = anyOf([
  /^@?read(?: -| \w+ ?(?:$|;))/,
  /^(?:\w+ ?= ?)?(?:input|getpass(?:\.getpass)?)\(/,
  /^(?:\$\w+ ?= ?)?Read-Host\b/,
  /^(?:(?:const|let) .{1,60} = )?(?:await )?(?:\w+\.question|inquirer\.prompt)\(/,
  /^\w+ = (?:STDIN\.|\$stdin\.)?gets\b/,
]);
const READS_DATA = /\s<|\s-[a-z]{0,3}[tu]\b|\|\|/;
const offersWayRound = anyOf([
  /-t [01]\b|\bCI\b|\$\{?[1#@*]/,
  /isatty|isTTY|interactive|unattended|--yes|getopts|argv|argparse|--no-input/i,
]);
const FINISHES_EARLY = /\bexit(?: 0|\(0?\)|$)|\breturn\b/;
const MAIN_FUNCTION = /^(?:def|(?:async )?function) main\(|^main\(\) ?\{|^if __name__ ==/;
const opensBlock = anyOf([/^@?(?:if|case)\b.*(?:then|in|\\)$/, /^then$|\bdo$|[({]$/]);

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
export function findPrompts({ lines, isFile }: Passage): number[] {
  if (lines.some(offersWayRound)) return [];
  const found: number[] = [];
  let depth = 0;
  const plain = isFile ? withMainUnwrapped(lines) : lines.map((line) => line.replace(/^(?:\t| {2,4})/, ''));
  for (const [index, line] of plain.entries()) {
    if (FINISHES_EARLY.test(line) && !asks(line)) break;
    if (depth === 0 && asks(line) && !READS_DATA.test(line)) found.push(index);
    if (opensBlock(line.trimEnd())) depth += 1;
    else if (/^(?:fi|done|esac)\b|^[})]/.test(line)) depth = Math.max(0, depth - 1);
  }
  return found;
}

const isQuietTest = anyOf([
  /^@?(?:! )?(?:\[\[?|test) /,
  /(?:>|> )\/dev\/null 2>&1|&> ?\/dev\/null/,
  /(?:command -v|which) [^|]{1,60}\/dev\/null/,
]);
const BARE_EXIT = /^exit [1-9]\d?(?:;? ?fi|;)?$/;

/** The lines that test a prerequisite in silence, and exit without a message when it is missing. */
export function findSilentExits({ lines, isShell }: Passage): number[] {
  if (!isShell || lines.some((line) => /\btrap\b|\bset -[a-z]{0,4}x/.test(line))) return [];
  return lines.flatMap((written, index) => {
    const line = written.trim();
    // A message just before it says what is being checked.
    if (prints(line) || prints(lines[index - 1] ?? '') || line.includes('$?')) return [];
    const isBranch = line.startsWith('if ');
    const [test = '', rest = ''] = isBranch ? line.slice(3).split(/; ?then ?/) : line.split(' || ');
    const otherwise = rest || (isBranch ? (lines[index + 1]?.trim() ?? '') : '');
    return isQuietTest(test) && BARE_EXIT.test(otherwise) ? [index] : [];
  });
}
