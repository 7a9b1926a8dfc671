import { baseName, directoryOf, isWithin, joinPath } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { stringsIn } from '../../syntax/source-text.js';
import { lineFinder } from '../../text.js';
import { keptToGlobs } from '../runners/kept-to.js';
import type { Script, TaskRunner } from '../runners/types.js';

const CODE_ENDINGS = ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts'];
const CONFIG_NAMES = [
  'package.json',
  ...['', '.json', '.yaml', '.yml', ...CODE_ENDINGS].map((ending) => `.lintstagedrc${ending}`),
  ...CODE_ENDINGS.map((ending) => `lint-staged.config${ending}`),
  ...['.json', ...CODE_ENDINGS].flatMap((ending) => [`.nano-staged${ending}`, `nano-staged${ending}`]),
];
/** A command stands as a value, in a list, or as what a function returns. */
const BEFORE_COMMAND = /(?:[:[,=]|=>|return|push\()$/;
const UNDER_SAME_GLOB = /^(?:,|:(?: ?\(?\w{0,40}\)? ?=>)?)[\s[]{0,80}$/;

function fromData(config: DataNode, directory: string): Script[] {
  const globs = config.get('linters').exists ? config.get('linters') : config;
  return globs.entries().flatMap(([glob, value]) => {
    const keptTo = keptToGlobs([glob], directory);
    const commands = value.items().flatMap((item) => item.items());
    return commands.flatMap((command) => {
      const text = command.string();
      return text ? { text, directory, location: command.textLocation, keptTo } : [];
    });
  });
}

/** By their offsets, the glob of each string that plainly stands under one. */
function globsOfStrings(code: string): Map<number, string> {
  const globs = new Map<number, string>();
  let glob: string | undefined;
  let previousEnd = 0;
  for (const { value, start, end } of stringsIn(code)) {
    if (code[end] === ':') glob = /[*/]/.test(value) ? value : undefined;
    else if (glob && UNDER_SAME_GLOB.test(code.slice(previousEnd, start))) globs.set(start, glob);
    else glob = undefined;
    previousEnd = end;
  }
  return globs;
}

function fromCode(path: string, source: string): Script[] {
  const code = withoutComments(source, 'slash');
  const lineAt = lineFinder(code);
  const globs = globsOfStrings(code);
  return stringsIn(code)
    .filter(({ value, end }) => /^[a-z]/.test(value) && code[end] !== ':')
    .filter(({ start }) => BEFORE_COMMAND.test(code.slice(Math.max(0, start - 40), start).trimEnd()))
    .map(({ value, start }) => ({
      text: value.split('${')[0] ?? value,
      directory: directoryOf(path),
      location: { path, line: lineAt(start) },
      doubtful: true,
      keptTo: keptToGlobs([globs.get(start) ?? []].flat(), directoryOf(path)),
    }));
}

function commandsIn(files: Files, path: string, program: string): Script[] {
  if (CODE_ENDINGS.some((ending) => path.endsWith(ending))) return fromCode(path, files.text(path) ?? '');
  const config = path.endsWith('.json') ? files.json(path) : files.yaml(path);
  return fromData(baseName(path) === 'package.json' ? config.get(program) : config, directoryOf(path));
}

export const lintStaged: TaskRunner = {
  id: 'lint-staged',
  programs: ['lint-staged', 'nano-staged'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const program = baseName(argv[0] ?? '');
    const [given] = parseArguments(argv.slice(1), ['-c', '--config']).values('-c', '--config');
    const paths = given
      ? [joinPath(directory, given) ?? '']
      : files.named(...CONFIG_NAMES).filter((path) => files.isOwn(path) && isWithin(path, directory));
    const steps = paths.flatMap((path) => commandsIn(files, path, program));
    return { steps, opaque: steps.length === 0 ? [program] : [] };
  },
};
