import { directoryOf, joinPath } from '../../../paths.js';
import { createNamespaceReader, type NamespaceSyntax } from '../namespaces.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

const NAMESPACE = /^(?:<\?php )?namespace ([\w\\]+)/m;
const USE = /^use (?:function |const )?([\w\\]+)(?:\{([^{}]{1,4000})\})?/gm;
const QUALIFIED_NAME = /[ (]\\([A-Z]\w{0,80}\\[\w\\]+)/g;
const REQUIRE = /\b(?:require|include)(?:_once)?[ (]{1,2}(?:__DIR__ ?\. ?)?['"]\/?([^'"\n]{1,300})['"]/g;

const dotted = (name: string): string => name.replace(/^\\/, '').replaceAll('\\', '.');

const SYNTAX: NamespaceSyntax = {
  namespaceOf: (text) => dotted(NAMESPACE.exec(text)?.[1] ?? ''),
  declaration: /^(?:[a-z]{1,12} ){0,3}(?:class|interface|trait|enum|function) (\w+)/gm,
  importsIn(text) {
    const used = [...text.matchAll(USE)].flatMap(([, prefix = '', group = '']) =>
      group.split(',').map((member) => prefix + member.trim().split(' ', 1)[0]),
    );
    return { names: [...used, ...captures(text, QUALIFIED_NAME)].map(dotted), opened: [] };
  },
};

export const imports: ImportLanguage = {
  extensions: ['.php'],
  complete: true,
  createReader(context) {
    const byName = createNamespaceReader(context, SYNTAX);
    return (path, text) => [
      ...byName(path, text),
      ...captures(text, REQUIRE).flatMap((target) => joinPath(directoryOf(path), target) ?? []),
    ];
  },
};
