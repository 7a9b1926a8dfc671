import { type Command, forEachChild, type SyntaxNode, type Word } from 'unbash';
import { COMPARERS, IDLE, MAKES_FILES, OUTPUT_OPTIONS } from '../../../catalog/interpreters/shell-programs.js';
import { LIMITS } from '../../../limits.js';
import type { ChainLink } from '../../../model/evidence.js';
import { baseName, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { relativeTo } from '../../../syntax/shell/root.js';
import { type ParsedSource, parseShell } from '../../../syntax/shell/source.js';
import { linkAt } from '../trace.js';
import { applyBuiltin, assign, DECLARATIONS, exportName } from './builtins.js';
import { isTest } from './conditions.js';
import { childFrame, type Walk } from './control.js';
import { exitsLater, fateOf, isCheckedLater, isRecord, maskAt, textOf } from './failure.js';
import { type Frame, type Shell, type ShellCall, subshellOf } from './state.js';
import { Expander } from './words.js';

/** One reading of a script, and what it has found so far. */
export interface Reading {
  files: Files;
  walk: Walk;
  open(path: string): ParsedSource | undefined;
  calls: ShellCall[];
  sourced: string[];
  /** The names of files that earlier commands may have made. */
  mentioned: Set<string>;
  /** The functions and files that are being read now. */
  active: Set<string>;
}

const SUBSTITUTION = /[$<>]\(|`/;
/** The commonest commands, which start nothing and change nothing. */
const INERT = new Set(['echo', 'printf', '[', 'true', ':', 'local']);
const SHELLS = new Set(['sh', 'bash', 'zsh']);

/** Walks the `$(…)` in a node. `noticed` says that their outcome decides something. */
export function walkSubstitutions(node: SyntaxNode, shell: Shell, frame: Frame, walk: Walk, noticed: boolean): void {
  forEachChild(node, (child) => {
    if (child.type !== 'CommandExpansion' && child.type !== 'ProcessSubstitution') {
      walkSubstitutions(child, shell, frame, walk, noticed);
    } else if (child.script) {
      const mask = noticed ? fateOf(shell, frame) : maskAt(frame, child.pos, '$(…)');
      const text = child.script.source;
      const source = text === undefined ? frame.source : { text, locate: () => frame.source.locate(child.pos) };
      walk(child.script, subshellOf(shell), {
        ...frame,
        source,
        mask,
        exitMask: mask,
        judged: noticed && frame.judged,
      });
    }
  });
}

function walkAssignments(node: Command, shell: Shell, frame: Frame, { walk }: Reading): void {
  const name = node.name?.value;
  for (const assignment of name ? node.args : node.prefix) {
    if (assignment.type !== 'Assignment') continue;
    if (SUBSTITUTION.test(assignment.text)) {
      const isChecked = isCheckedLater(assignment.name, node, frame);
      const own = isChecked ? { ...frame, mask: frame.exitMask, judged: exitsLater(node, frame) } : frame;
      walkSubstitutions(assignment, shell, own, walk, isChecked || !name);
    }
    assign(assignment, shell, frame);
    if (name === 'export') exportName(assignment.name, shell);
  }
}

/** Reads a function's body, or a sourced file, in the same shell. */
function enter(key: string, body: SyntaxNode, args: string[] | undefined, shell: Shell, frame: Frame, at: Reading) {
  if (at.active.has(key)) return;
  if (at.active.size >= LIMITS.commandDepth) throw new RangeError('The calls are nested too deeply.');
  const outerArgs = shell.args;
  const mask = fateOf(shell, frame);
  if (args) shell.args = { values: args, doubtful: outerArgs.doubtful };
  at.active.add(key);
  at.walk(body, shell, { ...frame, mask, returnMask: mask });
  at.active.delete(key);
  if (args) shell.args = outerArgs;
  if (shell.ended === 'return') shell.ended = undefined;
}

function source([file = '', ...args]: string[], shell: Shell, frame: Frame, reading: Reading): void {
  const path = joinPath(shell.directory, relativeTo(shell.directory, file));
  const parsed = path === undefined ? undefined : reading.open(path);
  if (path === undefined || !parsed) {
    // What cannot be read may well turn the strict options on.
    if (!/activate|env|rc$|profile/.test(baseName(file))) Object.assign(shell, { errexit: true, pipefail: true });
    return;
  }
  reading.sourced.push(path);
  const library = { ...parsed.source, isLibrary: true };
  enter(path, parsed.script, args.length > 0 ? args : undefined, shell, { ...frame, source: library }, reading);
}

function environmentOf(node: Command, shell: Shell, expander: Expander): Readonly<Record<string, string>> {
  const own = node.prefix.flatMap((item) =>
    item.type === 'Assignment' && item.value.type === 'Word' ? [[item.name, expander.text(item.value)]] : [],
  );
  for (const name of shell.exported) {
    const value = shell.variables.get(name)?.values.join(' ');
    if (value !== undefined) own.unshift([name, value]);
  }
  // Most commands add nothing, and sharing one object keeps them cheap to remember.
  return own.length > 0 ? { ...shell.inherited, ...Object.fromEntries(own) } : shell.inherited;
}

function start(node: Command, words: string[], link: ChainLink, shell: Shell, frame: Frame, reading: Reading) {
  const expander = new Expander(shell, frame.source);
  const argv = words.map((word) => relativeTo(shell.directory, word));
  const input = node.redirects.find((redirect) => redirect.type === 'HereDoc');
  if (input && SHELLS.has(argv[0] ?? '')) argv.push('-c', input.body.text);
  const isKept = node.redirects.some((item) => item.type === 'Redirect' && isRecord(item.target?.value, node, frame));
  if (node.name) expander.text(node.name);
  const call: ShellCall = {
    argv,
    directory: shell.directory,
    doubtful: shell.lost || expander.doubtful || argv.slice(0, 2).some((word) => reading.mentioned.has(baseName(word))),
    env: environmentOf(node, shell, expander),
    links: [...frame.via, link],
    mask: isKept ? frame.exitMask : fateOf(shell, frame),
    conditional: frame.conditional,
    judged: frame.judged || isKept,
    asked: frame.asked === true,
  };
  reading.calls.push(call);
}

function noteRedirects({ redirects }: Command, { mentioned }: Reading): void {
  for (const item of redirects) if (item.type === 'Redirect' && item.target) mentioned.add(baseName(item.target.value));
}

function noteOutputs([name = '', ...args]: readonly string[], { mentioned }: Reading): void {
  const outputs = MAKES_FILES.has(name) ? args : args.filter((_, index) => OUTPUT_OPTIONS.has(args[index - 1] ?? ''));
  for (const file of outputs) mentioned.add(baseName(file));
}

export function walkCommand(node: Command, shell: Shell, frame: Frame, reading: Reading): void {
  const written = node.name?.value;
  if (written === undefined || DECLARATIONS.has(written)) walkAssignments(node, shell, frame, reading);
  else if (SUBSTITUTION.test(textOf(node, frame))) {
    const compares = isTest(node) || COMPARERS.has(written);
    walkSubstitutions(node, shell, { ...frame, judged: compares }, reading.walk, compares);
  }
  noteRedirects(node, reading);
  if (node.name && !INERT.has(node.name.value)) dispatch(node, node.name, shell, frame, reading);
}

function dispatch(node: Command, program: Word, shell: Shell, frame: Frame, reading: Reading): void {
  const expander = new Expander(shell, frame.source);
  const words = [program, ...node.args].flatMap((word) => (word.type === 'Word' ? expander.fields(word) : []));
  const replacesShell = words[0] === 'exec' && words.length > 1;
  const [name, ...args] = replacesShell ? words.slice(1) : words;
  if (!name || name === 'exec') return;

  const link = linkAt(frame.source.locate(node.pos), textOf(node, frame));
  const inner = () => ({ ...frame, via: [...frame.via, link] });
  const defined = shell.functions.get(name);
  if (defined && !reading.active.has(name)) {
    enter(name, defined.body, args, shell, { ...inner(), source: defined.source }, reading);
  } else if (name === 'source' || name === '.') source(args, shell, inner(), reading);
  else if (name === 'eval') {
    const parsed = parseShell(args.join(' '), { path: link.path, line: link.line });
    const own = { ...childFrame(shell, frame), source: parsed.source };
    enter(`eval ${args.join(' ')}`, parsed.script, undefined, subshellOf(shell), own, reading);
  } else if (IDLE.has(name)) applyBuiltin([name, ...args], shell, reading.files);
  else start(node, [name, ...args], link, shell, replacesShell ? { ...frame, mask: frame.exitMask } : frame, reading);
  noteOutputs(words, reading);
  if (replacesShell) shell.ended = 'exit';
}
