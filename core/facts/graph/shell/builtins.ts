import type { Assignment } from 'unbash';
import { joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { setOptions } from '../../../syntax/shell/options.js';
import { isUnknown, relativeTo } from '../../../syntax/shell/root.js';
import type { Frame, Shell } from './state.js';
import { Expander } from './words.js';

export const DECLARATIONS = new Set(['export', 'local', 'declare', 'typeset', 'readonly']);

const MOST_VALUES = 200;
/** Every subshell and branch copies them, so further ones stay unknown. */
const MOST_VARIABLES = 300;
const MOST_EXPORTS = 40;

export function exportName(name: string, shell: Shell): void {
  if (shell.exported.size < MOST_EXPORTS) shell.exported.add(name);
}

export function assign({ name, value, append }: Assignment, shell: Shell, frame: Frame): void {
  const expander = new Expander(shell, frame.source);
  const values =
    value.type === 'Word' ? [expander.text(value)] : value.elements.flatMap((word) => expander.fields(word));
  const earlier = shell.variables.get(name);
  if (!earlier && shell.variables.size >= MOST_VARIABLES) return;
  const all = append ? [...(earlier?.values ?? []), ...values] : values;
  const doubtful = expander.doubtful || (append && earlier?.doubtful);
  shell.variables.set(name, { values: all.slice(0, MOST_VALUES), doubtful });
}

function changeDirectory(args: readonly string[], shell: Shell, files: Files): void {
  const target = args.find((arg) => !arg.startsWith('-'));
  if (args.includes('-')) {
    goBack(shell);
    return;
  }
  shell.previous = [shell.directory, ...shell.previous.slice(0, 20)];
  const isPlain = target !== undefined && !isUnknown(target) && !target.startsWith('~');
  const directory = isPlain ? joinPath(shell.directory, relativeTo(shell.directory, target)) : undefined;
  shell.directory = directory ?? shell.directory;
  shell.lost ||= directory === undefined || !files.isDirectory(directory);
}

function goBack(shell: Shell): void {
  shell.directory = shell.previous[0] ?? shell.directory;
  shell.previous = shell.previous.slice(1);
}

/** Applies a built-in that changes the shell itself. */
export function applyBuiltin([name, ...args]: readonly string[], shell: Shell, files: Files): void {
  if (name === 'cd' || name === 'pushd') changeDirectory(args, shell, files);
  else if (name === 'popd') goBack(shell);
  else if (name === 'exit' || name === 'return') shell.ended = name;
  else if (name === 'trap' && args.includes('ERR')) shell.errexit = true;
  else if (name === 'export') for (const arg of args) exportName(arg, shell);
  else if (name === 'read' || name === 'unset') for (const arg of args) shell.variables.delete(arg);
  else if (name === 'shift' || name === 'set') changeArguments(name, args, shell);
}

function changeArguments(name: string, args: readonly string[], shell: Shell): void {
  if (name === 'shift') shell.args = { ...shell.args, values: shell.args.values.slice(Number(args[0] ?? 1)) };
  else if (args[0] === '--') shell.args = { values: args.slice(1) };
  else setOptions(args, shell);
}
