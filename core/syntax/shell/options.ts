import { wordsOf } from '../../text.js';

export interface ShellOptions {
  errexit: boolean;
  pipefail: boolean;
}

/** Applies `set`'s options, or those on a shell's command line. */
export function setOptions(args: readonly string[], shell: ShellOptions): void {
  for (const [index, arg] of args.entries()) {
    if (arg === '--') return;
    if (!/^[-+][a-zA-Z]+$/.test(arg)) continue;
    const option = arg.endsWith('o') ? args[index + 1] : undefined;
    if (arg.includes('e') || option === 'errexit') shell.errexit = arg.startsWith('-');
    if (option === 'pipefail') shell.pipefail = arg.startsWith('-');
  }
}

export const shebangOf = (text: string): string[] =>
  text.startsWith('#!') ? wordsOf(text.slice(2, 200).split('\n', 1)[0] ?? '') : [];
