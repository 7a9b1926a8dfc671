import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { memoizeRecent, once } from '../../collections.js';
import { LIMITS } from '../../limits.js';
import { lineFinder } from '../../text.js';
import type { PythonAssignment, PythonCall, PythonFunction, PythonImport, PythonModule } from './types.js';
import { childrenOf, groupsOf, partsOf, ValueReader } from './values.js';

const WANTED = new Set([
  'ImportStatement',
  'FunctionDefinition',
  'CallExpression',
  'MemberExpression',
  'AssignStatement',
  'UpdateStatement',
  'ReturnStatement',
]);
const UNREAD: PythonModule = {
  imports: [],
  functions: [],
  calls: [],
  subscripts: [],
  assignments: [],
  returns: [],
  hasErrors: true,
};

function importsOf(node: SyntaxNode, read: ValueReader): PythonImport[] {
  const children = childrenOf(node).flatMap((child) => (child.name === 'importList' ? childrenOf(child) : child));
  const spell = (parts: readonly SyntaxNode[]) => parts.map((part) => read.text(part)).join('');
  const keyword = children.findIndex((child) => child.name === 'import');
  const from = spell(children.slice(1, Math.max(keyword, 1)));
  return groupsOf(children.slice(keyword + 1)).map((group) => {
    const isRenamed = group.at(-2)?.name === 'as';
    const name = spell(isRenamed ? group.slice(0, -2) : group);
    const local = isRenamed ? read.text(group.at(-1)) : name;
    return { ...read.place(node), local, ...(from ? { module: from, member: name } : { module: name }) };
  });
}

function decoratorOf(node: SyntaxNode, read: ValueReader): PythonCall {
  const [first, ...rest] = node.getChildren('VariableName');
  return read.callNamed([read.name(first), ...rest.map((part) => read.text(part))].join('.'), node);
}

function functionOf(node: SyntaxNode, calls: readonly PythonCall[], read: ValueReader): PythonFunction {
  const body = node.getChild('Body');
  const opening = body?.getChild('Statement');
  const summary = opening?.name === 'ExpressionStatement' ? opening.firstChild : undefined;
  const decorators = node.parent?.name === 'DecoratedStatement' ? node.parent.getChildren('Decorator') : [];
  const inBody = once(() => calls.filter((call) => body && call.from >= body.from && call.to <= body.to));
  const parameters = groupsOf(childrenOf(node.getChild('ParamList')));
  return {
    ...read.place(node),
    name: read.text(node.getChild('VariableName')),
    parameters: parameters.map((group) => read.text(group.find((part) => part.name === 'VariableName'))),
    decorators: decorators.map((decorator) => decoratorOf(decorator, read)),
    docstring: summary ? read.value(summary).string : undefined,
    get calls() {
      return inBody();
    },
  };
}

function subscriptOf(node: SyntaxNode, read: ValueReader) {
  const [key] = partsOf(node.getChild('Subscript'));
  if (!key) return [];
  const isWritten = node.nextSibling?.name === 'AssignOp' || node.parent?.name === 'DeleteStatement';
  return { ...read.use(node, read.name(node.firstChild)), key: read.value(key), isWritten };
}

/** `a += b` and `a = b, c` have a value without a form. */
function assignmentOf(node: SyntaxNode, read: ValueReader): PythonAssignment[] {
  const last = partsOf(node).at(-1);
  if (!last || last.name === 'TypeDef') return [];
  const isPlain = last.prevSibling?.name === 'AssignOp';
  const value = isPlain ? read.value(last) : { ...read.place(node), text: read.text(node) };
  return [{ ...read.use(node, read.name(node.firstChild)), value, isUpdate: node.name === 'UpdateStatement' }];
}

function returnOf(node: SyntaxNode, read: ValueReader) {
  const [, value] = partsOf(node);
  return { ...read.use(node, 'return'), value: value && read.value(value) };
}

function readModule(text: string): PythonModule {
  const read = new ValueReader(text, lineFinder(text));
  const nodes: SyntaxNode[] = [];
  let hasErrors = false;
  parser.parse(text).iterate({
    enter(cursor) {
      hasErrors ||= cursor.type.isError;
      if (WANTED.has(cursor.name)) nodes.push(cursor.node);
    },
  });
  const all = (...names: string[]) => nodes.filter((node) => names.includes(node.name));

  const imports = all('ImportStatement').flatMap((node) => importsOf(node, read));
  for (const { module, member, local } of imports) {
    read.aliases.set(local, member ? `${module.replace(/\.$/, '')}.${member}` : module);
  }
  const calls = all('CallExpression').map((node) => read.call(node));
  return {
    imports,
    calls,
    functions: all('FunctionDefinition').map((node) => functionOf(node, calls, read)),
    subscripts: all('MemberExpression').flatMap((node) => subscriptOf(node, read)),
    assignments: all('AssignStatement', 'UpdateStatement').flatMap((node) => assignmentOf(node, read)),
    returns: all('ReturnStatement').map((node) => returnOf(node, read)),
    hasErrors,
  };
}

/** Several readers often ask about one script. */
const MOST_REMEMBERED = 16;

/** What a Python file imports, defines, calls, indexes and assigns. Nothing is run. */
export const parsePython = memoizeRecent(MOST_REMEMBERED, (text: string): PythonModule => {
  if (text.length > LIMITS.textLength) return UNREAD;
  try {
    return readModule(text.replaceAll('\r\n', '\n'));
  } catch (error) {
    // Nested too deeply for the stack.
    if (error instanceof RangeError) return UNREAD;
    throw error;
  }
});
