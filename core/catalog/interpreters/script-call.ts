import { joinPath } from '../../paths.js';
import { type ParsedArguments, parseLeading } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import type { Interpreted, Interpreter, Surroundings } from './types.js';

const VALUED = wordsOf(`-r -I -d --require --import --loader --experimental-loader --env-file --conditions
  --tsconfig --project -P --config`);
const INLINE_CODE = wordsOf('-c -e -p --eval --print --test --check -l --version');
const INSTALLED_PROGRAM = /(?:\.bin|vendor\/bin)\//;

/** An interpreter's own options, and then the script with its arguments. */
export function parseScriptCall([, ...args]: readonly string[], valued = VALUED): ParsedArguments {
  return parseLeading(['run', 'watch'].includes(args[0] ?? '') ? args.slice(1) : args, valued);
}

export const runsNoFile = (parsed: ParsedArguments): boolean => parsed.has(...INLINE_CODE);

export function scriptIn(parsed: ParsedArguments, directory: string, around: Surroundings): Interpreted | undefined {
  const [file] = parsed.operands;
  if (file === undefined || runsNoFile(parsed)) return undefined;
  const isFile =
    around.hasScriptExtension(file) ||
    INSTALLED_PROGRAM.test(file) ||
    around.files.isFile(joinPath(directory, file) ?? '');
  return isFile ? { argv: parsed.operands, isFile } : undefined;
}

/** For an interpreter that takes options and then a file. */
export const interpretScript: Interpreter['interpret'] = ({ argv, directory }, around) =>
  scriptIn(parseScriptCall(argv), directory, around);
