// Packs that the user installed with the linter, and so trusts as much as the linter.
import { lstatSync, readlinkSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { isRecord, unique } from '../collections.js';
import { readPlainFile } from '../snapshot/text-file.js';
import type { Snapshot } from '../snapshot/types.js';
import { isFolder, pathWithin, realPath } from '../system/native-paths.js';
import { jsonIn } from '../text.js';
import { isCode, linterFolder, runsInstalledCopy } from './trust.js';

export const PACK_KEYWORD = 'fluency-lint-pack';

const MODULES = 'node_modules';
const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*(?=\/|$)/;

export interface InstalledPackage {
  name: string;
  /** The `node_modules` that it was found in. */
  modules: string;
  /** Its real path. */
  folder: string;
  isPack: boolean;
  hasExports: boolean;
}

function modulesAround(path: string): string[] {
  const parent = dirname(path);
  if (parent === path) return [];
  return [...(basename(parent) === MODULES ? [parent] : []), ...modulesAround(parent)];
}

/** A package manager may link the linter into place, and then only the started command tells where that is. */
function startedAs(): string[] {
  const [, script = ''] = process.argv;
  if (pathWithin(linterFolder(), realPath(script)) === undefined) return [];
  if (!lstatSync(script, { throwIfNoEntry: false })?.isSymbolicLink()) return [script];
  return [script, resolve(realPath(dirname(script)), readlinkSync(script))];
}

const nodePath = (): string[] => process.env.NODE_PATH?.split(delimiter) ?? [];

/** Where to look, nearest first. No folder that the scanned repository fills is among them. */
export function packFolders(snapshot?: Snapshot): string[] {
  const isOutside = (folder: string) =>
    snapshot?.root === undefined || pathWithin(snapshot.root, realPath(folder)) === undefined;
  // CI often keeps the cache of npx or pre-commit inside the checkout.
  const own = modulesAround(linterFolder()).filter(
    (folder) => !snapshot || isOutside(folder) || !runsInstalledCopy(snapshot),
  );
  const named = nodePath().filter((folder) => isAbsolute(folder) && basename(folder) === MODULES);
  return unique([...own, ...[...startedAs().flatMap(modulesAround), ...named].filter(isOutside)]);
}

/** This process, and those that it starts, look in these folders too. */
export function addPackFolders(folders: readonly string[]): void {
  process.env.NODE_PATH = unique([...folders, ...nodePath()]).join(delimiter);
}

/** The package that a specifier starts with, where it is installed beside the linter. */
export function besideLinter(specifier: string, snapshot: Snapshot): InstalledPackage | undefined {
  const [name] = PACKAGE_NAME.exec(specifier) ?? [];
  const modules = name && packFolders(snapshot).find((folder) => isFolder(join(folder, name)));
  if (!name || !modules) return undefined;
  const folder = realPath(join(modules, name));
  const isIn = (parent: string | undefined) => parent !== undefined && pathWithin(parent, folder) !== undefined;
  // A link into the scanned repository leads to its code.
  if (isIn(snapshot.root) && !isIn(realPath(modules))) return undefined;
  const text = readPlainFile(join(folder, 'package.json'));
  const manifest = typeof text === 'string' ? jsonIn(text) : undefined;
  const { keywords, exports } = isRecord(manifest) ? manifest : {};
  const isPack = Array.isArray(keywords) && keywords.includes(PACK_KEYWORD);
  return { name, modules, folder, isPack, hasExports: exports !== undefined && exports !== null };
}

/** Why the real `file` that a specifier led to is not to be had from this package. */
export function refusalOf(installed: InstalledPackage, specifier: string, file: string): string | undefined {
  const { name, folder, isPack, hasExports } = installed;
  if (!isPack) {
    return `"${name}" is installed beside the linter, but its package.json lacks the keyword "${PACK_KEYWORD}".`;
  }
  const path = pathWithin(folder, file);
  if (path === undefined || path.split('/').includes(MODULES)) return `"${specifier}" leads out of the pack "${name}".`;
  // A package may hold scripts that were never meant to be loaded.
  const isOffered = hasExports || specifier === name || !isCode({ file, label: specifier });
  return isOffered ? undefined : `"${specifier}" is code that the pack does not list under "exports".`;
}
