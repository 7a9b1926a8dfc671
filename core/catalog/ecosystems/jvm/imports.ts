import { createNamespaceReader, type NamespaceSyntax } from '../namespaces.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

const PACKAGE = /^package ([\w.]+)/m;
const IMPORT = /^import (?:static )?([\w.]+)/gm;

const SYNTAX: NamespaceSyntax = {
  namespaceOf: (text) => PACKAGE.exec(text)?.[1] ?? '',
  declaration: /^(?:[a-z]{1,12} ){0,4}(?:class|interface|enum|record|object|typealias|fun|val) (\w+)/gm,
  importsIn(text) {
    const names = captures(text, IMPORT);
    // Of `a.b.*`, the pattern keeps `a.b.`.
    return { names, opened: names.filter((name) => name.endsWith('.')).map((name) => name.slice(0, -1)) };
  },
};

export const imports: ImportLanguage = {
  extensions: ['.java', '.kt', '.scala', '.groovy'],
  complete: true,
  createReader: (context) => createNamespaceReader(context, SYNTAX),
};
