import { isBelowPackageRoot } from '../../catalog/conventions/paths.js';
import { groupBy, memoize, memoizeWeakly, once, unique } from '../../collections.js';
import { ancestry, baseName, directoryOf, isWithin, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { fitsWildcard } from '../../syntax/wildcard.js';

/** What a loosely written path was matched with. Without a target, several files or folders fit. */
export interface Match {
  target?: string;
  /** Only its last segments are the ones that were written. */
  byEnding?: boolean;
}

const foldersAmong = memoizeWeakly((all: readonly string[]) =>
  memoizeWeakly((submodules: readonly string[]) =>
    groupBy(new Set(unique([...all.map(directoryOf), ...submodules]).flatMap(ancestry)), baseName),
  ),
);

const startOf = (name: string): string => name.split(/[. ]/, 1)[0] ?? '';
const byStart = memoizeWeakly((names: readonly string[]) => groupBy(names, startOf));

/** Looks up paths as people write them: from one of several folders, or by their last segments alone. */
export function createLocator(files: Files) {
  const foldersByName = once(() => foldersAmong(files.all)(files.submodules));

  /** Every place that it would have from these folders. A leading slash stands for the root. */
  function placesOf(path: string, bases: readonly string[]): string[] {
    const places = path.startsWith('/') ? [joinPath('', path.slice(1))] : bases.map((base) => joinPath(base, path));
    return unique(places.filter((place) => place !== undefined));
  }

  function exact(path: string, bases: readonly string[]): string | undefined {
    // Most code spans name no file at all, and the name alone tells so.
    const name = baseName(path.replace(/\/$/, ''));
    const mayExist = name.startsWith('.') || foldersByName().has(name) || files.hasName(name);
    return mayExist ? placesOf(path, bases).find(files.exists) : undefined;
  }

  const endingIn = memoize((path: string): string[] => {
    const tail = joinPath('', path.replace(/^(?:\.{0,2}\/)+/, ''));
    if (!tail) return [];
    const name = baseName(tail);
    const named = [...files.named(name), ...(foldersByName().get(name) ?? [])];
    return named.filter((candidate) => `/${candidate}`.endsWith(`/${tail}`));
  });

  /** Prefers what lies below the nearest of the folders. */
  function bySuffix(path: string, bases: readonly string[]): Match | undefined {
    const all = endingIn(path);
    if (all.length === 0) return undefined;
    const own = all.filter(files.isOwn);
    const deepestFirst = [...bases].sort((a, b) => b.length - a.length);
    const home = deepestFirst.find((base) => own.some((candidate) => isWithin(candidate, base))) ?? '';
    const [target, ...others] = own.filter((candidate) => isWithin(candidate, home));
    return others.length === 0 ? { target } : {};
  }

  /** Like `bySuffix`, and only below these folders. */
  function below(path: string, bases: readonly string[]): Match | undefined {
    const isBelow = (candidate: string) => bases.some((base) => isWithin(candidate, base));
    return endingIn(path).some(isBelow) ? bySuffix(path, bases) : undefined;
  }

  /** Reads it as a module, whose extension is left out or compiled away, or as a symbol inside one. */
  function asModule(path: string, bases: readonly string[]): string | undefined {
    const stem = path.replace(/\.[cm]?jsx?$|\.[A-Z]\w*(?:\(\))?$|\.\w+\(\)$/, '');
    if (!stem.includes('/') || stem.endsWith('/')) return undefined;
    const folders = [...placesOf(directoryOf(stem), bases), ...endingIn(directoryOf(stem))];
    const wanted = baseName(stem);
    const isModule = (name: string) =>
      name === wanted || name.startsWith(`${wanted}.`) || name.startsWith(`${wanted} `);
    for (const folder of folders) {
      const name = byStart(files.children(folder)).get(startOf(wanted))?.find(isModule);
      if (name !== undefined) return joinPath(folder, name);
    }
    return undefined;
  }

  /** Whether the writer left out folders in the middle, or a folder's namespace, as is usual for package paths. */
  function isAbridged(path: string): boolean {
    const [first = '', ...rest] = path.split('/').filter((segment) => segment !== '' && segment !== '.');
    const isInPackage = (other: string) => isWithin(other, first) && isBelowPackageRoot(other);
    // As `Billing/Tax.cs` for `Shop.Billing/Tax.cs`.
    const isInDottedFolder = (other: string) => other.endsWith(`.${[first, ...rest].join('/')}`);
    return rest.length > 0 && endingIn(rest.join('/')).some((other) => isInPackage(other) || isInDottedFolder(other));
  }

  /** The first file that fits a glob with a star in its name. The glob starts from the root. */
  function firstFitting(glob: string): string | undefined {
    const folder = directoryOf(glob).replace(/\/\*\*$/, '');
    const fits = (path: string) => fitsWildcard(baseName(path), baseName(glob));
    // Writers leave out `**`, so any depth will do.
    return files.under(folder).find(fits);
  }

  return { firstFitting, placesOf, exact, endingIn, bySuffix, below, asModule, isAbridged };
}

export type Locator = ReturnType<typeof createLocator>;
