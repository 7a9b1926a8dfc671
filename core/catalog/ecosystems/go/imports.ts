import { groupBy, memoize, unique } from '../../../collections.js';
import { baseName, directoryOf, isWithin, joinPath } from '../../../paths.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

const IMPORTS = /^import (\([^()]*|.*)/gm;
const IMPORT = /^[ \t(]{0,8}(?:([\w.]{1,80}) )?"([^"\n]{1,300})"/gm;
const DECLARATION = /^(?:func|type|var|const) (\w+)/gm;
const DECLARATION_GROUP = /^(?:type|var|const) \(\n((?:(?:\t.*)?\n){1,2000})/gm;
const GROUP_MEMBER = /^\t(\w+)/gm;
const PACKAGE = /^package (\w+)/m;
/** Short names are left out, since local variables share them. */
const BARE_NAME = /(?<![\w.])[A-Za-z]\w{3,}/g;

const declaredIn = (text: string): string[] => [
  ...captures(text, DECLARATION),
  ...captures(text, DECLARATION_GROUP).flatMap((group) => captures(group, GROUP_MEMBER)),
];

/** An import names a package, so the names that a file uses pick the files in it, and in the file's own package. */
export const imports: ImportLanguage = {
  extensions: ['.go'],
  complete: false,
  createReader({ sources, projects, textOf }) {
    const packages = groupBy(sources, directoryOf);
    const modules = projects.all
      .flatMap(({ ecosystem, name, directory }) => (ecosystem === 'go' && name ? { name, directory } : []))
      .sort((a, b) => b.name.length - a.name.length);

    const folderOf = memoize((importPath: string) => {
      const module = modules.find(({ name }) => isWithin(importPath, name));
      return module && joinPath(module.directory, `.${importPath.slice(module.name.length)}`);
    });
    const filesByName = memoize((folder: string) => {
      const declared = (path: string) => declaredIn(textOf(path)).map((name) => [name, path] as const);
      return new Map((packages.get(folder) ?? []).flatMap(declared));
    });
    const nameOf = memoize((folder: string) => {
      const first = packages.get(folder)?.[0];
      return (first && PACKAGE.exec(textOf(first))?.[1]) ?? baseName(folder);
    });

    function usedFrom(folder: string, alias: string, text: string): readonly string[] {
      const names = /^\w+$/.test(alias) ? captures(text, new RegExp(`\\b${alias}\\.(\\w+)`, 'g')) : [];
      const used = unique(names).flatMap((name) => filesByName(folder).get(name) ?? []);
      return used.length > 0 ? used : (packages.get(folder) ?? []);
    }

    return (path, text) => {
      const lines = captures(text, IMPORTS).flatMap((block) => [...block.matchAll(IMPORT)]);
      const imported = lines.flatMap(([, alias, importPath = '']) => {
        const folder = folderOf(importPath);
        return folder === undefined ? [] : usedFrom(folder, alias ?? nameOf(folder), text);
      });
      const siblings = filesByName(directoryOf(path));
      const code = text.replace(/\/\/.*|"[^"\n]{0,500}"/g, '');
      return [...imported, ...unique(code.match(BARE_NAME) ?? []).flatMap((name) => siblings.get(name) ?? [])];
    };
  },
};
