// Tasks that are Python functions, as those of nox and Invoke are.

import { directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { commandLineOf } from '../../syntax/python/commands.js';
import { parsePython } from '../../syntax/python/module.js';
import type { PythonCall, PythonFunction, PythonImport, PythonModule, PythonValue } from '../../syntax/python/types.js';
import { wordSet } from '../../text.js';
import type { Definition } from './define.js';
import { cached } from './support.js';
import type { Script, Step } from './types.js';

/** Functions that are read for one task. */
const MOST_FUNCTIONS = 20;
const STARTERS = wordSet('run run_always check_call');
const CHANGES_FOLDER = wordSet('chdir cd');
/** The parts of the standard library that task files use. None of them defines a task. */
const STANDARD = wordSet(`__future__ argparse ast collections configparser contextlib dataclasses datetime enum fnmatch
  functools glob hashlib io itertools json logging os pathlib platform random re shlex shutil string subprocess sys
  sysconfig tarfile tempfile textwrap time tomllib typing urllib uuid warnings webbrowser zipfile`);

export interface PythonFile extends PythonModule {
  path: string;
}

/** A function with the decorator that makes it a task. */
export interface PythonTask {
  file: PythonFile;
  defined: PythonFunction;
  marker: PythonCall;
}

export const pythonAt = cached((files, path): PythonFile => ({ ...parsePython(files.text(path) ?? ''), path }));

export const lastName = ({ name }: PythonCall): string => name.slice(name.lastIndexOf('.') + 1);

export const stringsOf = (value: PythonValue | undefined): string[] =>
  value?.items?.flatMap(({ string }) => string ?? []) ?? [];

/** The repository's own files that an import may load. */
export function filesImported({ module, member }: PythonImport, from: string, files: Files): string[] {
  const dots = module.search(/[^.]|$/);
  const stem = '../'.repeat(Math.max(0, dots - 1)) + module.slice(dots).replaceAll('.', '/');
  const stems = [stem || '.', ...(member ? [`${stem || '.'}/${member}`] : [])];
  return stems
    .flatMap((each) => [`${each}.py`, `${each}/__init__.py`])
    .flatMap((name) => joinPath(directoryOf(from), name) ?? [])
    .filter((path) => files.isFile(path));
}

export function tasksIn(file: PythonFile, decorator: string): PythonTask[] {
  return file.functions.flatMap((defined) => {
    const marker = defined.decorators.find((each) => lastName(each) === decorator);
    return marker ? { file, defined, marker } : [];
  });
}

/** Whether the file can define no task beyond those that `tasksIn` finds under their names. */
export function isFullyRead(file: PythonFile, decorator: string, library: string): boolean {
  const isHarmless = ({ module }: PythonImport) => [library, ...STANDARD].includes(module.split('.')[0] ?? '');
  const isPlain = ({ name, keywords }: PythonCall) =>
    name.startsWith(`${library}.`) && (!keywords.has('name') || keywords.get('name')?.string !== undefined);
  const isUsedAsValue = (value: PythonValue) => value.name === `${library}.${decorator}`;
  return (
    !file.hasErrors &&
    file.imports.every(isHarmless) &&
    tasksIn(file, decorator).every(({ marker }) => isPlain(marker)) &&
    !file.assignments.some(({ value }) => isUsedAsValue(value)) &&
    !file.calls.some((call) => [decorator, 'exec'].includes(lastName(call)) || call.args.some(isUsedAsValue))
  );
}

/** Where a call runs after the function's changes of folder. Undefined when that cannot be told. */
function folderOf(call: PythonCall, { calls }: PythonFunction, root: string): string | undefined {
  let folder: string | undefined = root;
  for (const change of calls) {
    const applies =
      CHANGES_FOLDER.has(lastName(change)) && change.to <= call.from && call.to <= (change.blockEnd ?? call.to);
    if (!applies) continue;
    const target = change.conditional && change.blockEnd === undefined ? undefined : change.args[0]?.string;
    folder = folder === undefined || target === undefined ? undefined : joinPath(folder, target);
  }
  return folder;
}

/** The task's function and the file's others that it calls, each with whether it runs only sometimes. */
function functionsFrom({ file, defined, marker }: PythonTask): Map<PythonFunction, boolean> {
  const reached = new Map([[defined, false]]);
  const add = (name: string | undefined, conditional: boolean) => {
    const other = file.functions.findLast((each) => each.name === name);
    if (other && !reached.has(other) && reached.size < MOST_FUNCTIONS) reached.set(other, conditional);
  };
  for (const [{ calls, decorators }, conditional] of reached) {
    for (const call of calls) add(call.name, conditional || call.conditional || call.isTried);
    // The tasks that a decorator names run before or after.
    const own = decorators.filter(({ name }) => name === marker.name);
    const named = own
      .flatMap(({ args, keywords }) => [...args, ...keywords.values()])
      .flatMap((each) => each.items ?? each);
    for (const value of named) add(value.name ?? value.call?.args[0]?.name, conditional);
  }
  return reached;
}

function scriptsOf(task: PythonTask, root: string, args: readonly string[]): Script[] {
  const { file } = task;
  return [...functionsFrom(task)].flatMap(([defined, isSometimes]) =>
    defined.calls
      .filter((call) => STARTERS.has(lastName(call)) && call.args.length > 0)
      .map((call) => {
        const location = { path: file.path, line: call.line };
        const isIgnored = call.keywords.get('warn')?.text === 'True' && call.isDiscarded;
        const given = new Map([[`${defined.parameters[0]}.posargs`, args]]);
        const folder = folderOf(call, defined, root);
        return {
          text: commandLineOf(call.args, call, file, given),
          location,
          directory: folder ?? root,
          mask: isIgnored ? { reason: 'warn=True', location } : undefined,
          conditional: isSometimes || call.conditional || call.isTried,
          // Python code, here or in a caller, may make files or change the folder.
          doubtful: folder === undefined || defined !== task.defined || call.keywords.has('cwd'),
        };
      }),
  );
}

/** The functions of other files that are handed the session, and so may run anything. */
function unreadCalls(task: PythonTask): string[] {
  const known = new Set(task.file.functions.map(({ name }) => name));
  return [...functionsFrom(task).keys()].flatMap(({ calls, parameters: [session] }) =>
    calls
      .filter(({ name, args }) => session !== undefined && args[0]?.name === session && !known.has(name))
      .filter(({ name }) => name.includes('.') && !name.startsWith(`${session}.`))
      .map(({ name }) => name),
  );
}

export function definitionOf(task: PythonTask, root: string, after: readonly Step[] = []): Definition {
  const { file, defined, marker } = task;
  return {
    name: marker.keywords.get('name')?.string ?? defined.name,
    aliases: [defined.name.replaceAll('_', '-'), ...stringsOf(marker.keywords.get('aliases'))],
    location: { path: file.path, line: defined.line },
    description: defined.docstring?.trim().split('\n', 1)[0] || undefined,
    steps: (args) => [...scriptsOf(task, root, args), ...after],
    unread: () => unreadCalls(task),
  };
}
