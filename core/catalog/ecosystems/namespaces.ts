import { groupBy, unique } from '../../collections.js';
import { baseName } from '../../paths.js';
import { captures } from './support.js';
import type { ImportContext } from './types.js';

/** How a language with namespaces writes them. Names are given with dots. */
export interface NamespaceSyntax {
  namespaceOf(text: string): string;
  /** Its first group is a name that the file declares. The file's own name counts as one too. */
  declaration: RegExp;
  /** The full names that a file imports, and the namespaces whose members it can use by their bare names. */
  importsIn(text: string, namespace: string): { names: readonly string[]; opened: readonly string[] };
}

const TYPE_NAME = /\b[A-Z]\w+/g;
const COMMENT_LINE = /^[ \t]{0,40}(?:\/\/|\/?\*).*/gm;

/** `a.b.c`, `a.b` and `a`. */
export const dottedAncestry = (name: string): string[] =>
  name.split('.', 32).map((_, index, parts) => parts.slice(0, parts.length - index).join('.'));

/** Links a file to those that declare the names which it imports or mentions. */
export function createNamespaceReader({ sources, textOf }: ImportContext, syntax: NamespaceSyntax) {
  const declarations = sources.flatMap((path) => {
    const text = textOf(path);
    const namespace = syntax.namespaceOf(text);
    const names = unique([baseName(path).split('.', 1)[0] ?? '', ...captures(text, syntax.declaration)]);
    return names.map((name) => ({ path, name, namespace }));
  });
  const byName = groupBy(declarations, ({ name }) => name);
  const byFullName = groupBy(declarations, ({ name, namespace }) => (namespace ? `${namespace}.${name}` : name));

  return (_path: string, text: string): string[] => {
    const namespace = syntax.namespaceOf(text);
    const { names, opened } = syntax.importsIn(text, namespace);
    const visible = new Set([namespace, ...opened]);
    // A nested type or a static member is found through the type that holds it.
    const declaring = (name: string) => dottedAncestry(name).find((holder) => byFullName.has(holder)) ?? '';
    const imported = names.flatMap((name) => byFullName.get(declaring(name)) ?? []);
    const mentioned = unique(text.replace(COMMENT_LINE, '').match(TYPE_NAME) ?? [])
      .flatMap((name) => byName.get(name) ?? [])
      .filter((declaration) => visible.has(declaration.namespace));
    return [...imported, ...mentioned].map(({ path }) => path);
  };
}
