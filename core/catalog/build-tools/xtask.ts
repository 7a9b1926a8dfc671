// An xtask is a Rust program that stands in for a task runner. The commands that it starts are read from its source.

import { baseName, directoryOf } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { enclosed, stringsIn } from '../../syntax/source-text.js';
import { lineFinder } from '../../text.js';
import type { Script } from '../runners/types.js';

const STARTS_PROGRAM = /\bcmd!?\(|\bCommand::new\(/g;
const ARGUMENT_CALL = /\.args?\(/g;

function commandAt(code: string, match: RegExpExecArray): string {
  const opening = match.index + match[0].length - 1;
  const first = enclosed(code, opening);
  const head = stringsIn(first).map(({ value }) => value);
  if (match[0].startsWith('cmd')) return head.join(' ').replace(/^\{cargo\}/, 'cargo');
  const [statement = ''] = code.slice(opening, opening + 1000).split(';');
  const rest = [...statement.matchAll(ARGUMENT_CALL)].flatMap(({ 0: call, index }) =>
    stringsIn(enclosed(statement, index + call.length - 1)).map(({ value }) => value),
  );
  const program = /cargo/i.test(first) ? 'cargo' : head[0];
  return program ? quoteWords([program, ...rest]) : '';
}

/** Where the code of a subcommand lies in a file: all of a module of its name, else its function or match arm. */
function rangeOf(path: string, code: string, name: string): [number, number] | undefined {
  if (baseName(path) === `${name}.rs` || baseName(directoryOf(path)) === name) return [0, code.length];
  const heads = [`fn ${name}(`, `fn run_${name}(`, `"${name}") => {`, `"${name}" => {`];
  const head = heads.map((text) => code.indexOf(text)).find((offset) => offset !== -1);
  if (head === undefined) return undefined;
  const start = code.indexOf('{', head);
  return [start, start + enclosed(code, start).length];
}

export function xtaskScripts(files: Files, crate: string, subcommand: string, directory: string): Script[] {
  const sources = files.under(crate).filter((path) => path.endsWith('.rs'));
  return sources.flatMap((path) => {
    const text = files.peek(path) ?? '';
    if (text.search(STARTS_PROGRAM) === -1) return [];
    const code = withoutComments(text, 'slash');
    const range = rangeOf(path, code, subcommand.replaceAll('-', '_'));
    if (!range) return [];
    const lineAt = lineFinder(code);
    return [...code.matchAll(STARTS_PROGRAM)]
      .filter(({ index }) => index >= range[0] && index <= range[1])
      .map((match) => ({
        text: commandAt(code, match),
        location: { path, line: lineAt(match.index) },
        directory,
        doubtful: true,
      }))
      .filter(({ text }) => text !== '');
  });
}
