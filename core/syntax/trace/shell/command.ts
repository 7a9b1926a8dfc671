// One simple command: its assignments, its redirections, and what it starts.
import type { Assignment, Command, Redirect, Redirection } from 'unbash';
import type { Location } from '../../../model/evidence.js';
import { parseShell } from '../../shell/source.js';
import { isKnownText, type Streams, UNKNOWN_TEXT, Untraceable } from '../tracing.js';
import { BUILT_INS } from './built-ins.js';
import { Jump, type Shell } from './types.js';
import { fieldsOf, joinParts, textOf } from './words.js';

const DECLARERS = ['local', 'declare', 'typeset', 'export', 'readonly'];

/** Does some work with other members, and puts the old ones back. */
export function within<T>(shell: Shell, changes: Partial<Shell>, work: () => T): T {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, shell[key as keyof Shell]]));
  Object.assign(shell, changes);
  try {
    return work();
  } finally {
    Object.assign(shell, before);
  }
}

export function catching(kind: Jump['kind'], shell: Shell, work: () => void): boolean {
  try {
    work();
    return false;
  } catch (thrown) {
    if (!(thrown instanceof Jump) || thrown.kind !== kind) throw thrown;
    shell.status = thrown.status;
    return true;
  }
}

function inputOf(redirect: Redirection, shell: Shell): Streams['input'] {
  if (redirect.type === 'HereDoc') {
    const { parts, text } = redirect.body;
    return { text: parts ? joinParts(parts, shell) : text };
  }
  const target = redirect.target ? textOf(redirect.target, shell) : '';
  if (redirect.type === 'HereString') return { text: `${target}\n` };
  return target === '/dev/stdin' ? shell.streams.input : { text: target === '/dev/null' ? '' : UNKNOWN_TEXT };
}

function redirectOutput({ operator, target, descriptor }: Redirect, streams: Streams, shell: Shell): void {
  const name = (operator === '>&' ? '&' : '') + (target ? textOf(target, shell) : '');
  const isErrors = name === '&2' || name === '/dev/stderr';
  const sink = isErrors ? streams.errors : name === '&1' ? streams.output : { text: '' };
  const from = descriptor?.type === 'FileDescriptor' ? descriptor.value : 1;
  if (from > 2) throw new Untraceable();
  if (from === 1) streams.output = sink;
  if (from === 2 || operator.startsWith('&')) streams.errors = sink;
}

export function redirected(redirects: readonly Redirection[], shell: Shell): Streams {
  const streams = { ...shell.streams };
  for (const redirect of redirects) {
    if (redirect.type === 'Redirect' && !redirect.operator.startsWith('<')) redirectOutput(redirect, streams, shell);
    else streams.input = inputOf(redirect, shell);
  }
  return streams;
}

function assign({ name, value, append, index }: Assignment, shell: Shell): void {
  if (index || name === 'IFS') throw new Untraceable();
  const old = (append && shell.variables.get(name)) || [];
  const list =
    value.type === 'Word'
      ? [(old[0] ?? '') + textOf(value, shell)]
      : [...old, ...value.elements.flatMap((element) => fieldsOf(element, shell))];
  if (list.length > 1000) throw new Untraceable();
  shell.variables.set(name, list);
}

function declare({ name, args }: Command, shell: Shell): void {
  for (const item of args) {
    const variable = item.type === 'Assignment' ? item.name : item.value;
    const isLocal = name?.value === 'local' && !shell.hidden?.has(variable);
    if (isLocal) shell.hidden?.set(variable, shell.variables.get(variable));
    if (item.type === 'Assignment') assign(item, shell);
    else if (isLocal) shell.variables.set(variable, []);
  }
  shell.status = 0;
}

function callFunction(name: string, args: readonly string[], shell: Shell): number | undefined {
  const defined = shell.functions.get(name);
  const hidden: Shell['hidden'] = new Map();
  if (!defined) return undefined;
  within(shell, { source: defined.source, args: [shell.args[0] ?? '', ...args], hidden }, () =>
    catching('return', shell, () => shell.run(defined.body, shell)),
  );
  for (const [variable, value] of hidden) {
    if (value) shell.variables.set(variable, value);
    else shell.variables.delete(variable);
  }
  return shell.status;
}

function load(path: string, shell: Shell): number | undefined {
  const file = shell.host.open(path);
  const parsed = file && parseShell(file.text, file.location);
  if (!parsed || parsed.script.errors?.length) throw new Untraceable();
  within(shell, { source: parsed.source }, () => catching('return', shell, () => shell.run(parsed.script, shell)));
  return shell.status;
}

function start(argv: readonly string[], shell: Shell, location: Location): number | undefined {
  const [name = '', ...args] = argv;
  if (!isKnownText(name)) throw new Untraceable();
  if (shell.functions.has(name)) return callFunction(name, args, shell);
  if (name === 'source' || name === '.') return load(args[0] ?? '', shell);
  if (name === 'exec') {
    if (args.length === 0) throw new Untraceable();
    throw new Jump('exit', start(args, shell, location));
  }
  const builtIn = BUILT_INS.get(name);
  return builtIn ? builtIn(args, shell, location) : shell.host.start(argv, shell.streams, location);
}

export function runCommand(command: Command, shell: Shell): void {
  const { name, args, prefix, redirects } = command;
  if (!name) {
    for (const item of prefix) if (item.type === 'Assignment') assign(item, shell);
    // Its status is that of the last command whose output it takes.
    if (!prefix.some((item) => item.type === 'Assignment' && /\$\(|`/.test(item.text))) shell.status = 0;
  } else if (DECLARERS.includes(name.value)) declare(command, shell);
  else {
    const argv = [name, ...args].flatMap((word) => (word.type === 'Word' ? fieldsOf(word, shell) : word.text));
    const location = shell.source.locate(command.pos);
    shell.status = within(shell, { streams: redirected(redirects, shell) }, () => start(argv, shell, location));
  }
}
