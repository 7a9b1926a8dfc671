import { directoryOf } from '../../paths.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import { type Definition, defineRunner } from './define.js';
import { callAt } from './support.js';
import type { Step } from './types.js';

const TASK = /^[ \t]{0,8}Task\("([^"]{1,100})"\)/;
const DEPENDENCY = /\.IsDependentOn\("([^"]{1,100})"\)/g;
const DESCRIPTION = /\.Description\("([^"]{1,200})"\)/;
const DEFAULT_TARGET = /Argument(?:<string>)?\("target", ?"([^"]{1,100})"\)/;
const ALIAS = /^[ \t]{0,40}(?:\.Does\(\(\) ?=> ?\{? ?)?(\w{1,40})\(/;

/** The command that each of Cake's aliases starts. */
const ALIASES = new Map([
  ...wordsOf('Build Test Restore Clean Pack Publish Run Format').flatMap((verb) =>
    ['DotNet', 'DotNetCore'].map((prefix) => [prefix + verb, `dotnet ${verb.toLowerCase()}`] as const),
  ),
  ['DotNetNuGetPush', 'dotnet nuget push'],
  ['NuGetPush', 'nuget push'],
  ['NuGetRestore', 'nuget restore'],
  ['MSBuild', 'msbuild'],
]);

function tasksIn(text: string, path: string): Definition[] {
  const root = directoryOf(path);
  const lines = text.split('\n');
  const starts = lines.flatMap((line, index) => (TASK.test(line) ? index : []));
  return starts.map((start, position) => {
    const name = TASK.exec(lines[start] ?? '')?.[1] ?? '';
    const rest = lines.slice(start, starts[position + 1]);
    const end = rest.findIndex((line) => /^\S/.test(line) && line.trimEnd().endsWith(';'));
    const body = end === -1 ? rest : rest.slice(0, end + 1);
    const stepsOf = (line: string, offset: number): Step[] => {
      const needed = [...line.matchAll(DEPENDENCY)].map(([, other]) => ['dotnet', 'cake', `--target=${other}`]);
      const command = ALIASES.get(ALIAS.exec(line)?.[1] ?? '');
      const calls = command ? [...needed, wordsOf(command)] : needed;
      return calls.map((argv) => callAt({ path, line: start + offset + 1 }, root, argv));
    };
    const description = DESCRIPTION.exec(body.join('\n'))?.[1];
    return { name, location: { path, line: start + 1 }, description, steps: () => body.flatMap(stepsOf) };
  });
}

export const cake = defineRunner({
  id: 'cake',
  programs: ['dotnet', 'dotnet-cake'],
  files: ['build.cake', 'cake.cs'],
  prefix: 'dotnet cake --target',
  byPattern: true,
  read(files, path) {
    const text = files.text(path) ?? '';
    const definitions = tasksIn(text, path);
    return {
      definitions,
      // Other scripts can be loaded.
      complete: false,
      defaults: [DEFAULT_TARGET.exec(text)?.[1] ?? 'Default'],
      select: (name) => definitions.filter((task) => task.name.toLowerCase() === name.toLowerCase()),
    };
  },
  request(args, { argv }) {
    if (argv[0] === 'dotnet' && !/^cake$|\bcake\.cs$/.test(args[0] ?? '')) return undefined;
    const words = args.filter((word) => word !== '--');
    return { asked: [parseArguments(words, ['--target']).values('--target')] };
  },
});
