// What the words of a command expand to.
import type { ParameterDefaultOperation, ParameterExpansionPart, Word, WordPart } from 'unbash';
import { escapeRegex, regexTest } from '../../regex.js';
import { bounded, isKnownText, SOME_FAILURE, UNKNOWN_TEXT } from '../tracing.js';
import { Jump, type Shell } from './types.js';

const WHOLE_LIST = /^"?\$(?:@|\{@\}|\{(\w+)\[@\]\})"?$/;
const QUOTED = ['SingleQuoted', 'DoubleQuoted', 'AnsiCQuoted', 'LocaleString'];
const GLOB_PIECE = /\\.|\[[!^]?\]?(?:\[:\w+:\]|[^\]]){0,200}\]|./gs;
const LONGEST_TRIMMED = 500;

export function settledStatus(shell: Shell): number {
  shell.status ??= shell.host.tracing.settle(undefined) ? 0 : SOME_FAILURE;
  return shell.status;
}

function listOf(name: string, shell: Shell): readonly string[] | undefined {
  if (name === '@' || name === '*') return shell.args.slice(1);
  if (name === '#') return [String(shell.args.length - 1)];
  if (name === '?') return [String(settledStatus(shell))];
  if (name === '$' || name === '!') return [UNKNOWN_TEXT];
  const given = /^\d+$/.test(name) ? shell.args[Number(name)] : shell.host.variable(name);
  return shell.variables.get(name) ?? (given === undefined ? undefined : [given]);
}

function required(value: string | undefined, shell: Shell): string {
  if (value === undefined && shell.options.has('u')) throw new Jump('exit', SOME_FAILURE);
  return value ?? '';
}

/** `${name:-fallback}` and its like. */
function withDefault(
  name: string,
  given: string | undefined,
  { operator, operand }: ParameterDefaultOperation,
  shell: Shell,
) {
  const isSet = operator.startsWith(':') ? Boolean(given) : given !== undefined;
  if (operator.endsWith('+')) return isSet ? textOf(operand, shell) : '';
  if (isSet) return given ?? '';
  if (operator.endsWith('?')) throw new Jump('exit', SOME_FAILURE);
  const fallback = textOf(operand, shell);
  if (operator.endsWith('=')) shell.variables.set(name, [fallback]);
  return fallback;
}

function parameterValue({ parameter, prefix, index, operation }: ParameterExpansionPart, shell: Shell): string {
  const list = listOf(parameter, shell);
  const position = index ? textOf(index, shell) : '0';
  const isWhole = ['@', '*'].includes(index?.text ?? parameter);
  if (prefix === '!' || !(isWhole || /^\d+$/.test(position))) return UNKNOWN_TEXT;
  const given = isWhole ? list?.join(' ') : list?.[Number(position)];
  if (given !== undefined && !isKnownText(given)) return UNKNOWN_TEXT;
  if (prefix === '#') return String((isWhole ? list : given)?.length ?? 0);
  if (operation?.type === 'Default') return withDefault(parameter, given, operation, shell);
  const value = required(given, shell);
  if (operation?.type === 'Remove') return trimmed(value, operation.operator, globOf(operation.operand, shell));
  if (operation?.type === 'CaseModification' && operation.operator === ',,') return value.toLowerCase();
  return operation ? UNKNOWN_TEXT : value;
}

/** `${name#pattern}` and its like. */
function trimmed(value: string, operator: string, pattern: string): string {
  if (value.length > LONGEST_TRIMMED) return UNKNOWN_TEXT;
  const sizes = [...Array(value.length + 1).keys()];
  for (const size of operator.length === 2 ? sizes.reverse() : sizes) {
    const cut = operator.startsWith('#') ? size : value.length - size;
    const [front, back] = [value.slice(0, cut), value.slice(cut)];
    const fits = fitsGlob(operator.startsWith('#') ? front : back, pattern);
    if (fits === undefined) return UNKNOWN_TEXT;
    if (fits) return operator.startsWith('#') ? back : front;
  }
  return value;
}

function partValue(part: WordPart, shell: Shell): string {
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.map((inner) => partValue(inner, shell)).join('');
    case 'SimpleExpansion': {
      const name = part.text.slice(1);
      const list = listOf(name, shell);
      return required('@*'.includes(name) ? list?.join(' ') : list?.[0], shell);
    }
    case 'ParameterExpansion':
      return parameterValue(part, shell);
    case 'CommandExpansion':
      return part.script ? shell.capture(part.script, shell) : UNKNOWN_TEXT;
    default:
      return UNKNOWN_TEXT;
  }
}

export const joinParts = (parts: readonly WordPart[], shell: Shell): string =>
  bounded(parts.map((part) => partValue(part, shell)).join(''));

/** As one piece, as in an assignment. */
export const textOf = (word: Word, shell: Shell): string => (word.parts ? joinParts(word.parts, shell) : word.value);

/** As the arguments that it gives. A glob is left as it stands. */
export function fieldsOf(word: Word, shell: Shell): readonly string[] {
  const whole = WHOLE_LIST.exec(word.text);
  if (whole) return listOf(whole[1] ?? '@', shell) ?? [];
  const text = textOf(word, shell);
  const types = word.parts?.map(({ type }) => type) ?? [];
  const isSplit = types.some((type) => type.endsWith('Expansion')) && !types.some((type) => QUOTED.includes(type));
  return isSplit ? text.split(/\s+/).filter(Boolean) : [text];
}

/** A pattern, in which what is quoted stands for itself. */
export function patternOf(word: Word, shell: Shell, literally: (text: string) => string): string {
  const pieceOf = (part: WordPart) => {
    if (part.type === 'Literal' || part.type === 'Glob' || part.type === 'BraceExpansion') return part.text;
    return QUOTED.includes(part.type) ? literally(partValue(part, shell)) : partValue(part, shell);
  };
  return word.parts?.map(pieceOf).join('') ?? word.text;
}

export const globOf = (word: Word, shell: Shell): string =>
  patternOf(word, shell, (text) => text.replace(/[*?[\\]/g, '\\$&'));

export function fitsGlob(text: string, glob: string): boolean | undefined {
  if (glob === '*') return true;
  if (!isKnownText(text + glob)) return undefined;
  const source = glob.replace(GLOB_PIECE, (piece) => {
    if (piece === '*' || piece === '?') return piece === '*' ? '.*' : '.';
    return piece.length > 2 ? piece.replace(/^\[!/, '[^') : escapeRegex(piece.slice(-1));
  });
  return regexTest(`(?s)^${source}$`, text);
}
