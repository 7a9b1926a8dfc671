import type { SyntaxNode } from '@lezer/common';
import type { PythonCall, PythonNode, PythonUse, PythonValue } from './types.js';

const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',', 'Comment']);
const SEQUENCES = new Set(['ArrayExpression', 'TupleExpression', 'SetExpression']);
const QUOTED = /^([a-z]*)("""|'''|"|')([\s\S]*)\2$/i;
const ESCAPES: Record<string, string> = { b: '\b', n: '\n', t: '\t', '\n': '', '\\': '\\', "'": "'", '"': '"' };

export function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export const partsOf = (node: SyntaxNode | null): SyntaxNode[] =>
  childrenOf(node).filter((child) => !PUNCTUATION.has(child.name));

/** The children between commas. */
export function groupsOf(children: readonly SyntaxNode[]): SyntaxNode[][] {
  const groups: SyntaxNode[][] = [[]];
  for (const child of children) {
    if (child.name === ',') groups.push([]);
    else if (!PUNCTUATION.has(child.name)) groups.at(-1)?.push(child);
  }
  return groups.filter((group) => group.length > 0);
}

export function unquote(literal: string): string {
  const [, prefix = '', , body = ''] = QUOTED.exec(literal) ?? [];
  return /r/i.test(prefix) ? body : body.replace(/\\([\s\S])/g, (whole, letter: string) => ESCAPES[letter] ?? whole);
}

/** Whether the node is reached only on some runs of its parent. */
function isBranch(node: SyntaxNode, parent: SyntaxNode): boolean {
  if (parent.name === 'ConditionalExpression' || parent.name === 'MatchClause') return true;
  if (parent.name === 'LambdaExpression' || ['and', 'or'].includes(node.prevSibling?.name ?? '')) return true;
  if (node.name !== 'Body') return false;
  if (parent.name === 'TryStatement') return !['try', 'finally'].includes(node.prevSibling?.name ?? '');
  return parent.name === 'IfStatement' || parent.name === 'WhileStatement';
}

/** Reads the expressions of one module. */
export class ValueReader {
  /** The full name of each imported name. */
  readonly aliases = new Map<string, string>();
  /** By where they end. A call among arguments is read once, however deep it lies. */
  private readonly calls = new Map<number, PythonCall>();

  constructor(
    private readonly source: string,
    private readonly lineAt: (offset: number) => number,
  ) {}

  text(node: SyntaxNode | null | undefined): string {
    return node ? this.source.slice(node.from, node.to) : '';
  }

  place({ from, to }: SyntaxNode): PythonNode {
    return { line: this.lineAt(from), from, to };
  }

  name(node: SyntaxNode | null | undefined): string {
    if (node?.name === 'VariableName') return this.aliases.get(this.text(node)) ?? this.text(node);
    const isAttribute = node?.name === 'MemberExpression' && node.lastChild?.name === 'PropertyName';
    return isAttribute ? `${this.name(node.firstChild)}.${this.text(node.lastChild)}` : '?';
  }

  use(node: SyntaxNode, name: string): PythonUse {
    const use: PythonUse = { name, conditional: false, isTried: false, ...this.place(node) };
    for (let inner = node; inner.parent; inner = inner.parent) {
      const { parent } = inner;
      if (parent.name === 'FunctionDefinition') return { within: this.text(parent.getChild('VariableName')), ...use };
      use.conditional ||= isBranch(inner, parent);
      use.isTried ||= inner.prevSibling?.name === 'try' && parent.getChild('except') !== null;
    }
    return use;
  }

  call(node: SyntaxNode): PythonCall {
    const call = this.calls.get(node.to) ?? this.callNamed(this.name(node.firstChild), node);
    this.calls.set(node.to, call);
    return call;
  }

  callNamed(name: string, node: SyntaxNode): PythonCall {
    const args: PythonValue[] = [];
    const keywords = new Map<string, PythonValue>();
    for (const group of groupsOf(childrenOf(node.getChild('ArgList')))) {
      const [first, operator, value] = group;
      if (operator?.name === 'AssignOp' && value) keywords.set(this.text(first), this.value(value));
      else if (this.text(first) !== '**') args.push(...this.member(group));
    }
    const owner = node.firstChild?.firstChild;
    return {
      ...this.use(node, name),
      args,
      keywords,
      subject: owner?.name === 'String' ? unquote(this.text(owner)) : undefined,
      isDiscarded: node.parent?.name === 'ExpressionStatement',
      blockEnd: node.parent?.name === 'WithStatement' ? node.parent.to : undefined,
    };
  }

  value(node: SyntaxNode): PythonValue {
    const value = { text: this.text(node), ...this.place(node) };
    if (node.name === 'String') return { ...value, string: unquote(value.text) };
    if (node.name === 'FormatString') return { ...value, template: this.template(node) };
    if (node.name === 'CallExpression') return { ...value, call: this.call(node) };
    if (node.name === 'BinaryExpression') return { ...value, ...this.operation(node) };
    if (SEQUENCES.has(node.name)) {
      return { ...value, items: groupsOf(childrenOf(node)).flatMap((group) => this.member(group)) };
    }
    if (node.name === 'ContinuedString') {
      const pieces = partsOf(node).map((piece) => this.value(piece));
      const joined = pieces.map((piece) => piece.string ?? piece.template).join('');
      return pieces.some((piece) => piece.template) ? { ...value, template: joined } : { ...value, string: joined };
    }
    const [inner] = node.name === 'ParenthesizedExpression' ? partsOf(node) : [];
    if (inner) return this.value(inner);
    const name = this.name(node);
    return name.startsWith('?') ? value : { ...value, name };
  }

  private operation(node: SyntaxNode): Pick<PythonValue, 'sum' | 'template'> {
    const [left, operator, right] = partsOf(node);
    if (!left || !right) return {};
    if (this.text(operator) === '+') return { sum: [this.value(left), this.value(right)] };
    const isFormat = this.text(operator) === '%' && left.name === 'String';
    return isFormat ? { template: unquote(this.text(left)).replace(/%(?:\(\w+\))?[sdr]/g, '$value') } : {};
  }

  private member([first, second]: readonly SyntaxNode[]): PythonValue[] {
    if (second && this.text(first) === '*') return [{ ...this.value(second), isSpread: true }];
    return first ? [this.value(first)] : [];
  }

  private template(node: SyntaxNode): string {
    let text = '';
    let offset = node.from;
    for (const field of node.getChildren('FormatReplacement')) {
      text += `${this.source.slice(offset, field.from)}$value`;
      offset = field.to;
    }
    return unquote(text + this.source.slice(offset, node.to));
  }
}
