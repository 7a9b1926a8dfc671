import { baseName } from '../../paths.js';
import { shebangOf } from '../../syntax/shell/options.js';
import { wordsOf } from '../../text.js';
import type { Interpreted, Interpreter } from './types.js';

function interpretShell(args: readonly string[]): Interpreted | undefined {
  const start = args.findIndex((arg, index) => !/^[-+]/.test(arg) && !/^[-+][a-z]*o$/.test(args[index - 1] ?? ''));
  if (start === -1) return undefined;
  const options = args.slice(0, start);
  const has = (letter: string) => options.some((option) => /^-[a-z]+$/.test(option) && option.includes(letter));
  if (has('c')) return { text: args[start], argv: args.slice(start + 1), options };
  return has('n') || has('s') ? undefined : { argv: args.slice(start), isFile: true, options };
}

export const shell: Interpreter = {
  id: 'shell',
  programs: wordsOf('sh bash zsh dash ksh ash'),
  extensions: wordsOf('.sh .bash .zsh .ksh .command'),
  interpret: ({ argv }) => interpretShell(argv.slice(1)),
};

/** Whether text names a shell in its `#!` line, or has no such line. */
export function isShellText(text: string): boolean {
  const shebang = shebangOf(text);
  return shebang.length === 0 || shebang.some((word) => shell.programs.includes(baseName(word).replace(/\.exe$/, '')));
}
