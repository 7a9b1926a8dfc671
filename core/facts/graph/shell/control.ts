// Lists, pipes and branches: each hands its parts a frame that says what becomes of their failure.
import type { AndOr, Case, CompoundList, For, If, Pipeline, Statement, SyntaxNode } from 'unbash';
import { isUnknown } from '../../../syntax/shell/root.js';
import { chosenItems, isTest, outcomeOf } from './conditions.js';
import {
  alwaysSucceeds,
  escapeOf,
  fateOf,
  isAwaited,
  isPassive,
  maskAt,
  mayFailLater,
  readsStatus,
  someNode,
  textOf,
} from './failure.js';
import { frameBeforeLast } from './last-program.js';
import { type Frame, type Shell, subshellOf } from './state.js';
import { Expander } from './words.js';

export type Walk = (node: SyntaxNode, shell: Shell, frame: Frame) => void;

const MOST_ROUNDS = 16;

/** The frame for a child shell, whose exit is the status of the piece that started it. */
export function childFrame(shell: Shell, frame: Frame): Frame {
  const mask = fateOf(shell, frame);
  return { ...frame, mask, exitMask: mask, returnMask: mask };
}

/** Walks what may not run. Afterwards the shell goes on as if it had not, but doubts what the branch changed. */
export function walkBranch(node: SyntaxNode, shell: Shell, frame: Frame, walk: Walk): void {
  const { directory, errexit, pipefail, args, variables } = shell;
  shell.variables = new Map(variables);
  walk(node, shell, { ...frame, conditional: true });
  for (const [name, value] of shell.ended ? [] : shell.variables) {
    const earlier = variables.get(name);
    if (value !== earlier) variables.set(name, { ...(earlier ?? value), doubtful: true });
  }
  shell.variables = variables;
  shell.args = shell.args === args || shell.ended ? args : { ...args, doubtful: true };
  shell.lost ||= shell.directory !== directory && !shell.ended;
  shell.directory = directory;
  shell.errexit ||= errexit;
  shell.pipefail ||= pipefail;
  shell.ended = undefined;
}

export function walkList(statements: readonly Statement[], shell: Shell, frame: Frame, walk: Walk): void {
  for (const [index, statement] of statements.entries()) {
    if (shell.ended) return;
    const next = statements[index + 1];
    if (statement.background) {
      const mask = isAwaited(statement, frame) ? frame.exitMask : maskAt(frame, statement.pos, '&');
      walk(statement.command, subshellOf(shell), { ...frame, mask, exitMask: mask });
    } else if (frame.keepsLastProgram) walk(statement.command, shell, frameBeforeLast(statement, statements, frame));
    else walk(statement.command, shell, next ? frameBefore(statement, next, shell, frame) : frame);
  }
}

function frameBefore(statement: Statement, next: Statement, shell: Shell, outer: Frame): Frame {
  const frame = { ...outer, next: textOf(next, outer) };
  if (readsStatus(statement, next, shell, frame)) return { ...frame, mask: frame.exitMask };
  if (shell.errexit) return { ...frame, mask: maskAt(frame, next.pos, 'a later command decides the exit status') };
  const cause = mayFailLater(statement, frame) ? undefined : 'later-command';
  return { ...frame, mask: { ...maskAt(frame, next.pos, 'no `set -e`'), cause } };
}

/** The frame for an operand that is not the last of `a && b || c`. */
function operandFrame(node: AndOr, index: number, shell: Shell, frame: Frame): Frame {
  const following = node.operators[index] === '&&' ? node.commands[index + 1] : undefined;
  const guarded = { ...frame, guarded: true, next: following ? textOf(following, frame) : frame.next };
  const way = node.commands
    .slice(index + 1, index + 1 + MOST_ROUNDS)
    .map((later) => escapeOf(later, shell, frame))
    .find(Boolean);
  if (way) return { ...guarded, ...way };
  const retries = node.commands.slice(index + 1, index + 3).some((later) => someNode(later, leavesEarly));
  if (retries && node.operators[index] === '&&' && mayFailLater(node, frame))
    return { ...guarded, mask: frame.exitMask };
  const handler = node.commands[node.operators.indexOf('||', index) + 1];
  if (!handler || !node.operators.includes('||', index)) return guarded;
  if (!alwaysSucceeds(node.commands.at(-1) ?? handler)) return { ...guarded, mask: fateOf(shell, frame) };
  return { ...guarded, mask: maskAt(frame, handler.pos, `|| ${textOf(handler, frame)}`), judged: false };
}

