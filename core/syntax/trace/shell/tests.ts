// The conditions of `[[ … ]]`, `[ … ]` and `test`.
import type { TestExpression } from 'unbash';
import { compileRegex, escapeRegex, fromPosix } from '../../regex.js';
import { isKnownText, UNKNOWN_TEXT } from '../tracing.js';
import type { Shell } from './types.js';
import { fitsGlob, globOf, patternOf, textOf } from './words.js';

const COMPARISONS = new Map<string, (left: number, right: number) => boolean>([
  ['-eq', (left, right) => left === right],
  ['-ne', (left, right) => left !== right],
  ['-lt', (left, right) => left < right],
  ['-le', (left, right) => left <= right],
  ['-gt', (left, right) => left > right],
  ['-ge', (left, right) => left >= right],
]);
const EQUALITIES = ['=', '==', '!='];

const unless = (isNegated: boolean, answer: boolean | undefined) =>
  answer === undefined ? answer : answer !== isNegated;

function unary(operator: string, operand: string, shell: Shell): boolean | undefined {
  if (operator === '-t') return false;
  if (operator !== '-n' && operator !== '-z') return shell.host.testFile(operator, operand);
  const isFilled = operand.replaceAll(UNKNOWN_TEXT, '') !== '' || (isKnownText(operand) ? false : undefined);
  return unless(operator === '-z', isFilled);
}

function binary(left: string, operator: string, right: string): boolean | undefined {
  if (!isKnownText(left + right)) return undefined;
  if (EQUALITIES.includes(operator)) return unless(operator === '!=', left === right);
  const [a, b] = [Number(left), Number(right)];
  return Number.isNaN(a + b) ? undefined : COMPARISONS.get(operator)?.(a, b);
}

export function plainTest(words: readonly string[], shell: Shell): boolean | undefined {
  const [first = '', second = '', third = ''] = words;
  if (words.length <= 1) return unary('-n', first, shell);
  if (first === '!') return unless(true, plainTest(words.slice(1), shell));
  if (words.length === 2) return unary(first, second, shell);
  return words.length === 3 ? binary(first, second, third) : undefined;
}

function searchAndRemember(text: string, pattern: string, shell: Shell): boolean | undefined {
  const matcher = isKnownText(text + pattern) ? compileRegex(fromPosix(pattern, true))?.matcher(text) : undefined;
  const isFound = matcher?.find();
  const groups = isFound && matcher ? [...Array(matcher.groupCount() + 1).keys()].map((at) => matcher.group(at)) : [];
  shell.variables.set('BASH_REMATCH', matcher ? groups.map((group) => group ?? '') : Array(10).fill(UNKNOWN_TEXT));
  return isFound;
}

function answerTo(test: TestExpression, shell: Shell): boolean | undefined {
  switch (test.type) {
    case 'TestGroup':
      return answerTo(test.expression, shell);
    case 'TestNot':
      return unless(test.negations.length % 2 === 1, answerTo(test.operand, shell));
    case 'TestLogical':
      return test.operands[test.operator === '&&' ? 'every' : 'some']((operand) => holds(operand, shell));
    case 'TestUnary':
      return unary(test.operator, textOf(test.operand, shell), shell);
    case 'TestBinary': {
      const { operator, right } = test;
      const left = textOf(test.left, shell);
      if (operator === '=~') return searchAndRemember(left, patternOf(right, shell, escapeRegex), shell);
      if (EQUALITIES.includes(operator)) return unless(operator === '!=', fitsGlob(left, globOf(right, shell)));
      return binary(left, operator, textOf(right, shell));
    }
  }
}

export const holds = (test: TestExpression, shell: Shell): boolean => shell.host.tracing.settle(answerTo(test, shell));
