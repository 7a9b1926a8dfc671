import type { Files } from '../../../syntax/files.js';
import { freeOperandsOf, hasFlag } from '../arguments.js';
import { list } from '../rows.js';
import { activeLines, findUpwards } from '../settings.js';
import type { Effect, Invocation, ToolVerdict } from '../types.js';

export const DENIES_WARNINGS = /(?:-D|--deny)["', =]{0,4}warnings/;

export const SUBCOMMANDS = list('test, t, nextest, run, insta, miri, llvm-cov, tarpaulin, careful');

export function strictness(call: Invocation, files: Files, variable: 'RUSTFLAGS' | 'RUSTDOCFLAGS'): Effect[] {
  const configured = findUpwards(call, files, ['.cargo/config.toml', '.cargo/config'])
    .flatMap((path) => activeLines(files, path))
    .filter((line) => line.trimStart().startsWith(variable.toLowerCase()));
  return [call.argv.join(' '), call.env[variable] ?? '', ...configured].some((flags) => DENIES_WARNINGS.test(flags))
    ? ['strict-compile']
    : [];
}

export function judgeTests(call: Invocation, files: Files): ToolVerdict {
  const updates: Effect[] = hasFlag(call, '--accept', '--review') ? ['snapshot-update'] : [];
  const names = freeOperandsOf(call).filter((word) => !SUBCOMMANDS.includes(word) && !/^[+$]/.test(word));
  return {
    effects: ['test', ...updates, ...strictness(call, files, 'RUSTFLAGS')],
    layer: hasFlag(call, '--lib') && !hasFlag(call, '--test', '--tests') ? 'unit' : undefined,
    focused: names.length > 0 || hasFlag(call, '--test', '-E', '--exact'),
  };
}
