import { memoize, unique } from '../../../collections.js';
import { ancestry, baseName, childPath, directoryOf } from '../../../paths.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

const IMPORT = /^[ \t]{0,40}import ([\w., ]+)/gm;
const FROM_IMPORT = /^[ \t]{0,40}from (\.{0,20})(\w[\w.]{0,200})? import (\([^()]*|.*)/gm;

/** The names in `a as b, c`. */
const namesIn = (list: string): string[] =>
  list
    .replace(/#.*/g, '')
    .split(',')
    .flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);

export const imports: ImportLanguage = {
  extensions: ['.py', '.pyi'],
  complete: true,
  createReader({ sources, projects, isSource }) {
    const isPackage = (directory: string) => directory !== '' && isSource(childPath(directory, '__init__.py'));
    const rootOf = memoize((directory: string) => ancestry(directory).find((folder) => !isPackage(folder)) ?? '');
    const homes = projects.all.filter(({ ecosystem }) => ecosystem === 'python').map(({ directory }) => directory);
    const packageRoots = sources
      .filter((path) => baseName(path) === '__init__.py')
      .map(directoryOf)
      .map(rootOf);
    // A folder without `__init__.py` inside a package is a namespace, and no place that imports start from.
    const isOutermost = (root: string) => !ancestry(root).some(isPackage);
    const roots = unique([
      ...['', ...homes].flatMap((home) => [home, childPath(home, 'src')]),
      ...unique(packageRoots).filter(isOutermost),
    ]);

    function moduleIn(root: string, name: string): string | undefined {
      const place = name === '' ? root : childPath(root, name.replaceAll('.', '/'));
      return [childPath(place, '__init__.py'), `${place}.py`, `${place}.pyi`].find(isSource);
    }
    const anywhere = memoize((name: string) => roots.map((root) => moduleIn(root, name)).find(Boolean));

    return (path, text) => {
      const directory = directoryOf(path);
      const absolute = (name: string) => moduleIn(rootOf(directory), name) ?? anywhere(name);
      const fromImports = [...text.matchAll(FROM_IMPORT)].flatMap(([, dots = '', module = '', list = '']) => {
        const start = ancestry(directory)[dots.length - 1];
        const find = (name: string) => (dots === '' ? absolute(name) : moduleIn(start ?? '/', name));
        // Each name is a module of its own, or something in the module that it is taken from.
        const found = namesIn(list).map((name) => find(module ? `${module}.${name}` : name));
        return found.length > 0 && found.every(Boolean) ? found : [...found, find(module)];
      });
      return [...captures(text, IMPORT).flatMap(namesIn).map(absolute), ...fromImports].flatMap((each) => each ?? []);
    };
  },
};
