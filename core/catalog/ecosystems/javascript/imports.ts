import { isRecord, memoize } from '../../../collections.js';
import { baseName, childPath, directoryOf, joinPath } from '../../../paths.js';
import type { ImportContext, ImportLanguage } from '../types.js';
import { createAliasFinder, substitute } from './tsconfig.js';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.vue', '.svelte', '.astro'];
const ENDING = /(?:\.d)?\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
const SPECIFIER = /\b(?:from ?|import ?\(?|require ?\()['"]([^'"\n]{1,300})['"]/g;
const BUILD_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out)\/(?:(?:esm|cjs|src|types)\/)?/;
const COMMENT_LINE = /^\s*(?:\/\/|\/?\*)/;
const LOOK_BEHIND = 200;

function specifiersIn(text: string): string[] {
  return [...text.matchAll(SPECIFIER)].flatMap(({ 1: specifier = '', index }) => {
    const before = text.slice(Math.max(0, index - LOOK_BEHIND), index);
    return COMMENT_LINE.test(before.slice(before.lastIndexOf('\n') + 1)) ? [] : specifier;
  });
}

/** Each file under its path without an extension, and each index under its folder, unless a file has that name. */
function filesByStem(sources: readonly string[]): Map<string, string> {
  const isDeclaration = (path: string) => path.endsWith('.d.ts');
  const stems = [...sources.filter(isDeclaration), ...sources.filter((path) => !isDeclaration(path))].map(
    (path) => [path.replace(ENDING, ''), path] as const,
  );
  const indexes = stems.filter(([stem]) => baseName(stem) === 'index');
  return new Map([...indexes.map(([stem, path]) => [directoryOf(stem), path] as const), ...stems]);
}

/** The paths in a value of `exports` or `imports`, under any condition. */
function targetsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return isRecord(value) || Array.isArray(value) ? Object.values(value).flatMap(targetsIn) : [];
}

const mapped = (map: unknown, key: string): string[] =>
  Object.entries(isRecord(map) ? map : {}).flatMap(([pattern, value]) => substitute(pattern, targetsIn(value), key));

/** Where a specifier may lead in a package of the workspace. Built files stand for their sources. */
function createPackageFinder({ files, projects }: ImportContext): (directory: string, specifier: string) => string[] {
  const packages = projects.all.filter(({ ecosystem }) => ecosystem === 'javascript');
  const folderOf = new Map(packages.map(({ name, directory }) => [name, directory]));
  const manifestIn = (folder: string) => files.json(childPath(folder, 'package.json'));
  const placesIn = (folder: string, targets: readonly string[]) =>
    targets
      .flatMap((target) => [target, target.replace(BUILD_FOLDER, 'src/')])
      .flatMap((target) => joinPath(folder, target) ?? []);

  const inPackage = memoize((specifier: string) => {
    const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
    const folder = folderOf.get(name);
    if (folder === undefined) return [];
    const manifest = manifestIn(folder);
    const subpath = `.${specifier.slice(name.length)}`;
    const exported = mapped(manifest.get('exports').value, subpath);
    if (subpath !== '.') return placesIn(folder, [...exported, subpath, `src/${subpath}`]);
    const entries = ['exports', 'source', 'module', 'main'].flatMap((key) => targetsIn(manifest.get(key).value));
    return placesIn(folder, [...exported, ...entries, 'src/index', 'index']);
  });

  return (directory, specifier) => {
    if (!specifier.startsWith('#')) return inPackage(specifier);
    const folder = projects.owning(childPath(directory, 'index.js'))?.directory ?? '';
    return placesIn(folder, mapped(manifestIn(folder).get('imports').value, specifier));
  };
}

export const imports: ImportLanguage = {
  extensions: EXTENSIONS,
  complete: true,
  createReader(context) {
    const aliased = createAliasFinder(context.files);
    const packaged = createPackageFinder(context);
    const byStem = filesByStem(context.sources);
    // TypeScript sources are imported under the name of their output.
    const fileAt = (place: string) => (context.isSource(place) ? place : byStem.get(place.replace(ENDING, '')));

    function resolve(directory: string, specifier: string): string | undefined {
      const places = specifier.startsWith('.')
        ? [joinPath(directory, specifier)]
        : [...aliased(directory, specifier), ...packaged(directory, specifier)];
      return places.map((place) => (place === undefined ? undefined : fileAt(place))).find(Boolean);
    }
    const resolverIn = memoize((directory: string) => memoize((specifier: string) => resolve(directory, specifier)));

    return (path, text) => specifiersIn(text).flatMap((specifier) => resolverIn(directoryOf(path))(specifier) ?? []);
  },
};
