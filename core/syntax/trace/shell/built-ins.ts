import type { Location } from '../../../model/evidence.js';
import { isKnownText, SOME_FAILURE, UNKNOWN_TEXT, Untraceable, write } from '../tracing.js';
import { plainTest } from './tests.js';
import { Jump, type Shell } from './types.js';

/** Gives the status. */
type BuiltIn = (args: readonly string[], shell: Shell, location: Location) => number | undefined;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\\': '\\', '"': '"' };
const LONG_OPTIONS: Record<string, string> = { errexit: 'e', nounset: 'u' };
/** They change how the rest is read, or when it ends. */
const UNTRACED = ['eval', 'trap', 'shopt', 'alias', 'mapfile', 'readarray', 'getopts', 'let', 'sleep', 'kill'];

const unescaped = (text: string) => text.replace(/\\(.)/g, (whole, letter: string) => ESCAPES[letter] ?? whole);

function statusFrom([word]: readonly string[], shell: Shell): number | undefined {
  if (word === undefined) return shell.status;
  if (!/^\d+$/.test(word) && word !== String(SOME_FAILURE)) throw new Untraceable();
  return Number(word);
}

const echo: BuiltIn = (args, shell, location) => {
  const flags = /^-[neE]+$/.test(args[0] ?? '') ? (args[0] ?? '') : '';
  const text = args.slice(flags ? 1 : 0).join(' ');
  write(
    shell.streams.output,
    (flags.includes('e') ? unescaped(text) : text) + (flags.includes('n') ? '' : '\n'),
    location,
  );
  return 0;
};

const printf: BuiltIn = (args, shell, location) => {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  if (format === '-v') throw new Untraceable();
  let left: number;
  do {
    left = values.length;
    const text = unescaped(format).replace(/%[-\d.]{0,8}[a-z%]/g, (field) => {
      const value = field === '%%' ? '%' : (values.shift() ?? '');
      return ['%s', '%d', '%%'].includes(field) ? value : UNKNOWN_TEXT;
    });
    write(shell.streams.output, text, location);
  } while (values.length > 0 && values.length < left);
  return 0;
};

const read: BuiltIn = (args, shell) => {
  const { input } = shell.streams;
  const names = args.filter((word) => !word.startsWith('-'));
  if (!isKnownText(input.text) || args.some((word) => /^-(?!r$)/.test(word))) throw new Untraceable();
  const [line = '', ...rest] = input.text.split('\n');
  input.text = rest.join('\n');
  const fields = names.length > 1 ? line.trim().split(/\s+/) : [line];
  for (const [index, name] of names.entries()) {
    shell.variables.set(name, [index === names.length - 1 ? fields.slice(index).join(' ') : (fields[index] ?? '')]);
  }
  return rest.length > 0 ? 0 : 1;
};

const set: BuiltIn = (args, shell) => {
  let isOn = true;
  for (const word of args) {
    if (word === '--' || /[$\ue000]/.test(word)) throw new Untraceable();
    const isFlag = /^[-+]/.test(word);
    if (isFlag) isOn = word.startsWith('-');
    for (const option of isFlag ? word.slice(1) : [LONG_OPTIONS[word] ?? word]) {
      if (isOn) shell.options.add(option);
      else shell.options.delete(option);
    }
  }
  return 0;
};

const test: BuiltIn = (args, shell) => (shell.host.tracing.settle(plainTest(args, shell)) ? 0 : 1);

const jump =
  (kind: Jump['kind']): BuiltIn =>
  (args, shell, location) => {
    if (kind === 'exit') shell.host.tracing.exit = location;
    if ((kind === 'break' || kind === 'continue') && args.length > 0) throw new Untraceable();
    throw new Jump(kind, statusFrom(args, shell));
  };

const untraced: BuiltIn = () => {
  throw new Untraceable();
};

export const BUILT_INS = new Map<string, BuiltIn>([
  ...[':', 'true', 'umask', 'wait'].map((name) => [name, () => 0] as const),
  ...(['exit', 'return', 'break', 'continue'] as const).map((kind) => [kind, jump(kind)] as const),
  ...UNTRACED.map((name) => [name, untraced] as const),
  ...Object.entries({ echo, printf, read, set, test, false: () => 1 }),
  ['[', (args, shell, location) => test(args.slice(0, -1), shell, location)],
  ['pwd', (_, shell, location) => echo(shell.variables.get('PWD') ?? [], shell, location)],
  [
    'cd',
    ([folder = UNKNOWN_TEXT], shell) => {
      const [current = ''] = shell.variables.get('PWD') ?? [];
      shell.variables.set('PWD', [folder.startsWith('/') ? folder : `${current}/${folder}`]);
      return 0;
    },
  ],
  [
    'shift',
    ([count = '1'], shell) => {
      shell.args = shell.args.toSpliced(1, Number(count));
      return 0;
    },
  ],
  [
    'unset',
    (names, shell) => {
      for (const name of names) shell.variables.delete(name);
      return 0;
    },
  ],
]);
