import { groupBy } from '../../collections.js';
import { baseName, childPath, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { isAssignment, parseLeading, splitAssignment } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import { TOOL_ALIASES } from '../tools/built-in.js';
import type { Invocation } from '../tools/types.js';
import type { Wrapper } from './types.js';

/** Packages whose program has another name. */
const PROGRAM_OF_PACKAGE = new Map([
  ['typescript', 'tsc'],
  ['@playwright/test', 'playwright'],
  ['@commitlint/cli', 'commitlint'],
  ['@changesets/cli', 'changeset'],
  ['@angular/cli', 'ng'],
  ['@redocly/cli', 'redocly'],
  ['@stoplight/spectral-cli', 'spectral'],
  ['@arethetypeswrong/cli', 'attw'],
  ['pre_commit', 'pre-commit'],
  ['pip_audit', 'pip-audit'],
  ...TOOL_ALIASES,
]);

/** `@scope/name@1.2`, `name==1.2` and `host/path/name/v2@latest` all run `name`. */
function programOfPackage(specifier: string): string {
  if (specifier.startsWith('nixpkgs#')) return specifier.slice('nixpkgs#'.length);
  if (/^[./$]/.test(specifier) || /\.[a-z]{2,3}$/.test(specifier.replace(/@.*/, ''))) return specifier;
  const name = specifier.replace(/(?<=.)[@=<>[].*/, '').replace(/\/v\d+$/, '');
  const known = PROGRAM_OF_PACKAGE.get(name);
  if (known) return known;
  return name.startsWith('@') || /^[\w-]+\.[\w.]+\//.test(name) ? name.slice(name.lastIndexOf('/') + 1) : name;
}

export interface Unwrapped extends Invocation {
  /** It runs in a container or another machine, whose files are not the repository's. */
  elsewhere: boolean;
}

/** The options before and after the wrapper's subcommands, and the words that follow. */
function readOptions(wrapper: Wrapper, subcommands: readonly string[], argv: readonly string[]) {
  const valued = wordsOf([wrapper.valued, wrapper.directory, wrapper.shell].join(' '));
  let parsed = parseLeading(argv.slice(1), valued);
  const options = [...parsed.options];
  for (const subcommand of subcommands) {
    if (parsed.operands[0] !== subcommand) return undefined;
    parsed = parseLeading(parsed.operands.slice(1), valued);
    options.push(...parsed.options);
  }
  const option = (names = '') => options.findLast(([name]) => wordsOf(names).includes(name))?.[1];
  return { option, operands: parsed.operands };
}

function innerWords(wrapper: Wrapper, argv: readonly string[], operands: readonly string[]): string[] {
  const marker = argv.findIndex((word) => wordsOf(wrapper.after ?? '').includes(word));
  if (marker !== -1) return argv.slice(marker + 1);
  return wrapper.needsMarker ? [] : operands.slice(wrapper.skip ?? 0);
}

function unwrapWith(wrapper: Wrapper, subcommands: string[], call: Invocation, files: Files): Unwrapped | undefined {
  const read = readOptions(wrapper, subcommands, call.argv);
  if (!read || read.option(wrapper.unless) !== undefined) return undefined;
  const shellText = read.option(wrapper.shell);
  const words = shellText === undefined ? innerWords(wrapper, call.argv, read.operands) : ['sh', '-c', shellText];
  const start = words.findIndex((word) => !isAssignment(word) && word !== '--');
  const [program = '', ...args] = words.slice(start);
  if (start === -1 || program.startsWith('-')) return undefined;

  const assigned = words.slice(0, start).filter(isAssignment).map(splitAssignment);
  // A container that is named after a folder is most often built from it.
  const service = wrapper.elsewhere
    ? read.operands.slice(0, 1).find((name) => files.isDirectory(childPath(call.directory, name)))
    : undefined;
  const directory = joinPath(call.directory, read.option(wrapper.directory) ?? service ?? '.');
  const isLost = directory === undefined || directory.includes('$');
  const named = wrapper.packages ? programOfPackage(program) : program;
  return {
    argv: program.includes(' ') ? ['sh', '-c', [program, ...args].join(' ')] : [named, ...args],
    env: assigned.length > 0 ? { ...call.env, ...Object.fromEntries(assigned) } : call.env,
    directory: isLost ? call.directory : directory,
    elsewhere: wrapper.elsewhere === true || isLost,
  };
}

export function unwrapperOf(wrappers: readonly Wrapper[], files: Files) {
  const entries = wrappers.flatMap((wrapper) =>
    wrapper.commands.map((command) => {
      const [program = '', ...subcommands] = wordsOf(command);
      return { program, subcommands, wrapper };
    }),
  );
  const byProgram = groupBy(entries, ({ program }) => program);

  /** What `docker run owner/tool:tag …` means when the image's entry point is the tool that it is named after. */
  function imageAsProgram(call: Invocation): Invocation | undefined {
    const wrapper = byProgram.get(call.argv[0] ?? '')?.find((entry) => entry.wrapper.elsewhere)?.wrapper;
    const [image = '', ...args] = (wrapper && readOptions(wrapper, ['run'], call.argv)?.operands) ?? [];
    return image.includes('/') ? { ...call, argv: [baseName(image).replace(/[:@].*/, ''), ...args] } : undefined;
  }

  /** The call that a wrapper such as `npx` or `uv run` makes. */
  function unwrap(call: Invocation): Unwrapped | undefined {
    for (const { wrapper, subcommands } of byProgram.get(call.argv[0] ?? '') ?? []) {
      const inner = unwrapWith(wrapper, subcommands, call, files);
      if (inner && (wrapper.when?.(call.argv) ?? true)) return inner;
    }
    return undefined;
  }

  return { imageAsProgram, unwrap };
}
