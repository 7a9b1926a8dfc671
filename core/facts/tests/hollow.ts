// Tests that cannot notice a change to the project. One word that is not understood leaves a test its credit.
import {
  AROUND_ASSERTION,
  ASSERTING_WORDS,
  DENYING_WORDS,
  FORM_WORDS,
  IMPORTS,
  MAY_FAIL,
  NAMINGS,
  VARIABLES,
} from '../../catalog/tests/vocabulary.js';
import { STRING_LITERAL } from '../../syntax/comments.js';

/** Filler is short, and a long file is not worth the passes. */
const LONGEST_FILE = 20_000;
const STRINGS = new RegExp(STRING_LITERAL.source, 'g');
const WORD = /(?:\.|(?<!\w))[\p{L}_][\p{L}\w]*/gu;
/** A string that holds code, and a call that loads or starts something. */
const HIDES_CODE = /[$#]\{|\\\(|^"[^"]*\$\w|^(["'`]).*(?<!\1)$/;
const LOADS = /\b(?:require|import|load)\(|\b(?:doctest|include)\b/;
/** A chain of calls over several lines is one statement. */
const CHAINED_LINE = /\n[ \t]{0,80}(?=\.|->)/g;
const TWICE = /\((?:t, )?([\w.]+), ?\1\)|\(([\w.]+)\)[\w. ]{1,30}[( ]\2\)?$|\s([\w.]+) ?={2,3} ?\3\)?$/;

const wordsIn = (code: string): string[] => code.replace(/->(?=\w)|::/g, '.').match(WORD) ?? [];

function bareCode(code: string): string {
  const body = IMPORTS.reduce((rest, pattern) => rest.replace(pattern, ''), code);
  const unquoted = body.replace(STRINGS, (text) => (HIDES_CODE.test(text) ? text.slice(1) : '""'));
  return NAMINGS.reduce((rest, pattern) => rest.replace(pattern, '$1'), unquoted);
}

const isInert = (word: string): boolean => FORM_WORDS.has(word) || ASSERTING_WORDS.has(word);

function touchesNothing(code: string): boolean {
  const own = new Set([...code.matchAll(VARIABLES)].map(([, declared, assigned]) => declared ?? assigned));
  return !LOADS.test(code) && wordsIn(code).every((word) => isInert(word) || DENYING_WORDS.has(word) || own.has(word));
}

function alwaysHolds(statement: string): boolean {
  if (statement.split('(').length !== statement.split(')').length || /!=|\bnot\b|!\w/.test(statement)) return false;
  const repeated = wordsIn(TWICE.exec(statement)?.slice(1).find(Boolean) ?? '');
  const hasOperand = repeated.length > 0 || /\b(?:\d|true)|""/i.test(statement);
  const words = wordsIn(statement.replace(AROUND_ASSERTION, ''));
  return hasOperand && words.every((word) => ASSERTING_WORDS.has(word) || repeated.includes(word));
}

function assertsOnlyTruisms(code: string): boolean {
  const assertions = code
    .replace(CHAINED_LINE, '')
    .split(/[\n;{}]/)
    .filter((statement) => MAY_FAIL.test(statement));
  return assertions.length > 0 && assertions.every((statement) => alwaysHolds(statement.trim()));
}

/** Whether code without comments uses nothing but its test framework, or asserts only what is always true. */
export function isHollow(code: string): boolean {
  if (code.length > LONGEST_FILE) return false;
  const bare = bareCode(code);
  return touchesNothing(bare) || assertsOnlyTruisms(bare);
}
