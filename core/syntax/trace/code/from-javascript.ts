import { type AnyNode, type Function as FunctionNode, type Pattern, parse } from 'acorn';
import { block, type Code, constant, NOTHING, operation, type Parameter, type Target, UNTRACED } from './tree.js';

const OPERATORS: Record<string, string> = { '&&': 'and', '||': 'or', '===': '==', '!==': '!=' };

const keyOf = (key: AnyNode): string =>
  key.type === 'Identifier' ? key.name : key.type === 'Literal' ? `${key.value}` : '';

function targetOf(pattern: AnyNode | null | undefined): Target | undefined {
  if (pattern?.type === 'Identifier') return pattern.name;
  if (pattern?.type === 'VariableDeclaration') return targetOf(pattern.declarations[0]?.id);
  if (pattern?.type === 'ArrayPattern') {
    const items = pattern.elements.map(targetOf);
    return items.every((item) => item !== undefined) ? { items } : undefined;
  }
  if (pattern?.type !== 'ObjectPattern') return undefined;
  const fields = pattern.properties.flatMap((property): [string, Target][] => {
    const target = property.type === 'Property' ? targetOf(property.value) : undefined;
    return target && property.type === 'Property' ? [[keyOf(property.key), target]] : [];
  });
  return fields.length === pattern.properties.length ? { fields } : undefined;
}

function assignment(pattern: AnyNode | null | undefined, value: Code, isNew: boolean): Code {
  const target = targetOf(pattern);
  return target ? { kind: 'assign', target, value, isNew } : UNTRACED;
}

function parameterOf(pattern: Pattern): Parameter | undefined {
  const hasFallback = pattern.type === 'AssignmentPattern';
  const target = targetOf(hasFallback ? pattern.left : pattern);
  return target ? { target, fallback: hasFallback ? read(pattern.right) : undefined } : undefined;
}

function functionOf({ params, body, expression }: FunctionNode): Code {
  const parameters = params.flatMap((pattern) => parameterOf(pattern) ?? []);
  const code: Code = expression ? { kind: 'return', value: read(body) } : read(body);
  return { kind: 'function', parameters, body: parameters.length === params.length ? code : UNTRACED };
}

const call = (callee: Code, args: readonly Code[], node: AnyNode): Code => ({
  ...{ kind: 'call', callee, args, named: [] },
  line: node.loc?.start.line ?? 1,
});

const isDeclaration = (node: AnyNode) => Number(node.type === 'FunctionDeclaration');

function readValue(node: AnyNode): Code {
  switch (node.type) {
    case 'Literal': {
      const { regex, value } = node;
      if (regex) return call({ kind: 'name', name: 'RegExp' }, [regex.pattern, regex.flags].map(constant), node);
      return typeof value === 'bigint' || value instanceof RegExp ? UNTRACED : constant(value ?? null);
    }
    case 'TemplateLiteral': {
      const parts = node.quasis.flatMap(({ value, tail }, index) => [
        constant(value.cooked ?? ''),
        ...(tail ? [] : [read(node.expressions[index])]),
      ]);
      return { kind: 'text', parts };
    }
    case 'Identifier':
      return node.name === 'undefined' ? NOTHING : { kind: 'name', name: node.name };
    case 'ArrayExpression':
      return { kind: 'list', parts: node.elements.map(read) };
    case 'ObjectExpression':
      return {
        kind: 'record',
        entries: node.properties.map((each) =>
          each.type === 'Property' && !each.computed
            ? [constant(keyOf(each.key)), read(each.value)]
            : [UNTRACED, UNTRACED],
        ),
      };
    case 'MemberExpression':
      return {
        kind: 'member',
        of: read(node.object),
        key: node.computed ? read(node.property) : constant(keyOf(node.property)),
      };
    case 'CallExpression':
    case 'NewExpression': {
      const [first] = node.arguments;
      if (keyOf(node.callee) === 'require')
        return { kind: 'import', name: first?.type === 'Literal' ? keyOf(first) : '' };
      return call(read(node.callee), node.arguments.map(read), node);
    }
    default:
      return UNTRACED;
  }
}

function read(node: AnyNode | null | undefined): Code {
  if (!node) return NOTHING;
  switch (node.type) {
    case 'Program':
    case 'BlockStatement':
      return block(node.body.toSorted((a, b) => isDeclaration(b) - isDeclaration(a)).map(read));
    case 'EmptyStatement':
      return NOTHING;
    case 'ExpressionStatement':
    case 'ChainExpression':
      return read(node.expression);
    case 'AwaitExpression':
      return read(node.argument);
    case 'ImportDeclaration':
      return block(
        node.specifiers.map((each) => {
          const name = `${node.source.value}${each.type === 'ImportSpecifier' ? `.${keyOf(each.imported)}` : ''}`;
          return assignment(each.local, { kind: 'import', name }, true);
        }),
      );
    case 'BinaryExpression':
    case 'LogicalExpression':
      return operation(OPERATORS[node.operator] ?? node.operator, read(node.left), read(node.right));
    case 'UnaryExpression':
      if (node.operator === '!') return { kind: 'not', of: read(node.argument) };
      return node.operator === 'delete' ? UNTRACED : operation(node.operator, constant(0), read(node.argument));
    case 'IfStatement':
    case 'ConditionalExpression':
      return { kind: 'if', test: read(node.test), yes: read(node.consequent), no: read(node.alternate) };
    case 'VariableDeclaration':
      return block(node.declarations.map(({ id, init }) => assignment(id, read(init), true)));
    case 'AssignmentExpression': {
      const operator = node.operator.slice(0, -1);
      const value = operator
        ? operation(OPERATORS[operator] ?? operator, read(node.left), read(node.right))
        : read(node.right);
      return assignment(node.left, value, false);
    }
    case 'FunctionDeclaration':
      return assignment(node.id, functionOf(node), true);
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(node);
    case 'ForOfStatement': {
      const target = targetOf(node.left);
      return target ? { kind: 'for', target, items: read(node.right), body: read(node.body) } : UNTRACED;
    }
    case 'TryStatement':
      return node.finalizer ? UNTRACED : read(node.block);
    case 'ReturnStatement':
      return { kind: 'return', value: read(node.argument) };
    case 'BreakStatement':
    case 'ContinueStatement':
      return node.label ? UNTRACED : { kind: node.type === 'BreakStatement' ? 'break' : 'continue', value: NOTHING };
    default:
      return readValue(node);
  }
}

export function fromJavaScript(text: string): Code {
  try {
    return read(
      parse(text, { ecmaVersion: 'latest', sourceType: 'module', allowReturnOutsideFunction: true, locations: true }),
    );
  } catch (error) {
    if (error instanceof SyntaxError) return UNTRACED;
    throw error;
  }
}