export function walkAndOr(node: AndOr, shell: Shell, frame: Frame, walk: Walk): void {
  let conditional = false;
  for (const [index, command] of node.commands.entries()) {
    const own = index === node.commands.length - 1 ? frame : operandFrame(node, index, shell, frame);
    conditional ||= node.operators[index - 1] === '||';
    if (conditional) walkBranch(command, shell, own, walk);
    else walk(command, shell, own);
    // `grep -q x && exit 1` leaves only sometimes.
    if (index > 0) shell.ended = undefined;
    conditional ||= isTest(command);
  }
}

export function walkPipeline(node: Pipeline, shell: Shell, frame: Frame, walk: Walk): void {
  const outer = childFrame(shell, frame);
  // The statuses of a pipe last only until the next command, and a branch for its failure is never taken.
  const after = frame.source.text.slice(node.end, node.end + 200);
  const readsPipeStatus = [after, frame.next ?? after].every((text) => /PIPESTATUS/i.test(text));
  for (const [index, command] of node.commands.entries()) {
    const later = node.commands.slice(index + 1, index + 1 + MOST_ROUNDS);
    const judged = later.some((stage) => !isPassive(stage, frame));
    const [next] = later;
    let mask = readsPipeStatus ? frame.exitMask : outer.mask;
    if (next && !judged && !shell.pipefail && !readsPipeStatus) {
      mask = maskAt(frame, next.pos, `| ${textOf(next, frame).split(/\s/, 1)[0]} without pipefail`);
    }
    walk(command, subshellOf(shell), { ...outer, mask, exitMask: mask, judged: frame.judged || judged });
  }
}

const leavesEarly = (node: SyntaxNode) =>
  node.type === 'Command' && ['exit', 'return', 'break', 'continue'].includes(node.name?.value ?? '');

function clauseFrame(node: If, shell: Shell, frame: Frame): Frame {
  const bodies = [node.then, ...node.elif.map((branch) => branch.then), ...(node.else ? [node.else] : [])];
  const way = bodies.map((body) => escapeOf(body, shell, frame)).find(Boolean);
  if (way) return { ...frame, guarded: true, ...way };
  const retries = bodies.some((body) => someNode(body, leavesEarly)) && mayFailLater(node, frame);
  const mask = retries ? frame.exitMask : maskAt(frame, node.pos, `if ${textOf(node.clause, frame)}`);
  return { ...frame, guarded: true, mask, judged: retries, asked: !retries };
}

export function walkIf(node: If, shell: Shell, frame: Frame, walk: Walk): void {
  const inClause = clauseFrame(node, shell, frame);
  let certain = true;
  const take = (body: CompoundList) => (certain ? walk(body, shell, frame) : walkBranch(body, shell, frame, walk));
  for (const { clause, then } of [node, ...node.elif]) {
    const outcome = outcomeOf(clause, shell, frame);
    if (outcome === false) continue;
    const isNegated = /^\s*!/.test(textOf(clause, frame));
    const taken = (isNegated ? node.else : then)?.commands[0];
    const next = taken ? textOf(taken, frame) : frame.next;
    walk(clause, shell, { ...inClause, next, conditional: frame.conditional || !certain });
    certain &&= outcome === true;
    take(then);
    if (outcome) return;
  }
  if (node.else) take(node.else);
}

export function walkCase(node: Case, shell: Shell, frame: Frame, walk: Walk): void {
  const chosen = chosenItems(node, shell, frame);
  for (const item of chosen ?? []) walk(item.body, shell, frame);
  for (const item of chosen ? [] : node.items) walkBranch(item.body, shell, frame, walk);
}

export function walkFor(node: For, shell: Shell, frame: Frame, walk: Walk): void {
  const expander = new Expander(shell, frame.source);
  const items = node.wordlist?.flatMap((word) => expander.fields(word)) ?? shell.args.values;
  const isListed = items.length > 0 && items.length <= MOST_ROUNDS;
  const isPlain = isListed && !items.some((item) => isUnknown(item) || /[*?{]/.test(item));
  for (const item of isPlain ? items : [`$${node.name.value}`]) {
    shell.variables.set(node.name.value, { values: [item], doubtful: expander.doubtful });
    walk(node.body, shell, frame);
    shell.ended = undefined;
  }
}
