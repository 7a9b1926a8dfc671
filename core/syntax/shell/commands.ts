import { type AndOr, type Command, forEachChild, type If, parse, type SyntaxNode } from 'unbash';
import type { Location } from '../../model/evidence.js';
import { parseShell, type Source } from './source.js';

/** Something that decides whether a command runs. */
export interface ShellCondition {
  /** `and` and `or`: it stands right of `&&` or `||`. `function`: it runs when that is called. */
  kind: 'if' | 'else' | 'case' | 'loop' | 'and' | 'or' | 'function';
  /** The test, the word and patterns of a `case`, what stands to the left, or the function's name. */
  text: string;
}

export interface SimpleCommand {
  /** Without their quotes. Nothing is expanded. Empty when it only assigns. */
  words: readonly string[];
  /** Those before the command, and those that `export` and its like are given. */
  assignments: readonly { name: string; value: string }[];
  redirects: readonly { operator: string; target: string }[];
  text: string;
  location: Location;
  /** Outermost first. */
  conditions: readonly ShellCondition[];
  /** It is itself the test of an `if` or a loop. */
  isTest: boolean;
}

interface Position {
  source: Source;
  conditions: readonly ShellCondition[];
  isTest: boolean;
}

const textOf = ({ pos, end }: SyntaxNode, { text }: Source) => text.slice(pos, end).trim();

function commandOf(node: Command, { source, conditions, isTest }: Position): SimpleCommand {
  const items = [...node.prefix, ...node.args];
  return {
    words: node.name ? [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text)) : [],
    assignments: items.flatMap((item) =>
      item.type === 'Assignment' ? { name: item.name, value: item.value.type === 'Word' ? item.value.value : '' } : [],
    ),
    redirects: node.redirects.flatMap((item) =>
      item.type === 'Redirect' && item.target ? { operator: item.operator, target: item.target.value } : [],
    ),
    text: textOf(node, source),
    location: source.locate(node.pos),
    conditions,
    isTest,
  };
}

const under = (at: Position, kind: ShellCondition['kind'], text: string): Position => ({
  ...at,
  conditions: [...at.conditions, { kind, text }],
});

function visitIf(node: If, at: Position, found: SimpleCommand[]): void {
  let rest = at;
  for (const { clause, then } of [node, ...node.elif]) {
    visit(clause, { ...rest, isTest: true }, found);
    visit(then, under(rest, 'if', textOf(clause, at.source)), found);
    rest = under(rest, 'else', textOf(clause, at.source));
  }
  if (node.else) visit(node.else, rest, found);
}

function visitAndOr(node: AndOr, at: Position, found: SimpleCommand[]): void {
  for (const [index, command] of node.commands.entries()) {
    const left = at.source.text.slice(node.pos, node.commands[index - 1]?.end).trim();
    visit(command, index === 0 ? at : under(at, node.operators[index - 1] === '||' ? 'or' : 'and', left), found);
  }
}

function visit(node: SyntaxNode, at: Position, found: SimpleCommand[]): void {
  if (node.type === 'If') visitIf(node, at, found);
  else if (node.type === 'AndOr') visitAndOr(node, at, found);
  else if (node.type === 'Case') {
    for (const item of node.items) {
      const patterns = item.pattern.map((word) => word.text).join('|');
      visit(item.body, under(at, 'case', `${node.word.text} in ${patterns}`), found);
    }
  } else if (node.type === 'While') {
    visit(node.clause, { ...at, isTest: true }, found);
    visit(node.body, under(at, 'loop', textOf(node.clause, at.source)), found);
  } else if (node.type === 'Function') visit(node.body, under(at, 'function', node.name.value), found);
  else if (node.type === 'CommandExpansion' && node.script?.source !== undefined) {
    // Backquotes with escapes are parsed from a text of their own.
    const source = { text: node.script.source, locate: () => at.source.locate(node.pos) };
    visit(node.script, { ...at, source }, found);
  } else {
    forEachChild(node, (child) => visit(child, at, found));
    if (node.type === 'Command') found.push(commandOf(node, at));
  }
}

/** Every simple command of shell text, as written and in order, also those in `$(…)` and in functions. */
export function simpleCommands(text: string, start: Location = { path: '', line: 1 }): SimpleCommand[] {
  const found: SimpleCommand[] = [];
  try {
    const { script, source } = parseShell(text, start);
    visit(script, { source, conditions: [], isTest: false }, found);
  } catch (error) {
    // Nested too deeply for the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return found;
}

/** Whether the text parses as it stands, so that `simpleCommands` misses nothing. */
export function isPlainShell(text: string): boolean {
  try {
    return !parse(text.replaceAll('\r\n', '\n')).errors?.length;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
