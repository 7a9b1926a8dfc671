// Decides what becomes of a failure. Every doubt is settled as "it is noticed", since a mask must be certain.

import { type Command, forEachChild, type SyntaxNode } from 'unbash';
import { PASSIVE, QUIET } from '../../../catalog/interpreters/shell-programs.js';
import type { Mask } from '../../../catalog/runners/types.js';
import { memoizeWeakly } from '../../../collections.js';
import type { Source } from '../../../syntax/shell/source.js';
import { excerpt } from '../../../text.js';
import type { Frame, Shell } from './state.js';

const FATAL_NAME = /^(?:die|fail|fatal|abort|error|err|throw)(?:$|_)/i;
const STATUS = /\$\{?\?|PIPESTATUS|pipestatus|LASTEXITCODE/;
const BARE_EXIT = /^\s*(?:exit|return);?\s*$/;
const FAILING_EXIT = /\b(?:exit|return) +["$1-9-]|\bfalse\b|\b(?:die|fail|fatal|abort)\b/;
const TEST_STATEMENT = /(?:^|[\n;&])[ \t]{0,80}(?:test |\[\[? |\(\(|! |grep |diff )/;
const SOURCING = /^[ \t]{0,20}(?:source|\.) /m;
const FUNCTION = /\w ?\(\)|\bfunction /;
const LOOK_AHEAD = 20_000;

export const maskAt = (frame: Frame, offset: number, reason: string): Mask => ({
  reason: excerpt(reason, 60),
  location: frame.source.locate(offset),
});

export const textOf = (node: SyntaxNode, frame: Frame): string => frame.source.text.slice(node.pos, node.end);

const textAfter = (node: SyntaxNode, frame: Frame) => frame.source.text.slice(node.end, node.end + LOOK_AHEAD);

/** What hides the failure of a command that stands in this frame. */
export const fateOf = (shell: Shell, frame: Frame): Mask | undefined =>
  shell.errexit && !frame.guarded ? frame.exitMask : frame.mask;

export function someNode(node: SyntaxNode, test: (node: SyntaxNode) => boolean): boolean {
  let found = test(node);
  forEachChild(node, (child) => {
    found ||= someNode(child, test);
  });
  return found;
}

/** The offset of the last piece of text that could fail the script. */
const lastFailureIn = memoizeWeakly((handsOn: Frame['handsOn']) =>
  memoizeWeakly(({ text }: Source): number => {
    const canFail = (piece: string) => FAILING_EXIT.test(piece) || handsOn(piece) || TEST_STATEMENT.test(piece);
    const last = [...text.matchAll(/[^\n;&]+/g)].findLast(([piece]) => canFail(piece))?.index ?? -1;
    // A function, here or in another file, can run after any line.
    const isAnywhere = SOURCING.test(text) || (last !== -1 && FUNCTION.test(text));
    return isAnywhere ? text.length : last;
  }),
);

/** Whether the text after a node could fail the script, or hand a verdict to a later CI step. */
export const mayFailLater = (node: SyntaxNode, { source, handsOn }: Frame): boolean =>
  source.isLibrary === true || lastFailureIn(handsOn)(source) >= node.end;

/** Whether the text after a node plainly ends the script with a failure, or tests something. */
export function exitsLater(node: SyntaxNode, frame: Frame): boolean {
  const after = textAfter(node, frame);
  return FAILING_EXIT.test(after) || TEST_STATEMENT.test(after);
}

/** Whether a variable or file that the node writes is looked at later, by text that can fail. */
export const isCheckedLater = (name: string, node: SyntaxNode, frame: Frame): boolean =>
  mayFailLater(node, frame) && textAfter(node, frame).includes(name);

/** Whether the statement looks at the exit status of the one before it, to some end. */
export function readsStatus(previous: SyntaxNode, next: SyntaxNode, shell: Shell, frame: Frame): boolean {
  const called = shell.functions.get(lastCommand(next)?.name?.value ?? '');
  const own = textOf(next, frame);
  if (!called && BARE_EXIT.test(own)) return true;
  const body = called?.source.text.slice(called.body.pos, called.body.end) ?? '';
  return (STATUS.test(own) || STATUS.test(body)) && mayFailLater(previous, frame);
}

export const isAwaited = (node: SyntaxNode, frame: Frame): boolean => /\bwait +["$%-]/.test(textAfter(node, frame));

const firstArgument = (command: Command) => command.args[0]?.text;

function keepsVerdict(node: SyntaxNode, frame: Frame): boolean {
  // A verdict that nothing here looks at is kept for whatever runs next in this shell.
  if (node.type === 'Assignment') return mayFailLater(node, frame) || !textAfter(node, frame).includes(node.name);
  if (node.type === 'ArithmeticCommand') return mayFailLater(node, frame);
  return node.type === 'Redirect' && isRecord(node.target?.value, node, frame);
}

/** How a piece of shell text can make the script fail: by leaving it, or by leaving its function. */
export function escapeOf(piece: SyntaxNode, shell: Shell, frame: Frame, seen = new Set<string>()) {
  let returns = false;
  const exits = someNode(piece, (node): boolean => {
    if (node.type !== 'Command' || !node.name) return keepsVerdict(node, frame);
    const name = node.name.value;
    if (name === 'return') returns ||= firstArgument(node) !== '0';
    if (name === 'exit') return firstArgument(node) !== '0';
    if (name === 'touch' || name === 'let') return mayFailLater(node, frame);
    const defined = shell.functions.get(name);
    if (!defined) return name === 'false' || FATAL_NAME.test(name) || frame.handsOn(textOf(node, frame));
    if (seen.has(name)) return false;
    return escapeOf(defined.body, shell, { ...frame, source: defined.source }, seen.add(name)) !== undefined;
  });
  if (!exits && !returns) return undefined;
  const text = textOf(piece, frame);
  const mask = exits ? frame.exitMask : frame.returnMask;
  const asked = frame.handsOn(text) && !/\bexit [1-9]/.test(text);
  return { mask, asked, judged: !mask && !asked };
}

/** Whether a redirection keeps something for a later test. */
export function isRecord(target: string | undefined, node: SyntaxNode, frame: Frame): boolean {
  if (target === undefined || /^(?:\d|-|\/dev\/.*)$/.test(target)) return false;
  return frame.handsOn(target) || isCheckedLater(target, node, frame);
}

/** The simple command whose status a piece ends with. */
function lastCommand(node: SyntaxNode | undefined): Command | undefined {
  if (node?.type === 'Command') return node;
  if (node?.type === 'Statement' || node?.type === 'Redirected') return lastCommand(node.command);
  if (node?.type === 'Subshell' || node?.type === 'BraceGroup') return lastCommand(node.body.commands.at(-1));
  return node?.type === 'AndOr' ? lastCommand(node.commands.at(-1)) : undefined;
}

export function alwaysSucceeds(node: SyntaxNode): boolean {
  const command = lastCommand(node);
  return command !== undefined && (!command.name || QUIET.has(command.name.value.replace(/^\/(?:usr\/)?bin\//, '')));
}

/** Whether a stage of a pipe passes its input on without judging it. */
export function isPassive(node: SyntaxNode, frame: Frame): boolean {
  if (node.type !== 'Command' || !PASSIVE.has(node.name?.value ?? '')) return false;
  const kept = node.name?.value === 'tee' ? node.args.map((word) => word.text.replaceAll('"', '')) : [];
  const targets = node.redirects.map((redirect) => (redirect.type === 'Redirect' ? redirect.target?.value : undefined));
  return ![...kept, ...targets].some((file) => !file?.startsWith('-') && isRecord(file, node, frame));
}
