// The common shape of a task runner: a file, found from the working directory upwards, that defines named tasks.
import { unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { directoryOf, joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { wordsOf } from '../../text.js';
import type { Invocation } from '../tools/types.js';
import {
  cached,
  combine,
  fileAbove,
  folderAfter,
  nowhere,
  ownFiles,
  undefinedTask,
  unseen,
  withArguments,
} from './support.js';
import type { Expansion, Script, Step, Task, TaskRunner } from './types.js';

export interface Definition {
  name: string;
  aliases?: readonly string[];
  location: Location;
  description?: string;
  /** Only other tasks call it. */
  hidden?: boolean;
  /** How many words after its name are its arguments. All of them, unless given. */
  arity?: number;
  steps(args: readonly string[]): Step[];
  /** The names of what else it runs, which could not be read. */
  unread?(): readonly string[];
}

export interface TaskFile {
  definitions: readonly Definition[];
  /** No task can come from anywhere else. */
  complete: boolean;
  /** What runs when no task is named. */
  defaults?: readonly string[];
  /** Picks tasks by something other than their exact name. */
  select?(name: string): readonly Definition[];
}

export interface Request {
  /** Each is a task's name, and then its arguments or further names. */
  asked: readonly (readonly string[])[];
  /** Arguments for every task. */
  passed?: readonly string[];
  folders?: readonly string[];
  file?: string;
}

export interface RunnerShape {
  id: string;
  programs: readonly string[];
  /** The names of its files, best first. */
  files: readonly string[];
  /** What a person types before a task's name. */
  prefix: string;
  /** Its files are programs that are searched and not parsed. */
  byPattern?: boolean;
  /** Undefined when the file is not this runner's. */
  read(files: Files, path: string): TaskFile | undefined;
  request(args: readonly string[], call: Invocation): Request | undefined;
  /** What a name that is no task means, for a runner that also starts programs. */
  otherwise?(words: readonly string[], call: Invocation): Expansion | undefined;
}

const MOST_NAMES = 200;

export function defineRunner(shape: RunnerShape): TaskRunner {
  const load = cached((files, path) => {
    const file = shape.read(files, path);
    if (!file) return undefined;
    const byName = new Map<string, Definition>();
    const tasks = new Map<Definition, Task>();
    for (const definition of file.definitions) {
      const { name, aliases = [], location, description, hidden } = definition;
      for (const key of [name, ...aliases]) byName.set(key, definition);
      const command = quoteWords([...wordsOf(shape.prefix), name]);
      const task = { runner: shape.id, name, command, directory: directoryOf(path), location, description };
      if (!hidden) tasks.set(definition, task);
    }
    return { ...file, byName, tasks };
  });
  type Loaded = NonNullable<ReturnType<typeof load>>;

  function find(files: Files, request: Request, start: string): Loaded | undefined {
    const directory = folderAfter(files, start, request.folders ?? []);
    if (directory === undefined) return undefined;
    const paths =
      request.file === undefined
        ? shape.files.map((name) => fileAbove(files, directory, [name]))
        : [joinPath(directory, request.file)];
    const nearestFirst = paths
      .flatMap((path) => (path !== undefined && files.isFile(path) ? path : []))
      .sort((a, b) => directoryOf(b).length - directoryOf(a).length);
    return nearestFirst.map((path) => load(files, path)).find(Boolean);
  }

  function run(words: readonly string[], file: Loaded | undefined, request: Request, call: Invocation): Expansion {
    const [name = '', ...rest] = words.slice(0, MOST_NAMES);
    const exact = file?.byName.get(name);
    const picked = exact ? [exact] : (file?.select?.(name) ?? []);
    if (picked.length === 0)
      return shape.otherwise?.(words, call) ?? (file ? undefinedTask(name, file.complete) : nowhere(name));
    const args = rest.slice(0, exact?.arity);
    const found = {
      steps: picked.flatMap((definition) => definition.steps([...args, ...(request.passed ?? [])])),
      opaque: picked.flatMap((definition) => definition.unread?.() ?? []),
      tasks: picked.flatMap((definition) => file?.tasks.get(definition) ?? []),
    };
    // Finding no command in a task that is read by pattern does not show that it runs none.
    const own = shape.byPattern && found.steps.length === 0 ? { ...found, opaque: [name] } : found;
    return args.length < rest.length ? combine([own, run(rest.slice(args.length), file, request, call)]) : own;
  }

  return {
    id: shape.id,
    programs: shape.programs,
    tasks(files) {
      const paths = ownFiles(files, ...shape.files);
      const used = unique(paths.map((path) => find(files, { asked: [] }, directoryOf(path))));
      return used.flatMap((file) => [...(file?.tasks.values() ?? [])]);
    },
    expand(call, files) {
      const request = shape.request(call.argv.slice(1), call);
      if (!request) return undefined;
      const file = find(files, request, call.directory);
      const named = request.asked.filter((words) => words.length > 0);
      const asked = named.length > 0 ? named : (file?.defaults ?? []).map((name) => [name]);
      return asked.length > 0 ? combine(asked.map((words) => run(words, file, request, call))) : unseen();
    },
  };
}

/** The shell text in a string of a data file. */
export function scriptAt(node: DataNode, args: readonly string[] = [], directory = directoryOf(node.path)): Script {
  const text = withArguments(node.string() ?? quoteWords(node.strings()), args);
  return { text, location: node.textLocation, directory, errexit: false };
}

/** The folder that a setting names, else the folder of its file. */
export function folderAt(node: DataNode, base = directoryOf(node.path)): string {
  const written = node.string();
  return written === undefined || /[{$]/.test(written) ? base : (joinPath(base, written) ?? base);
}
