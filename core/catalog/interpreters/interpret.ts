import { hasScriptExtension, INTERPRETERS } from '../../facts/graph/script-files.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { wordsOf } from '../../text.js';
import { parseLeading } from '../runners/arguments.js';
import type { Invocation } from '../tools/types.js';

/** What an interpreter was asked to run: shell text, a file, or a module that is a program. */
export interface Interpreted {
  argv: readonly string[];
  text?: string;
  isFile?: boolean;
  /** A shell's own options. */
  options?: readonly string[];
}

const VALUED = wordsOf(`-r -I -d --require --import --loader --experimental-loader --env-file --conditions
  --tsconfig --project -P --config`);
const INLINE_CODE = wordsOf('-c -e -p --eval --print --test --check -l --version');
const MODULE_PROGRAMS = new Map([
  ['pre_commit', 'pre-commit'],
  ['pip_audit', 'pip-audit'],
]);

function interpretShell(args: readonly string[]): Interpreted | undefined {
  const start = args.findIndex((arg, index) => !/^[-+]/.test(arg) && !/^[-+][a-z]*o$/.test(args[index - 1] ?? ''));
  if (start === -1) return undefined;
  const options = args.slice(0, start);
  const has = (letter: string) => options.some((option) => /^-[a-z]+$/.test(option) && option.includes(letter));
  if (has('c')) return { text: args[start], argv: args.slice(start + 1), options };
  return has('n') || has('s') ? undefined : { argv: args.slice(start), isFile: true, options };
}

function interpretWindows(args: readonly string[]): Interpreted | undefined {
  const file = args.findIndex((arg) => hasScriptExtension(arg) && !arg.includes(' '));
  const inline = args.findIndex((arg) => /^(?:-c|-command|\/c)$/i.test(arg));
  if (inline !== -1) return { text: args.slice(inline + 1).join(' '), argv: [] };
  return file === -1 ? undefined : { argv: args.slice(file).map((arg) => arg.replaceAll('\\', '/')), isFile: true };
}

function interpretModule([name = '', ...args]: readonly string[], directory: string, files: Files): Interpreted {
  const file = `${name.replaceAll('.', '/')}.py`;
  if (files.isFile(joinPath(directory, file) ?? '')) return { argv: [file, ...args], isFile: true };
  return { argv: [MODULE_PROGRAMS.get(name) ?? name, ...args] };
}

export function interpret({ argv, directory }: Invocation, files: Files): Interpreted | undefined {
  const [program = '', ...args] = argv;
  const language = INTERPRETERS.get(program);
  if (!language) return undefined;
  if (language === 'shell') return interpretShell(args);
  if (language === 'windows') return interpretWindows(args);
  const parsed = parseLeading(
    ['run', 'watch'].includes(args[0] ?? '') ? args.slice(1) : args,
    language === 'python' ? ['-W', '-X'] : VALUED,
  );
  if (program === 'node' && parsed.has('--run')) return { argv: ['npm', 'run', ...parsed.operands] };
  if (parsed.has(...INLINE_CODE)) return undefined;
  if (language === 'python' && parsed.options.some(([name]) => /^-[A-Zbu]{0,3}m$/.test(name)))
    return interpretModule(parsed.operands, directory, files);
  const [file] = parsed.operands;
  if (file === undefined) return undefined;
  const isFile =
    hasScriptExtension(file) || /(?:\.bin|vendor\/bin)\//.test(file) || files.isFile(joinPath(directory, file) ?? '');
  return isFile ? { argv: parsed.operands, isFile } : undefined;
}
