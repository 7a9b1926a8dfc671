// The packages of a JavaScript workspace.
import picomatch from 'picomatch';
import { groupBy, memoizeWeakly } from '../../collections.js';
import { ancestry, childPath, directoryOf, isWithin, joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { cached, fileAbove, fileIn } from './support.js';
import type { Task } from './types.js';

export interface Package {
  directory: string;
  name?: string;
  manifest: DataNode;
  scripts: ReadonlyMap<string, { task: Task; node: DataNode }>;
}

const LOCKFILES = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
]);

export function managerOf(files: Files, directory: string): string {
  for (const folder of ancestry(directory)) {
    const declared = files.json(childPath(folder, 'package.json')).get('packageManager').string()?.split('@')[0];
    const locked = [...LOCKFILES].find(([name]) => files.isFile(childPath(folder, name)))?.[1];
    const manager = [...LOCKFILES.values()].find((known) => known === declared) ?? locked;
    if (manager) return manager;
  }
  return 'npm';
}

export const packageAt = cached((files, path): Package => {
  const manifest = files.json(path);
  const directory = directoryOf(path);
  const manager = managerOf(files, directory);
  const scripts = new Map<string, { task: Task; node: DataNode }>();
  for (const [name, node] of manifest.get('scripts').entries()) {
    if (typeof node.value !== 'string' || name.startsWith('//')) continue;
    const command = quoteWords([manager, 'run', name]);
    const description = manifest.get('scripts-info', name).string();
    scripts.set(name, {
      node,
      task: { runner: 'npm', name, command, directory, location: node.location, description },
    });
  }
  return { directory, name: manifest.get('name').string(), manifest, scripts };
});

export function packageAbove(files: Files, directory: string): Package | undefined {
  const path = fileAbove(files, directory, ['package.json']);
  return path === undefined ? undefined : packageAt(files, path);
}

function workspaceGlobs(files: Files, directory: string): string[] {
  const declared = files.json(childPath(directory, 'package.json')).get('workspaces');
  const lerna = fileIn(files, directory, ['lerna.json']);
  return [
    ...declared.strings(),
    ...declared.get('packages').strings(),
    ...files.yaml(childPath(directory, 'pnpm-workspace.yaml')).get('packages').strings(),
    ...(lerna ? files.json(lerna).get('packages').strings() : []),
  ];
}

export interface Workspace {
  directory: string;
  /** Without the root package. */
  members: readonly Package[];
}

const workspaceAt = cached((files, directory): Workspace | undefined => {
  const globs = workspaceGlobs(files, directory).map((glob) => glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''));
  const included = globs.filter((glob) => glob !== '' && !glob.startsWith('!'));
  if (included.length === 0) return undefined;
  const ignore = globs.filter((glob) => glob.length > 1 && glob.startsWith('!')).map((glob) => glob.slice(1));
  const isMember = picomatch(included, { ignore, noextglob: true });
  const members = files.named('package.json').filter((path) => {
    const folder = directoryOf(path);
    if (folder === directory || !isWithin(folder, directory) || path.includes('node_modules/')) return false;
    return isMember(directory ? folder.slice(directory.length + 1) : folder);
  });
  return { directory, members: members.map((path) => packageAt(files, path)) };
});

/** The workspace around a folder. Without one, the packages below the folder. */
export function workspaceAbove(files: Files, directory: string): Workspace {
  for (const folder of ancestry(directory)) {
    const workspace = workspaceAt(files, folder);
    if (workspace) return workspace;
  }
  const below = files.named('package.json').filter((path) => isWithin(path, directory) && files.isOwn(path));
  const members = below.filter((path) => directoryOf(path) !== directory).map((path) => packageAt(files, path));
  return { directory, members };
}

function fitsFilter(member: Package, filter: string, from: string): boolean {
  // What changed since a commit may be any package.
  const selector = filter.replace(/^\.\.\.\^?|\^?\.\.\.$|\[[^[\]]*\]|[{}]/g, '');
  if (selector === '' || selector.includes('$')) return true;
  const name = member.name ?? '';
  if (fitsWildcard(name, selector) || fitsWildcard(name.slice(name.indexOf('/') + 1), selector)) return true;
  const path = joinPath(from, selector);
  return path !== undefined && (fitsWildcard(member.directory, path) || directoryOf(member.directory) === path);
}

const byName = memoizeWeakly((members: readonly Package[]) => groupBy(members, (member) => member.name));

/** The packages that filters pick by name or by folder. With no filter, all of them. */
export function selectPackages(members: readonly Package[], filters: readonly string[], from: string): Package[] {
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  const unwanted = filters.filter((filter) => filter.startsWith('!')).map((filter) => filter.slice(1));
  const named = wanted.length === 1 ? byName(members).get(wanted[0]) : undefined;
  return (named ?? members).filter(
    (member) =>
      (wanted.length === 0 || wanted.some((filter) => fitsFilter(member, filter, from))) &&
      !unwanted.some((filter) => fitsFilter(member, filter, from)),
  );
}
