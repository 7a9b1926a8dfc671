// Gives the copy of a commit the packages that are installed in the work tree.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRecord, memoize, unique } from '../collections.js';
import { baseName, directoryOf, joinPath } from '../paths.js';
import { linkUnlessTaken } from '../snapshot/extract.js';
import { readPlainFile } from '../snapshot/text-file.js';
import type { Snapshot } from '../snapshot/types.js';
import { isFolder, pathWithin, realPath } from '../system/native-paths.js';
import { jsonIn } from '../text.js';
import { linterFolder } from './trust.js';

/** Whether the installed package of this name may differ from the commit's. */
export type PackageFilter = (name: string) => boolean;

interface Installed {
  name: string;
  /** Its real path. */
  folder: string;
}

const MODULES = 'node_modules';
const LINTER = 'fluency-lint';
const NEEDED = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** Gives the reason for each package that was kept out, by its place in the copy at `top`. */
export function linkPackages(commit: Snapshot, top: string, isChanged?: PackageFilter): Map<string, string> {
  const { root = '' } = commit;
  const withheld = new Map<string, string>();
  const dependenciesOf = memoize(installedDependencies);

  /** Its path, when it is a folder of the repository itself. */
  function workspaceOf({ folder }: Installed): string | undefined {
    const path = pathWithin(root, folder);
    return path?.split('/').includes(MODULES) ? undefined : path;
  }

  /** An installed package loads its own dependencies from the work tree, so each of them counts. */
  function changedPartOf(start: Installed): string | undefined {
    if (!isChanged) return undefined;
    if (workspaceOf(start) !== undefined) return isChanged(start.name) ? start.name : undefined;
    const reached = new Map([[start.folder, start]]);
    for (const part of reached.values()) {
      if (part.folder === linterFolder()) continue;
      if (isChanged(part.name) || workspaceOf(part) !== undefined) return part.name;
      for (const dependency of dependenciesOf(part.folder)) reached.set(dependency.folder, dependency);
    }
    return undefined;
  }

  function link(installed: Installed, place: string): void {
    if (existsSync(place)) return;
    const changed = changedPartOf(installed);
    if (changed === undefined) {
      const workspace = workspaceOf(installed);
      linkUnlessTaken(workspace === undefined ? installed.folder : join(top, workspace), place);
      return;
    }
    // With no package here, Node.js would look on upwards.
    mkdirSync(place, { recursive: true });
    writeFileSync(join(place, 'package.json'), '{ "exports": {} }');
    const part = changed === installed.name ? '' : `, which "${installed.name}" needs,`;
    const remedy = 'Check out the base, install its packages, and name the change with --head.';
    withheld.set(place, `The package "${changed}"${part} is not installed as the base has it. ${remedy}`);
  }

  const manifests = [...commit.entries.keys()].filter((path) => baseName(path) === 'package.json');
  const projects = unique(['', ...manifests.map(directoryOf)]).filter((path) => joinPath('', path) === path);
  linkUnlessTaken(linterFolder(), join(top, MODULES, LINTER));
  for (const project of projects.filter((path) => isFolder(join(root, path, MODULES)))) {
    const modules = join(top, project, MODULES);
    // A committed link may lead out of the copy, once packages are linked into it.
    if (pathWithin(top, realPath(existsSync(modules) ? modules : dirname(modules))) === undefined) continue;
    linkUnlessTaken(linterFolder(), join(modules, LINTER));
    for (const [name, path] of localDependencies(top, project)) linkUnlessTaken(join(top, path), join(modules, name));
    for (const installed of packagesIn(join(root, project, MODULES))) link(installed, join(modules, installed.name));
  }
  const above = modulesFrom(dirname(root)).find(isFolder);
  if (above) linkUnlessTaken(above, join(dirname(top), MODULES));
  return withheld;
}

function packagesIn(modules: string): Installed[] {
  const foldersIn = (path: string) => readdirSync(path).filter((name) => isFolder(join(path, name)));
  const inScope = (scope: string) => foldersIn(join(modules, scope)).map((name) => `${scope}/${name}`);
  return foldersIn(modules)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => (name.startsWith('@') ? inScope(name) : name))
    .map((name) => ({ name, folder: realPath(join(modules, name)) }));
}

function modulesFrom(folder: string): string[] {
  return [join(folder, MODULES), ...(dirname(folder) === folder ? [] : modulesFrom(dirname(folder)))];
}

function declaredIn(folder: string, fields: readonly string[]): [name: string, version: unknown][] {
  const text = readPlainFile(join(folder, 'package.json'));
  const manifest = typeof text === 'string' ? jsonIn(text) : undefined;
  return fields
    .map((field) => (isRecord(manifest) ? manifest[field] : undefined))
    .flatMap((versions) => (isRecord(versions) ? Object.entries(versions) : []))
    .filter(([name]) => /^(?:@[\w.-]+\/)?\w[\w.-]*$/.test(name));
}

function installedDependencies(folder: string): Installed[] {
  const searched = modulesFrom(folder);
  return declaredIn(folder, NEEDED).flatMap(([name]) => {
    const found = searched.map((modules) => join(modules, name)).find(existsSync);
    return found === undefined ? [] : { name, folder: realPath(found) };
  });
}

/** Some package managers install a `file:` folder by copying it, and what they copied is the work tree's. */
function localDependencies(top: string, project: string): [name: string, path: string][] {
  return declaredIn(join(top, project), ['devDependencies', ...NEEDED]).flatMap(([name, version]) => {
    const named = /^file:(.+)/.exec(String(version))?.[1];
    const path = named === undefined ? undefined : joinPath(project, named);
    return path !== undefined && isFolder(join(top, path)) ? [[name, path]] : [];
  });
}
