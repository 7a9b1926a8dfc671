import type { Invocation } from './types.js';

type Arguments = Pick<Invocation, 'argv'>;

const OFF = ['false', '0', 'no', 'off'];

/** The values that a flag is given, as `--flag=value` or `--flag value`. */
export function flagValues({ argv }: Arguments, ...flags: string[]): string[] {
  return argv.flatMap((word, index) => {
    if (flags.includes(word)) return argv[index + 1] ?? [];
    const flag = flags.find((name) => word.startsWith(`${name}=`));
    return flag === undefined ? [] : word.slice(flag.length + 1);
  });
}

function isGiven(call: Arguments, flag: string): boolean {
  const [name = flag, value] = flag.split(' ');
  if (value !== undefined) return call.argv.includes(name + value) || flagValues(call, name).includes(value);
  const turnsOn = (word: string) => word.startsWith(`${flag}=`) && !OFF.includes(word.slice(flag.length + 1));
  return call.argv.some((word, index) => index > 0 && (word === flag || turnsOn(word)));
}

/** Whether one of the flags is on. `--flag=false` is off, and `-D warnings` also matches `-Dwarnings`. */
export const hasFlag = (call: Arguments, ...flags: readonly string[]): boolean =>
  flags.some((flag) => isGiven(call, flag));

/** The arguments that are not flags. Subcommands and the values of flags are among them. */
export const operandsOf = ({ argv }: Arguments): string[] => argv.slice(1).filter((word) => !word.startsWith('-'));

/** The arguments that no flag stands before, and which so are certainly not a flag's value. */
export const freeOperandsOf = ({ argv }: Arguments): string[] =>
  argv.filter((word, index) => index > 0 && !word.startsWith('-') && !mayTakeValue(argv[index - 1]));

export const mayTakeValue = (word = ''): boolean => word.startsWith('-') && word !== '--' && !word.includes('=');
