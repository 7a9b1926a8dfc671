import { type AndOr, type Command, forEachChild, type Pipeline, type SyntaxNode } from 'unbash';
import { parseShell } from './source.js';

/** A command, at its turn in a run of the script. */
export interface Turn {
  words: readonly string[];
  line: number;
  /** No branch, loop or `||` stands before it. */
  isCertain: boolean;
  /** A pipe or a redirection gives it its input, or it runs in the background. */
  isFed: boolean;
  /** A failure of it is tested or caught. */
  isCaught: boolean;
}

type Way = Pick<Turn, 'isCertain' | 'isFed' | 'isCaught'>;

const MOST_TURNS = 5000;
const BRANCHING = new Set(['If', 'Case', 'For', 'ArithmeticFor', 'While', 'Select', 'Coproc']);

const takesInput = ({ redirects }: Pick<Command, 'redirects'>): boolean =>
  redirects.some(({ operator }) => operator.startsWith('<'));

export const wordsOfCommand = ({ name, args }: Command): string[] =>
  name ? [name, ...args].map((word) => (word.type === 'Word' ? word.value : word.text)) : [];

/** After a command that prints, `&&` only orders. After any other, it decides. */
const onlyPrints = (node: SyntaxNode): boolean =>
  node.type === 'Command' && ['echo', 'printf'].includes(node.name?.value ?? '');

function wayInto(node: SyntaxNode, way: Way): Way {
  if (node.type === 'Statement' && node.background) return { ...way, isFed: true };
  return BRANCHING.has(node.type) ? { ...way, isCertain: false } : way;
}

function waysInList(list: AndOr | Pipeline, way: Way): Way[] {
  if (list.type === 'Pipeline') return list.commands.map((_, index) => ({ ...way, isFed: way.isFed || index > 0 }));
  const { commands, operators } = list;
  const deciding = commands.findIndex((command, index) => operators[index] !== '&&' || !onlyPrints(command));
  const lastRescue = operators.lastIndexOf('||');
  return commands.map((_, index) => ({
    ...way,
    isCertain: way.isCertain && index <= deciding,
    isCaught: way.isCaught || index <= lastRescue,
  }));
}

/** The commands of a script in the order of a run, with a function's at each call. Empty when it does not parse. */
export function runOrder(text: string): Turn[] {
  const turns: Turn[] = [];
  const functions = new Map<string, SyntaxNode>();
  const entered = new Set<SyntaxNode>();
  let lineAt = (_offset: number) => 1;

  function run(node: Command, outer: Way): void {
    const way = { ...outer, isFed: outer.isFed || takesInput(node) };
    const words = wordsOfCommand(node);
    turns.push({ words, line: lineAt(node.pos), ...way });
    const body = functions.get(words[0] ?? '');
    if (!body || entered.has(body)) return;
    entered.add(body);
    visit(body, way);
    entered.delete(body);
  }

  function visit(node: SyntaxNode, way: Way): void {
    if (turns.length >= MOST_TURNS) return;
    if (node.type === 'Function') functions.set(node.name.value, node.body);
    else if (node.type === 'Command') run(node, way);
    else if (node.type === 'Redirected') visit(node.command, { ...way, isFed: way.isFed || takesInput(node) });
    else if (node.type === 'AndOr' || node.type === 'Pipeline') {
      const ways = waysInList(node, way);
      for (const [index, part] of node.commands.entries()) visit(part, ways[index] ?? way);
    } else forEachChild(node, (child) => visit(child, wayInto(node, way)));
  }

  try {
    const { script, source } = parseShell(text, { path: '', line: 1 });
    lineAt = (offset) => source.locate(offset).line;
    if (!script.errors?.length) visit(script, { isCertain: true, isFed: false, isCaught: false });
  } catch (error) {
    // Nested too deeply for the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return turns;
}
