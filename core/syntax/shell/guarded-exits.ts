import { type Command, forEachChild, type Statement, type SyntaxNode } from 'unbash';
import { wordsOfCommand } from './run-order.js';
import { parseShell } from './source.js';

export interface ShellTest {
  /** `[[ … ]]` has only its first word. Empty for what is no simple command. */
  words: readonly string[];
  /** What it sends to `/dev/null`. */
  discards: 'nothing' | 'output' | 'everything';
}

/** `TEST || exit 1`, `TEST && exit 1` or `if TEST; then exit 1`: an exit that is all that follows from a test. */
export interface GuardedExit {
  line: number;
  tests: readonly ShellTest[];
  /** As written. Empty when it gives none. */
  status: string;
  /** The simple command just before the test, as written. */
  before?: string;
}

/** An `exit` inside any other node may end only a subshell, or stand behind something that prints. */
const HOLDS_STATEMENTS = new Set([
  ...['Statement', 'CompoundList', 'BraceGroup', 'Function'],
  ...['If', 'Elif', 'Case', 'CaseItem', 'For', 'While'],
]);

function discardsOf({ redirects }: Command): ShellTest['discards'] {
  const discarded = new Set<number>();
  for (const redirect of redirects) {
    if (redirect.type !== 'Redirect') continue;
    const { operator, descriptor, target } = redirect;
    const isNull = target?.value === '/dev/null' || (operator === '>&' && discarded.has(Number(target?.value)));
    if (!isNull || operator.startsWith('<')) continue;
    if (operator.startsWith('&')) return 'everything';
    discarded.add(descriptor?.type === 'FileDescriptor' ? descriptor.value : 1);
  }
  if (!discarded.has(1)) return 'nothing';
  return discarded.has(2) ? 'everything' : 'output';
}

function testsIn(node: SyntaxNode): ShellTest[] {
  if (node.type === 'Command') return [{ words: wordsOfCommand(node), discards: discardsOf(node) }];
  if (node.type === 'TestCommand') return [{ words: ['[['], discards: 'nothing' }];
  if (node.type === 'Statement') return testsIn(node.command);
  const isList = node.type === 'CompoundList' || node.type === 'AndOr' || node.type === 'Pipeline';
  return isList ? node.commands.flatMap(testsIn) : [{ words: [], discards: 'nothing' }];
}

/** The status of the `exit` that the node starts with. */
function exitStatusOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === 'Statement') return exitStatusOf(node.command);
  if (node?.type === 'BraceGroup') return exitStatusOf(node.body.commands[0]);
  if (node?.type !== 'Command' || node.name?.value !== 'exit') return undefined;
  return wordsOfCommand(node)[1] ?? '';
}

function guardIn({ command }: Statement): Pick<GuardedExit, 'tests' | 'status'> | undefined {
  if (command.type === 'If') {
    const status = exitStatusOf(command.then.commands[0]);
    return status === undefined ? undefined : { tests: testsIn(command.clause), status };
  }
  if (command.type !== 'AndOr') return undefined;
  const status = exitStatusOf(command.commands.at(-1));
  return status === undefined ? undefined : { tests: command.commands.slice(0, -1).flatMap(testsIn), status };
}

/** Empty when the text does not parse. */
export function guardedExits(text: string): GuardedExit[] {
  const found: GuardedExit[] = [];
  try {
    const { script, source } = parseShell(text, { path: '', line: 1 });
    let before: string | undefined;
    const visit = (node: SyntaxNode): void => {
      if (!HOLDS_STATEMENTS.has(node.type)) return;
      const guard = node.type === 'Statement' ? guardIn(node) : undefined;
      if (guard) found.push({ ...guard, line: source.locate(node.pos).line, before });
      forEachChild(node, visit);
      if (node.type !== 'Statement') return;
      before = node.command.type === 'Command' ? source.text.slice(node.pos, node.end) : undefined;
    };
    if (!script.errors?.length) forEachChild(script, visit);
  } catch (error) {
    // Nested too deeply for the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return found;
}
