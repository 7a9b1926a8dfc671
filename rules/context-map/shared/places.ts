import {
  ancestry,
  baseName,
  defineAnalysis,
  directoryOf,
  groupBy,
  joinPath,
  memoize,
  modulePathsOf,
  once,
} from '../../../core/unstable.js';

/** Finds the files and folders that guidance names, in the loose ways that people write them. */
export interface Places {
  /** `bases` are the folders that the name may be relative to, nearest first. A glob gives its fixed folder. */
  find(name: string, bases: readonly string[]): string | undefined;
  /** The folder that a type heads, as `AuthModule` does from `auth/auth.module.ts`. */
  namedFor(type: string): string | undefined;
  /** How many source files a file or folder holds. */
  sourceIn(path: string): number;
}

const PATH_SHAPE = /^[\p{L}\p{N}_.@:/*<>{}[\]$+-]{1,200}$/u;
const WILDCARD = /[*<{$]/;
const DOTTED_MODULE = /^\w+(?:(?:\.|::|:)[\w-]+)+$/;
const TYPE_NAME = /^[A-Z][a-z\d]{1,40}[A-Z]\w{1,80}$/;
/** More namesakes than this, and a short name tells nothing. */
const MOST_NAMESAKES = 50;

/** Ask it of the whole repository, so that every scope and agent shares it. */
export const placesOf = defineAnalysis('places', ({ files, projects }): Places => {
  const counts = once(() => countSource(projects.sourceFiles));
  const byName = once(() => groupBy(counts().keys(), baseName));
  const byProjectName = once(() => groupBy(projects.main, (project) => project.name));

  /** Maps often leave out the folders above a module. */
  const endingWith = memoize((name: string): string | undefined => {
    const namesakes = byName().get(baseName(name)) ?? [];
    if (namesakes.length > MOST_NAMESAKES) return undefined;
    const matching = namesakes.filter((path) => `/${path}`.endsWith(`/${name}`));
    const depths = matching.map((path) => path.split('/').length);
    const least = Math.min(...depths);
    const shallowest = matching.filter((_, index) => depths[index] === least);
    return shallowest.length === 1 ? shallowest[0] : undefined;
  });

  function findExactly(name: string, bases: readonly string[]): string | undefined {
    for (const base of bases) {
      const path = joinPath(base, name);
      if (path && files.exists(path)) return path;
    }
    return undefined;
  }

  function find(name: string, bases: readonly string[]): string | undefined {
    // With a space it is far more often a command, so it must be exact.
    if (name.includes(' ')) return findExactly(name, bases);
    if (!PATH_SHAPE.test(name) || name.includes('//')) return undefined;
    const fixed = fixedPartOf(name);
    const path = fixed && (findExactly(fixed, bases) ?? endingWith(fixed));
    if (path) return path;
    const project = byProjectName().get(name)?.[0].directory;
    if (project) return project;
    const module = name.replace(/^:/, '');
    if (module === name && !DOTTED_MODULE.test(name)) return undefined;
    const spelled = module.replace(/::|[.:]/g, '/');
    return findExactly(spelled, bases) ?? modulePathsOf(spelled).map(endingWith).find(Boolean);
  }

  const byLetters = once(() => groupBy(projects.sourceFiles, lettersOf));
  function namedFor(type: string): string | undefined {
    const found = TYPE_NAME.test(type) ? byLetters().get(type.toLowerCase()) : undefined;
    const folder = found?.length === 1 ? directoryOf(found[0]) : '';
    return folder !== '' && type.toLowerCase().startsWith(lettersOf(folder)) ? folder : undefined;
  }

  return { find, namedFor, sourceIn: (path) => counts().get(path) ?? 0 };
});

const lettersOf = (path: string): string =>
  baseName(path)
    .replace(/\.\w+$|[._-]/g, '')
    .toLowerCase();

function fixedPartOf(name: string): string {
  const segments = name.split('/').filter((segment) => segment !== '' && segment !== '.' && segment !== '...');
  const wild = segments.findIndex((segment) => WILDCARD.test(segment));
  return (wild === -1 ? segments : segments.slice(0, wild)).join('/');
}

function countSource(sourceFiles: readonly string[]): Map<string, number> {
  const counts = new Map(sourceFiles.map((path) => [path, 1]));
  for (const [directory, held] of groupBy(sourceFiles, directoryOf)) {
    for (const above of ancestry(directory)) counts.set(above, (counts.get(above) ?? 0) + held.length);
  }
  return counts;
}
