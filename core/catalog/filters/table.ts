// What the small programs with which hooks take their input apart make of a text.
import { baseName, directoryOf } from '../../paths.js';
import { compileRegex, escapeRegex, fromPosix } from '../../syntax/regex.js';
import { isKnownText } from '../../syntax/trace/tracing.js';
import { jq } from './jq.js';
import type { Filter } from './types.js';

const linesOf = (text: string) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
const printed = (lines: readonly string[], status = 0) => ({
  output: lines.map((line) => `${line}\n`).join(''),
  status,
});

/** Undefined for a call that reads files, or has other flags. */
function searchOf(args: readonly string[]) {
  const flags = new Set<string>();
  const [patterns, operands]: [string[], string[]] = [[], []];
  const words = [...args];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === '--') operands.push(...words.splice(0));
    else if (!word.startsWith('-')) operands.push(word);
    else for (const flag of word.slice(1)) flags.add(flag);
    if (flags.delete('e')) patterns.push(...words.splice(0, 1));
  }
  if (patterns.length === 0) patterns.push(...operands.splice(0, 1));
  return operands.length === 0 && [...flags].every((flag) => 'EFPiqvwxos'.includes(flag))
    ? { flags, patterns }
    : undefined;
}

const grep: Filter = (args, input) => {
  const { flags, patterns } = searchOf(args) ?? {};
  if (!flags || !patterns) return undefined;
  const text = input();
  const sourceOf = (pattern: string) => {
    if (flags.has('F')) return escapeRegex(pattern);
    return flags.has('P') ? pattern : fromPosix(pattern, flags.has('E'));
  };
  const any = `(${patterns.flatMap((pattern) => pattern.split('\n').map(sourceOf)).join('|')})`;
  const whole = flags.has('x') ? `^${any}$` : flags.has('w') ? `(?:^|\\W)${any}(?:\\W|$)` : any;
  const regex = compileRegex(`${flags.has('i') ? '(?i)' : ''}${whole}`);
  if (!regex || !isKnownText(text + any)) return undefined;
  const lines = linesOf(text).filter((line) => regex.matcher(line).find() !== flags.has('v'));
  const matchesIn = (line: string) => {
    const [matcher, found] = [regex.matcher(line), [] as string[]];
    while (matcher.find()) found.push(matcher.group(1) ?? '');
    return found.filter(Boolean);
  };
  const shown = flags.has('o') ? lines.flatMap(matchesIn) : lines;
  return printed(flags.has('q') ? [] : shown, lines.length > 0 ? 0 : 1);
};

const TO_LOWER_CASE = ['[:upper:] [:lower:]', 'A-Z a-z'];
const FIRST_LINE = ['-1', '-n 1', '-n1'];

export const FILTERS: ReadonlyMap<string, Filter> = new Map<string, Filter>([
  ['jq', jq],
  ['grep', grep],
  ['egrep', (args, input) => grep(['-E', ...args], input)],
  [
    'cat',
    (args, input) => (['', '-', '/dev/stdin'].includes(args.join()) ? { output: input(), status: 0 } : undefined),
  ],
  ['tee', (_, input) => ({ output: input(), status: 0 })],
  [
    'tr',
    (args, input) =>
      TO_LOWER_CASE.includes(args.join(' ')) ? { output: input().toLowerCase(), status: 0 } : undefined,
  ],
  ['head', (args, input) => (FIRST_LINE.includes(args.join(' ')) ? printed(linesOf(input()).slice(0, 1)) : undefined)],
  ['basename', (args) => (args.length === 1 ? printed(args.map(baseName)) : undefined)],
  ['dirname', (args) => printed(args.slice(-1).map((path) => directoryOf(path) || '.'))],
  // A hook that looks for a program is read as on a machine that has it.
  ['command', ([flag, name = '']) => (flag === '-v' && FILTERS.has(name) ? printed([name]) : undefined)],
  ['which', ([name = '']) => (FILTERS.has(name) ? printed([name]) : undefined)],
  ...['mkdir', 'touch', 'chmod', 'logger'].map((name) => [name, () => printed([])] as const),
]);
