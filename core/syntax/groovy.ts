import { LIMITS } from '../limits.js';
import { lineFinder } from '../text.js';

/** A Groovy statement, as far as a pipeline needs it: the words before its block, and the block. */
export interface Statement {
  tokens: Token[];
  body: Statement[];
}

export interface Token {
  text: string;
  line: number;
  /** For a string literal: what stands between the quotes. */
  string?: string;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const LONG_STRING = /'''[\s\S]*?(?:'''|$)|"""[\s\S]*?(?:"""|$)/;
const STRING = /'(?:[^'\\\n]|\\[\s\S])*'?|"(?:[^"\\\n]|\\[\s\S])*"?/;
const OTHER = /[\w.$]+|[=!]=~?|=~|&&|\|\||\n|\S/;
const TOKEN = new RegExp([COMMENT, LONG_STRING, STRING, OTHER].map(({ source }) => source).join('|'), 'g');

function stringIn(text: string): string | undefined {
  if (!/^['"]/.test(text)) return undefined;
  const quotes = /^(?:'''|""")/.test(text) ? 3 : 1;
  return text.slice(quotes, -quotes).replace(/\\([$'"\\])/g, '$1');
}

/** A block that is being read. */
interface OpenBlock {
  body: Statement[];
  /** The round and square brackets that are open. A line break inside them ends nothing. */
  brackets: number;
  current?: Statement;
}

function statementIn(block: OpenBlock): Statement {
  if (!block.current) {
    block.current = { tokens: [], body: [] };
    block.body.push(block.current);
  }
  return block.current;
}

function addToken(block: OpenBlock, text: string, line: number): void {
  if (text === '\n' || text === ';') {
    if (block.brackets === 0 && block.current?.tokens.at(-1)?.text !== ',') block.current = undefined;
    return;
  }
  if (text === '(' || text === '[') block.brackets++;
  if (text === ')' || text === ']') block.brackets = Math.max(0, block.brackets - 1);
  statementIn(block).tokens.push({ text, line, string: stringIn(text) });
}

/** Splits a script into nested statements. It never fails: what it does not understand is only words. */
export function parseGroovy(source: string): Statement[] {
  const lineAt = lineFinder(source);
  const root: OpenBlock = { body: [], brackets: 0 };
  const open: OpenBlock[] = [];
  for (const { 0: text, index } of source.matchAll(TOKEN)) {
    const block = open.at(-1) ?? root;
    if (text === '}') open.pop();
    else if (text === '{' && open.length < LIMITS.nesting) {
      open.push({ body: statementIn(block).body, brackets: 0 });
      block.current = undefined;
    } else if (!/^\/[/*]/.test(text)) addToken(block, text, lineAt(index));
  }
  return root.body;
}

export const headOf = ({ tokens }: Statement): string => tokens.find(({ text }) => text !== ',')?.text ?? '';

export const codeOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(' ');

/** The string that is passed under a name, else the first one. */
export function stringArgument(tokens: readonly Token[], name = ''): Token | undefined {
  const named = tokens.find((_, index) => tokens[index - 2]?.text === name && tokens[index - 1]?.text === ':');
  return named ?? tokens.find((token) => token.string !== undefined);
}

/** A statement and everything inside it. */
export const descendantsOf = (statement: Statement): Statement[] => [
  statement,
  ...statement.body.flatMap(descendantsOf),
];
