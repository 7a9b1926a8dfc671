// What a test can use, and a program can hold, with no part of the project at work.
import { wordSet } from '../../text.js';

/** The first group is the name of a whole module, which is there once the import has passed. */
export const MODULE_IMPORTS: readonly RegExp[] = [
  /\bimport \* as (\w{1,100}) from /g,
  /^import (?:[\w.]{1,200} as )?([\w.]{1,200})$/gm,
];

/** Each asserts that its first group exists, and no more. */
export const EXISTENCE_CHECKS: readonly RegExp[] = [
  /\b(?:assert\.ok|assert|self\.assertTrue|self\.assertIsNotNone)\(([\w.]{1,200})\)/g,
  /\bexpect\((\w{1,100})\)\.toBe(?:Defined|Truthy)\(\)/g,
  /\bassert ([\w.]{1,200})(?: is not None)?$/gm,
];

/** Standard libraries that only compute, so that their result depends on their arguments alone. */
export const PURE_LIBRARIES = wordSet('strings strconv bytes math slices sort unicode operator itertools string');
export const importsLibrary = (code: string, name: string): boolean =>
  new RegExp(`^(?:import |\\t)"?${name}"?$`, 'm').test(code);

export const DEFINES_FUNCTION = /\b(?:def|fn|func|fun|function) /;
/** All that is left of a function with no body, once its name is taken out. */
export const STUB_WORDS = wordSet(`export default pub public static async class def fn func fun function void error
  return pass end nil None null undefined self`);
/** With one of these, a test may work on files or programs that are no source. */
export const REACHES_OUTSIDE = /open|read|load|path|exec|spawn|process|command|glob|http|fetch|request/i;
