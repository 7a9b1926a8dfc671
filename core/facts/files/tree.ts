import ignore from 'ignore';
import type { Knowledge } from '../../catalog/knowledge.js';
import { groupBy, memoize, memoizeWeakly, once } from '../../collections.js';
import { ancestry, baseName, childPath, directoryOf } from '../../paths.js';
import type { Snapshot } from '../../snapshot/types.js';
import type { FileTree, Role } from '../../syntax/files.js';
import { createRoleFinder, isOwnRole } from './roles.js';

const byLowerCase = memoizeWeakly((names: readonly string[]) => groupBy(names, (name) => name.toLowerCase()));

export function createFileTree(snapshot: Snapshot, knowledge: Knowledge): FileTree {
  const all: string[] = [];
  const submodules: string[] = [];
  snapshot.entries.forEach(({ kind }, path) => {
    (kind === 'submodule' ? submodules : all).push(path);
  });

  const directories = once(() => indexDirectories(all, submodules));
  const byName = once(() => groupBy(all, (path) => baseName(path).toLowerCase()));
  const roleOfDirectory = createRoleFinder(
    { under, children: (directory) => directories().get(directory) ?? [] },
    knowledge,
  );
  const roles = once(() => rolesOf(all, roleOfDirectory));
  const having = (holds: (role: Role) => boolean) => all.filter((_, index) => holds(roles()[index] ?? 'project'));
  const own = once(() => having(isOwnRole));
  const entryAt = (path: string) => snapshot.entries.get(snapshot.resolve(path) ?? '');
  const isFile = (path: string) => entryAt(path)?.kind === 'file';
  const namesIn = (directory: string) => directories().get(snapshot.resolve(directory) ?? '/');
  const isDirectory = (path: string) => namesIn(path) !== undefined;
  const roleOf = (path: string) => roleOfDirectory(directories().has(path) ? path : directoryOf(path));

  function under(directory: string): readonly string[] {
    if (directory === '') return all;
    const real = snapshot.resolve(directory);
    if (!real) return [];
    // "0" is the character after "/".
    const found = all.slice(firstAtOrAfter(all, `${real}/`), firstAtOrAfter(all, `${real}0`));
    return real === directory ? found : found.map((path) => directory + path.slice(real.length));
  }

  function findIgnoringCase(path: string): string | undefined {
    let found = '';
    for (const segment of path.split('/')) {
      const alike = byLowerCase(namesIn(found) ?? []).get(segment.toLowerCase());
      const name = alike?.includes(segment) ? segment : alike?.[0];
      if (name === undefined) return undefined;
      found = childPath(found, name);
    }
    return found;
  }

  return {
    all,
    get own() {
      return own();
    },
    submodules,
    isFile,
    isDirectory,
    exists: (path) => isFile(path) || isDirectory(path),
    isExecutable(path) {
      const entry = entryAt(path);
      return (
        entry?.kind === 'file' && (entry.executable || snapshot.runsOnDisk?.(snapshot.resolve(path) ?? path)) === true
      );
    },
    isSymlink: (path) => snapshot.entries.get(path)?.kind === 'symlink',
    resolve: snapshot.resolve,
    children: (directory) => namesIn(directory) ?? [],
    under,
    named: (...names) => names.flatMap((name) => byName().get(name.toLowerCase()) ?? []).sort(),
    hasName: (name) => byName().has(name.toLowerCase()),
    findIgnoringCase,
    roleOf,
    inRole: memoize((wanted: Role) => having((role) => role === wanted)),
    isOwn: (path) => isOwnRole(roleOf(path)),
    isIgnored: memoize(createIgnoreTest(snapshot)),
    isOutOfSight: (path) =>
      entryAt(path)?.sparse === true || submodules.some((submodule) => path.startsWith(`${submodule}/`)),
  };
}

/** Neighbours in path order mostly share their folder, which spares looking each one up. */
function rolesOf(paths: readonly string[], roleOfDirectory: (directory: string) => Role): Role[] {
  let last = { directory: '', role: roleOfDirectory('') };
  return paths.map((path) => {
    const directory = directoryOf(path);
    if (directory !== last.directory) last = { directory, role: roleOfDirectory(directory) };
    return last.role;
  });
}

function indexDirectories(files: readonly string[], submodules: readonly string[]): Map<string, string[]> {
  const directories = new Map<string, string[]>([['', []]]);
  function add(path: string): void {
    const parent = directoryOf(path);
    if (!directories.has(parent)) {
      directories.set(parent, []);
      add(parent);
    }
    directories.get(parent)?.push(baseName(path));
  }
  for (const path of [...files, ...submodules]) add(path);
  for (const path of submodules) directories.set(path, []);
  return directories;
}

function firstAtOrAfter(sorted: readonly string[], bound: string): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? '') < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

function createIgnoreTest(snapshot: Snapshot): (path: string) => boolean {
  const patternsIn = memoize((directory: string) => {
    const text = snapshot.read(childPath(directory, '.gitignore'));
    return typeof text === 'string' ? ignore({ allowRelativePaths: true }).add(text) : undefined;
  });
  return (path) => {
    if (path === '') return false;
    for (const directory of ancestry(directoryOf(path))) {
      const relative = directory ? path.slice(directory.length + 1) : path;
      const verdicts = [relative, `${relative}/`].map((form) => patternsIn(directory)?.test(form));
      if (verdicts.some((verdict) => verdict?.ignored)) return true;
      if (verdicts.some((verdict) => verdict?.unignored)) return false;
    }
    return false;
  };
}
