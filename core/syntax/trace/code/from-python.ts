import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { lineFinder } from '../../../text.js';
import { childrenOf, groupsOf, partsOf, unquote } from '../../python/values.js';
import { block, type Code, constant, NOTHING, operation, type Target, UNTRACED } from './tree.js';

type Nodes = readonly SyntaxNode[];

const indexOf = (nodes: Nodes, name: string) => nodes.findIndex((node) => node.name === name);

/** The grammar reads `not a and b` as `not (a and b)`, so the `not` is moved to the first operand. */
function negated(code: Code): Code {
  const isLogical = code.kind === 'operation' && (code.operator === 'and' || code.operator === 'or');
  return isLogical ? { ...code, left: negated(code.left) } : { kind: 'not', of: code };
}

/** For the same reason, `a and not b or c` comes as `a and (not b or c)`. */
function both(left: Code, right: Code): Code {
  const isEither = right.kind === 'operation' && right.operator === 'or';
  return isEither ? { ...right, left: both(left, right.left) } : operation('and', left, right);
}

class PythonReader {
  private readonly lineAt: (offset: number) => number;

  constructor(private readonly source: string) {
    this.lineAt = lineFinder(source);
  }

  private text(...nodes: readonly (SyntaxNode | null | undefined)[]): string {
    return nodes.map((node) => (node ? this.source.slice(node.from, node.to) : '')).join('');
  }

  private target(nodes: Nodes): Target | undefined {
    const targets = nodes
      .filter(({ name }) => name !== ',' && name !== 'TypeDef')
      .map((node) => {
        if (node.name === 'TupleExpression') return this.target(partsOf(node));
        return node.name === 'VariableName' ? this.text(node) : undefined;
      });
    if (!targets.every((target) => target !== undefined)) return undefined;
    return targets.length === 1 ? targets[0] : { items: targets };
  }

  /** `target in items`, as a loop or a comprehension has it. */
  private loop(header: Nodes, body: Code): Code {
    const at = indexOf(header, 'in');
    const target = this.target(header.slice(0, at));
    return target ? { kind: 'for', target, items: this.read(header[at + 1]), body } : UNTRACED;
  }

  private comprehension(parts: Nodes): Code {
    const [value, , ...header] = parts;
    const at = indexOf(header, 'if');
    if (indexOf(header, 'for') !== -1 || (at !== -1 && at !== header.length - 2)) return UNTRACED;
    const test = at === -1 ? constant(true) : this.read(header[at + 1]);
    return this.loop(header, { kind: 'if', test, yes: this.read(value), no: { kind: 'continue', value: NOTHING } });
  }

  private call(node: SyntaxNode): Code {
    const list = node.getChild('ArgList');
    const call = { kind: 'call', callee: this.read(node.firstChild), line: this.lineAt(node.from) } as const;
    if (list?.getChild('for')) return { ...call, args: [this.comprehension(partsOf(list))], named: [] };
    const groups = groupsOf(childrenOf(list));
    const isNamed = (group: Nodes) => group[1]?.name === 'AssignOp';
    return {
      ...call,
      args: groups.filter((group) => !isNamed(group)).map(([value]) => this.read(value)),
      named: groups.filter(isNamed).map(([name, , value]) => [this.text(name), this.read(value)]),
    };
  }

  private binary([left, ...rest]: Nodes): Code {
    const right = rest.pop();
    const operator = rest.map((word) => this.text(word)).join(' ');
    const [a, b] = [this.read(left), this.read(right)];
    if (operator === 'and' && right?.name === 'UnaryExpression') return both(a, b);
    if (operator === 'not in') return { kind: 'not', of: operation('in', a, b) };
    return operation({ is: '==', 'is not': '!=' }[operator] ?? operator, a, b);
  }

