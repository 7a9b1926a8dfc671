// Tasks that are Python functions: nox sessions and Invoke tasks.

import { directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { findSubprocesses } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import { parseArguments, parseLeading } from './arguments.js';
import { type Definition, defineRunner } from './define.js';
import { callAt, withArguments } from './support.js';
import type { Step } from './types.js';

/** Functions that are read for one task. */
const MOST_FUNCTIONS = 20;

interface PythonFunction {
  name: string;
  decorators: string;
  line: number;
  body: string[];
}

function functionsOf(text: string): PythonFunction[] {
  const functions: PythonFunction[] = [];
  let decorators = '';
  let current: PythonFunction | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const name = /^(?:async )?def (\w+)/.exec(line)?.[1];
    if (name !== undefined) {
      current = { name, decorators, line: index + 1, body: [] };
      functions.push(current);
      decorators = '';
    } else if (line.startsWith('@') || decorators !== '') {
      decorators += line;
      current = undefined;
    } else if (/^[^\s)#]/.test(line)) current = undefined;
    current?.body.push(line);
  }
  return functions;
}

const quotedIn = (text = '') => [...text.matchAll(/["']([\w.-]+)["']/g)].map(([, word = '']) => word);

/** What a function starts, itself and through the file's other functions. */
function commandsOf(
  start: PythonFunction,
  all: ReadonlyMap<string, PythonFunction>,
  path: string,
  args: readonly string[],
): Step[] {
  const reached = new Set([start]);
  for (const { body, decorators } of reached) {
    const called = [
      ...body
        .slice(1)
        .join('\n')
        .matchAll(/(?<![\w.])(\w+)\(/g),
    ].map(([, name]) => name);
    const used = new Set([...called, ...(/@[\w.]*task\b/.test(decorators) ? decorators.split(/\W/) : [])]);
    const others = [...used].flatMap((name) => all.get(name ?? '') ?? []);
    for (const other of others.slice(0, MOST_FUNCTIONS - reached.size)) reached.add(other);
  }
  return [...reached].flatMap(({ body, line: first }) =>
    findSubprocesses(body.join('\n'), ['run', 'run_always', 'check_call']).map(({ text, line }) => {
      const location = { path, line: first + line - 1 };
      const mask = /warn=True/.test(body[line - 1] ?? '') ? { reason: 'warn=True', location } : undefined;
      const isNested = /^ {8}/.test(body[line - 1] ?? '');
      const full = body[line - 1]?.includes('posargs') ? withArguments(text.replace(/ \$value$/, ''), args) : text;
      return { text: full, location, directory: directoryOf(path), mask, conditional: isNested };
    }),
  );
}

function definitionsOf(files: Files, path: string, marker: RegExp): Definition[] {
  const functions = functionsOf(files.text(path) ?? '');
  const byName = new Map(functions.map((defined) => [defined.name, defined]));
  return functions
    .filter(({ decorators }) => marker.test(decorators))
    .map((task) => {
      const location = { path, line: task.line };
      const text = task.body.join('\n');
      const notified = [...text.matchAll(/\.notify\(["']([\w.-]+)/g)].map(([, name = '']) => name);
      return {
        name: /\bname=["']([^"']+)/.exec(task.decorators)?.[1] ?? task.name,
        aliases: [task.name.replaceAll('_', '-'), ...quotedIn(/aliases=[[(]([^\])]*)/.exec(task.decorators)?.[1])],
        location,
        description: /"""\s{0,20}([^"\n]+)/.exec(text)?.[1],
        steps: (args) => [
          ...commandsOf(task, byName, path, args),
          ...notified.map((name) => callAt(location, directoryOf(path), ['nox', '-s', name])),
        ],
      };
    });
}

export const nox = defineRunner({
  id: 'nox',
  programs: ['nox'],
  files: ['noxfile.py'],
  prefix: 'nox -s',
  read(files, path) {
    const text = files.text(path) ?? '';
    const definitions = definitionsOf(files, path, /@[\w.]*session\b/);
    const chosen = quotedIn(/options\.sessions ?= ?[[(]([^\])]*)/.exec(text)?.[1]);
    // `tests-3.12` and `tests(django='5')` are the session `tests`.
    const select = (name: string) =>
      definitions.filter(
        (session) => name.includes('$') || name.replace(/-(?:pypy)?[\d.]+t?(?=$|\()|\(.*/g, '') === session.name,
      );
    const isDynamic = /^[ \t]+@[\w.]*session|name=(?!["'])|import \*/m.test(text) || definitions.length === 0;
    const defaults = chosen.length > 0 ? chosen : definitions.map(({ name }) => name);
    return { definitions, select, defaults, complete: !isDynamic };
  },
  request(args) {
    const valued = wordsOf('-f --noxfile -p --python --force-python -k -t --tags -db --default-venv-backend');
    const { operands, passed, values, has } = parseArguments(args, valued);
    if (has('-l', '--list', '--list-sessions', '--version', '--install-only')) return undefined;
    const names = has('-s', '-e', '--session', '--sessions') ? [...values('--session', '--sessions'), ...operands] : [];
    return { asked: names.filter(Boolean).map((name) => [name]), passed, file: values('-f', '--noxfile')[0] };
  },
});

export const invoke = defineRunner({
  id: 'invoke',
  programs: ['invoke', 'inv'],
  files: ['tasks.py'],
  prefix: 'invoke',
  read(files, path) {
    const text = files.text(path) ?? '';
    if (!/^(?:from|import) invoke\b/m.test(text)) return undefined;
    const definitions = definitionsOf(files, path, /@[\w.]*task\b/).map((task) => ({
      ...task,
      name: task.name.replaceAll('_', '-'),
    }));
    // Tasks can be imported, or gathered into collections.
    return { definitions, complete: !/Collection|^from (?!invoke|pathlib|typing|__future__)/m.test(text) };
  },
  request(args) {
    const { operands, has } = parseLeading(args, ['-c', '-r']);
    return has('-l', '--list', '--help', '-c') ? undefined : { asked: [operands.slice(0, 1)] };
  },
});
