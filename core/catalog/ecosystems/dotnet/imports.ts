import { unique } from '../../../collections.js';
import { createNamespaceReader, dottedAncestry } from '../namespaces.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

const NAMESPACE = /^[ \t]{0,8}namespace ([\w.]+)/m;
const USING = /^[ \t]{0,8}(?:global )?using (?:static |\w{1,80} = )?([\w.]{1,300});/gm;
const GLOBAL_USING = /^global using ([\w.]{1,300});/gm;
/** Deeper than one indent, a type is nested in another. */
const DECLARATION = /^(?: {4}|\t)?(?:(?!private)[a-z]{1,12} ){0,5}(?:class|interface|struct|enum|record) ([A-Z]\w*)/gm;

/** A `using` names no file, so the links rest on the names of types. */
export const imports: ImportLanguage = {
  extensions: ['.cs'],
  complete: false,
  createReader(context) {
    const everywhere = unique(context.sources.flatMap((path) => captures(context.textOf(path), GLOBAL_USING)));
    return createNamespaceReader(context, {
      namespaceOf: (text) => NAMESPACE.exec(text)?.[1] ?? '',
      declaration: DECLARATION,
      importsIn(text, namespace) {
        const names = captures(text, USING);
        return { names, opened: [...names, ...everywhere, ...dottedAncestry(namespace), ''] };
      },
    });
  },
};