  private formatted(node: SyntaxNode): Code {
    const [, prefix = '', quote = ''] = /^(\w+)("""|'''|.)/.exec(this.text(node)) ?? [];
    const piece = (from: number, to: number) =>
      constant(unquote(`${prefix}"""${this.source.slice(from, to)}"""`).replace(/([{}])\1/g, '$1'));
    let offset = node.from + prefix.length + quote.length;
    const parts = node.getChildren('FormatReplacement').flatMap((field): Code[] => {
      const [before, inner] = [piece(offset, field.from), partsOf(field)];
      offset = field.to;
      return [before, inner.length === 1 ? this.read(inner[0]) : { kind: 'unknown' }];
    });
    return { kind: 'text', parts: [...parts, piece(offset, node.to - quote.length)] };
  }

  private imports(node: SyntaxNode): Code {
    const children = childrenOf(node).flatMap((child) => (child.name === 'importList' ? childrenOf(child) : child));
    const keyword = indexOf(children, 'import');
    const from = this.text(...children.slice(1, Math.max(keyword, 1)));
    const assignments = groupsOf(children.slice(keyword + 1)).map((group): Code => {
      const isRenamed = group.at(-2)?.name === 'as';
      const own = isRenamed ? this.text(...group.slice(0, -2)) : this.text(group[0]);
      const value: Code = { kind: 'import', name: from ? `${from}.${own}` : own };
      return { kind: 'assign', target: isRenamed ? this.text(group.at(-1)) : own, value, isNew: true };
    });
    return block(assignments);
  }

  private assignment(parts: Nodes, value: (nodes: Nodes) => Code): Code {
    const at = parts.findIndex(({ name }) => name === 'AssignOp' || name === 'UpdateOp');
    if (at === -1) return NOTHING;
    const target = this.target(parts.slice(0, at));
    return target ? { kind: 'assign', target, value: value(parts.slice(at + 1)), isNew: true } : UNTRACED;
  }

  private several(nodes: Nodes): Code {
    if (nodes.length > 1) return { kind: 'list', parts: nodes.map((node) => this.read(node)) };
    return nodes[0] ? this.read(nodes[0]) : NOTHING;
  }

  private branches([keyword, first, body, ...rest]: Nodes): Code {
    if (!keyword || keyword.name === 'else') return keyword ? this.read(first) : NOTHING;
    return { kind: 'if', test: this.read(first), yes: this.read(body), no: this.branches(rest) };
  }

  private definition(node: SyntaxNode): Code {
    const parameters = groupsOf(childrenOf(node.getChild('ParamList'))).map((group) => ({
      target: this.text(group[0]),
      fallback: group.at(-2)?.name === 'AssignOp' ? this.read(group.at(-1)) : undefined,
    }));
    const isPlain = parameters.every(({ target }) => !target.startsWith('*'));
    const value: Code = { kind: 'function', parameters, body: isPlain ? this.read(node.getChild('Body')) : UNTRACED };
    return { kind: 'assign', target: this.text(node.getChild('VariableName')), value, isNew: true };
  }

  private attempt(parts: Nodes): Code {
    if (indexOf(parts, 'finally') !== -1) return UNTRACED;
    const bodyAfter = (at: number) => (at === -1 ? undefined : parts.slice(at).find(({ name }) => name === 'Body'));
    const catchesExit = (node: SyntaxNode) => node.name === 'Body' || /BaseException|SystemExit/.test(this.text(node));
    const handler = bodyAfter(parts.findIndex((node, at) => parts[at - 1]?.name === 'except' && catchesExit(node)));
    const otherwise = bodyAfter(indexOf(parts, 'else'));
    const attempt: Code = { kind: 'try', body: this.read(parts[1]), onExit: handler && this.read(handler) };
    return otherwise ? block([attempt, this.read(otherwise)]) : attempt;
  }

  read(node: SyntaxNode | null | undefined): Code {
    const parts = partsOf(node ?? null).filter(({ name }) => name !== ':' && name !== ';');
    const all = () => parts.map((part) => this.read(part));
    switch (node?.name) {
      case 'Script':
      case 'Body':
      case 'StatementGroup':
      case 'ExpressionStatement':
      case 'ParenthesizedExpression':
        return block(all());
      case 'String':
        return constant(unquote(this.text(node)));
      case 'Number':
        return constant(Number(this.text(node)));
      case 'Boolean':
        return constant(this.text(node) === 'True');
      case 'None':
      case 'PassStatement':
        return NOTHING;
      case 'FormatString':
        return this.formatted(node);
      case 'ContinuedString':
        return { kind: 'text', parts: all() };
      case 'VariableName':
        return { kind: 'name', name: this.text(node) };
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return { kind: 'list', parts: all() };
      case 'ArrayComprehensionExpression':
      case 'ComprehensionExpression':
        return this.comprehension(parts);
      case 'DictionaryExpression': {
        const pairs = groupsOf(childrenOf(node));
        return { kind: 'record', entries: pairs.map(([key, , value]) => [this.read(key), this.read(value)]) };
      }
      case 'MemberExpression': {
        const last = node.lastChild;
        const key = last?.name === 'Subscript' ? this.several(partsOf(last)) : constant(this.text(last));
        return { kind: 'member', of: this.read(parts[0]), key };
      }
      case 'Slice':
        return { kind: 'unknown' };
      case 'CallExpression':
        return this.call(node);
      case 'BinaryExpression':
        return this.binary(parts);
      case 'UnaryExpression':
        if (parts[0]?.name === 'not') return negated(this.read(parts[1]));
        return operation(this.text(parts[0]), constant(0), this.read(parts[1]));
      case 'ConditionalExpression':
        return { kind: 'if', test: this.read(parts[2]), yes: this.read(parts[0]), no: this.read(parts[4]) };
      case 'ImportStatement':
        return this.imports(node);
      case 'AssignStatement':
      case 'NamedExpression':
        return this.assignment(parts, (nodes) => this.several(nodes));
      case 'UpdateStatement':
        return this.assignment(parts, (nodes) =>
          operation(this.text(parts[1]).slice(0, -1), this.read(parts[0]), this.several(nodes)),
        );
      case 'IfStatement':
        return this.branches(parts);
      case 'ForStatement':
        return node.getChild('else') ? UNTRACED : this.loop(parts.slice(1), this.read(node.getChild('Body')));
      case 'FunctionDefinition':
        return this.definition(node);
      case 'TryStatement':
        return this.attempt(parts);
      case 'WithStatement': {
        const target = parts[2]?.name === 'as' ? this.text(parts[3]) : '';
        return block([{ kind: 'assign', target, value: this.read(parts[1]), isNew: true }, this.read(parts.at(-1))]);
      }
      case 'RaiseStatement':
        return /^raise SystemExit\(/.test(this.text(node)) ? this.read(parts[1]) : UNTRACED;
      case 'ReturnStatement':
        return { kind: 'return', value: this.several(parts.slice(1)) };
      case 'BreakStatement':
        return { kind: 'break', value: NOTHING };
      case 'ContinueStatement':
        return { kind: 'continue', value: NOTHING };
      default:
        return UNTRACED;
    }
  }
}

export function fromPython(written: string): Code {
  const text = written.replaceAll('\r\n', '\n');
  const tree = parser.parse(text);
  const cursor = tree.cursor();
  while (cursor.next()) if (cursor.type.isError) return UNTRACED;
  return new PythonReader(text).read(tree.topNode);
}
