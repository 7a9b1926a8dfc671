import { groupBy } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { childPath, directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { isAssignment, parseArguments } from '../../syntax/shell/arguments.js';
import { findSubprocesses } from '../../syntax/subprocesses.js';
import { lineMatching } from '../../text.js';
import { APPEARANCES } from '../tools/built-in.js';
import { FAILURES } from '../tools/idioms.js';
import { type Definition, defineRunner } from './define.js';
import { asScripts, callAt, forwardTo } from './support.js';
import type { Step, Task, TaskRunner } from './types.js';

/** Classes that define a task, with its usual name and what it runs. */
const TASK_CLASSES = new Map<string, [name: string, ...argv: string[]]>([
  ['RSpec::Core::RakeTask', ['spec', 'rspec']],
  ['Rake::TestTask', ['test', 'minitest']],
  ['Minitest::TestTask', ['test', 'minitest']],
  ...APPEARANCES.flatMap(({ inRake = {} }) => Object.entries(inRake)),
  ['Cucumber::Rake::Task', ['cucumber', 'cucumber']],
]);
const TASK = /^(?:multi)?task[ (]+(?::?["']([\w:-]+)["']|:?(\w+)\b)(.*)$/;
const TASK_OBJECT = /^([\w:]+)\.(?:new|create)(?:[ (]+[:"']?(?!do\b)([\w:]*\w))?/;
/** A task that compiles a native extension loads `rake/clean` too. */
const LOADS_CLEAN = /^require[ (]["']rake\/(?:clean|extensiontask)["']/;
const NAMESPACE = /^namespace[ (]+[:"']([\w-]+)/;
const INVOCATION = /Rake::Task\[[:"']([\w:-]+)/g;

const indentOf = (line: string) => line.search(/\S/);

/** The lines of the block that opens on a line, that one included. */
function blockAt(lines: readonly string[], start: number): string[] {
  const indent = indentOf(lines[start] ?? '');
  let end = start + 1;
  while (end < lines.length && (indentOf(lines[end] ?? '') > indent || lines[end]?.trim() === '')) end++;
  return lines.slice(start, end);
}

function prerequisitesOf(rest: string): string[] {
  const listed = rest.includes('=>') ? rest.slice(rest.lastIndexOf('=>') + 2) : /^:(.*)/.exec(rest)?.[1];
  const [names = ''] = (listed ?? '').replace(/%[iw]/, '').split(/ do\b|[{#]/);
  return (names.match(/\w[\w:-]*/g) ?? []).filter((name) => name !== 'environment');
}

interface Declared {
  name: string;
  namespace: string;
  location: Location;
  description?: string;
  prerequisites: string[];
  steps: Step[];
}

function declarationAt(lines: readonly string[], location: Location, root: string) {
  const line = lines[location.line - 1]?.trim() ?? '';
  if (LOADS_CLEAN.test(line)) {
    return { name: 'clean', prerequisites: [], steps: [callAt(location, root, ['rake-clean'])] };
  }
  const [, owner = '', given] = TASK_OBJECT.exec(line) ?? [];
  const [usual, ...argv] = TASK_CLASSES.get(owner) ?? [];
  if (usual) return { name: given ?? usual, prerequisites: [], steps: [callAt(location, root, argv)] };
  const [, quoted, plain, rest = ''] = TASK.exec(line) ?? [];
  const name = quoted ?? plain;
  if (name === undefined) return undefined;
  const body = blockAt(lines, location.line - 1).join('\n');
  const invoked = [...body.matchAll(INVOCATION)].map(([, other = '']) => other);
  const steps = asScripts(findSubprocesses(body, ['sh', 'system', 'exec']), location, root);
  return { name, prerequisites: [...prerequisitesOf(rest), ...invoked], steps };
}

function declarationsIn(files: Files, path: string, root: string): Declared[] {
  const lines = (files.text(path) ?? '').split(/\r?\n/);
  let namespaces: { name: string; indent: number }[] = [];
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    namespaces = namespaces.filter(({ indent }) => indent < indentOf(line));
    const opened = NAMESPACE.exec(line.trim())?.[1];
    if (opened) namespaces.push({ name: opened, indent: indentOf(line) });
    const location = { path, line: index + 1 };
    const declared = declarationAt(lines, location, root);
    if (!declared) return [];
    const namespace = namespaces.map(({ name }) => `${name}:`).join('');
    const description = /^desc[ (]+["']([^"']*)/.exec(lines[index - 1]?.trim() ?? '')?.[1];
    return { ...declared, name: namespace + declared.name, namespace, location, description };
  });
}

const LINES_OF_TASK = 40;

function failsByItself({ location: { path, line } }: Task, files: Files): boolean {
  const [head = '', ...rest] = (files.text(path) ?? '').split('\n', line + LINES_OF_TASK).slice(line - 1);
  const end = rest.indexOf(`${head.slice(0, head.length - head.trimStart().length)}end`);
  const body = rest.slice(0, end === -1 ? undefined : end).join('\n');
  return head.includes(' do') && [...FAILURES, /\braise /].some((sign) => lineMatching(body, sign) !== undefined);
}

const runner = defineRunner({
  id: 'rake',
  programs: ['rake', 'rails'],
  files: ['Rakefile', 'rakefile', 'Rakefile.rb'],
  prefix: 'rake',
  byPattern: true,
  read(files, path) {
    const root = directoryOf(path);
    const libraries = ['lib/tasks', 'rakelib', 'tasks'].flatMap((folder) => files.under(childPath(root, folder)));
    const paths = [path, ...libraries.filter((file) => file.endsWith('.rake'))];
    const byName = groupBy(
      paths.flatMap((file) => declarationsIn(files, file, root)),
      ({ name }) => name,
    );
    const stepsOf = ({ prerequisites, namespace, location, steps }: Declared) => [
      ...prerequisites.map((name) =>
        callAt(location, root, ['rake', byName.has(namespace + name) ? namespace + name : name]),
      ),
      ...steps,
    ];
    const definitions = [...byName.values()].map(
      (parts): Definition => ({ ...parts[0], steps: () => parts.flatMap(stepsOf) }),
    );
    // Any gem can add tasks.
    return { definitions, complete: false, defaults: byName.has('default') ? ['default'] : [] };
  },
  request(args, { argv }) {
    const { operands, has, values } = parseArguments(args, ['-f', '-C', '-r', '-I']);
    const names = operands.filter((word) => !isAssignment(word)).map((word) => word.replace(/\[.*/, ''));
    // Rails has commands of its own, whose operands are no tasks.
    if (has('-T', '--tasks', '-P') || (argv[0] === 'rails' && !names[0]?.includes(':'))) return undefined;
    return { asked: names.map((name) => [name]), folders: values('-C') };
  },
  // The tool table knows the tasks that frameworks add, one at a time.
  otherwise([name = ''], { argv: [program = '', ...args], directory }) {
    const isAlone = args.filter((word) => /^[a-z][\w:]*$/.test(word)).length <= 1;
    return isAlone ? { steps: [], alsoTool: true } : forwardTo(directory, [program, name]);
  },
});

export const rake: TaskRunner = { ...runner, failsByItself };
