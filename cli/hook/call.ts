import type { Command } from 'commander';

/** Whether the arguments ask for `hook`, however wrong the rest of them is. */
export function callsHook({ commands, options }: Command, args: readonly string[]): boolean {
  const isValue = (index: number) =>
    index > 0 && options.some(({ required, long, short }) => required && [long, short].includes(args[index - 1]));
  const isCommand = (word: string) => commands.some((command) => command.name() === word);
  return args.find((word, index) => isCommand(word) && !isValue(index)) === 'hook';
}
