import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isRecord } from '../collections.js';
import { UsageError } from '../errors.js';
import { ancestry, baseName, childPath } from '../paths.js';
import { readPlainFile, readTextFile } from '../snapshot/text-file.js';
import type { Snapshot } from '../snapshot/types.js';
import { namedPathWithin, pathWithin, realPath, relativePath } from '../system/native-paths.js';
import type { CommitCopy } from './commit-copy.js';
import { parseSource, runSource } from './evaluate.js';
import { besideLinter, refusalOf } from './installed-packs.js';
import { CodeRefused, isCode, isFileSpecifier, isGitPath, leavesRepository, mayRun, type Source } from './trust.js';

/** In the order in which a folder is searched. */
export const CONFIG_FILES = [
  'fluency.config.js',
  'fluency.config.mjs',
  'fluency.config.cjs',
  '.fluencyrc',
  '.fluencyrc.json',
  '.fluencyrc.yaml',
  '.fluencyrc.yml',
  'package.json',
];

const MANIFEST_KEY = /"fluency"\s*:/;

export interface SourceReader {
  /** The nearest configuration at or above the scope. */
  find(scope: string): Source | undefined;
  /** The file that the user named. */
  named(file: string): Source;
  /** A file or a package, as the source `from` names it. Undefined when there is none. */
  resolve(specifier: string, from: Source): Promise<Source | undefined>;
  /** What a data file holds, or what a module exports. */
  load(source: Source): Promise<unknown>;
}

export interface Access {
  trust?: boolean;
  /** Stands for the work tree, where the snapshot is a commit. */
  copy?: CommitCopy;
  /** Whether a path is part of a change, so that its file on disk must not stand in for one that the snapshot lacks. */
  isOfChange?: (path: string) => boolean;
}

export function createSourceReader(snapshot: Snapshot, { trust, copy, isOfChange }: Access): SourceReader {
  const root = snapshot.root ?? process.cwd();
  const inSnapshot = (path: string): Source => ({ file: join(root, path), label: path, path, ofRepository: true });
  const isListed = (path: string) => snapshot.read(path) !== undefined;
  const isInstalled = (file: string) => relativePath(root, file).split('/').includes('node_modules');
  const onDisk = ({ file, path }: Source) => (copy && path !== undefined ? copy.fileOf(path) : file);

  /** Files in memory lie nowhere, so only one of them can name another. */
  function pathOf(file: string, from?: Source): string | undefined {
    if (snapshot.root === undefined) return from?.path === undefined ? undefined : pathWithin(root, file);
    return copy?.pathOf(file) ?? namedPathWithin(root, file);
  }

  /** A file of the repository that git does not list. No link may lead from it to one outside. */
  function unlisted(file: string, label: string, from?: Source): Source {
    const real = realPath(file);
    const path = pathOf(real, from);
    if (path === undefined ? !isInstalled(file) || !isInstalled(real) : isGitPath(path)) {
      throw leavesRepository(label, from);
    }
    return { file: real, label, ofRepository: true };
  }

  function find(scope: string): Source | undefined {
    const candidates = ancestry(scope).flatMap((directory) => CONFIG_FILES.map((name) => childPath(directory, name)));
    const path = candidates.find((candidate) => holdsConfig(snapshot, candidate));
    return path === undefined ? undefined : inSnapshot(path);
  }

  function named(label: string): Source {
    const file = resolve(label);
    const path = pathOf(file);
    if (path === undefined) return { file, label, isNamed: true };
    const source = isListed(path) || isOfChange?.(path) ? inSnapshot(path) : unlisted(file, label);
    return { ...source, label, isNamed: true };
  }

  function fileNamedBy(specifier: string, from: Source): Source {
    const file = resolve(dirname(from.file), specifier);
    const path = pathOf(file, from);
    if (path !== undefined && (isListed(path) || snapshot.root === undefined)) return inSnapshot(path);
    // Code that runs has reach of its own, and names a package by the path that Node.js gave it.
    const isComputed = isCode(from) && isAbsolute(specifier);
    const staysInstalled = from.path === undefined && isInstalled(from.file) && isInstalled(file);
    if (path !== undefined) {
      const isFound = staysInstalled || (isComputed && isInstalled(file));
      return unlisted(copy && !isFound ? copy.fileOf(path) : file, specifier, from);
    }
    const isLinkedPackage = from.path === undefined && pathOf(from.file) === undefined && !isInstalled(from.file);
    if (!from.ofRepository || isComputed || isLinkedPackage) return { file, label: specifier };
    if (staysInstalled) return unlisted(file, specifier, from);
    throw leavesRepository(specifier, from);
  }

  async function packageNamedBy(specifier: string, from: Source): Promise<Source | undefined> {
    const place = from.path ?? (isInstalled(from.file) ? undefined : pathOf(from.file));
    const file = await resolvePackage(specifier, copy && place !== undefined ? copy.fileOf(place) : from.file, copy);
    if (file === undefined) return installedPack(specifier, from);
    const path = pathOf(file, from);
    if (path === undefined) return (await installedPack(specifier, from, file)) ?? outside(file, specifier, from);
    return isListed(path) ? { ...inSnapshot(path), label: specifier } : unlisted(file, specifier, from);
  }

  function outside(file: string, specifier: string, from: Source): Source {
    // A name can lead anywhere, as a URL or through a link, and `npm link` cannot be told from a committed one.
    const source = { file, label: specifier, ofRepository: from.ofRepository };
    if (from.ofRepository && URL.canParse(specifier)) throw leavesRepository(specifier, from);
    if (!from.ofRepository || isInstalled(file) || mayRun(source, snapshot, trust)) return source;
    throw new CodeRefused(source, 'is a package that a link brings from outside the repository');
  }

  /** `found` is what Node.js finds from the file that names it. */
  async function installedPack(specifier: string, from: Source, found?: string): Promise<Source | undefined> {
    const installed = besideLinter(specifier, snapshot);
    const file = installed && (await resolvePackage(specifier, installed.modules));
    if (!installed || !file || (found ?? file) !== file) return undefined;
    const refusal = refusalOf(installed, specifier, file);
    if (refusal === undefined) return { file, label: specifier, pack: installed.name };
    if (found === undefined) throw new UsageError(`${from.label}: ${refusal}`);
    return undefined;
  }

  /** What a pack names is the pack's choice, in which the repository has no part. */
  async function namedByPack(specifier: string, from: Source): Promise<Source | undefined> {
    const isFile = isFileSpecifier(specifier);
    const file = isFile ? resolve(dirname(from.file), specifier) : await resolvePackage(specifier, from.file);
    const other = isFile ? undefined : await installedPack(specifier, from, file);
    return other ?? (file === undefined ? undefined : { file, label: specifier, pack: from.pack });
  }

  async function resolveFrom(specifier: string, from: Source): Promise<Source | undefined> {
    if (from.pack) return namedByPack(specifier, from);
    const source = isFileSpecifier(specifier) ? fileNamedBy(specifier, from) : await packageNamedBy(specifier, from);
    if (source?.pack) return source;
    const ofRepository = source?.ofRepository || from.ofRepository;
    return source && { ...source, ofRepository, isNamed: from.isNamed && isCode(from) };
  }

  function contentOf({ file, path, isNamed, ofRepository }: Source): ReturnType<Snapshot['read']> {
    if (path !== undefined) return snapshot.read(path);
    // The user may name a pipe.
    return isNamed && !ofRepository ? readTextFile(file) : readPlainFile(file);
  }

  async function load(source: Source): Promise<unknown> {
    const content = contentOf(source);
    if (typeof content !== 'string') {
      const withheld = copy?.withheldIn(source.file);
      throw new UsageError(`${source.label}: ${withheld ?? content?.problem ?? 'It does not exist.'}`);
    }
    if (isCode(source)) {
      if (!mayRun(source, snapshot, trust)) throw new CodeRefused(source);
      return runSource({ ...source, file: onDisk(source) }, source.ofRepository ? copy : undefined);
    }
    const value = await parseSource(source, content);
    return source.file.endsWith(`${sep}package.json`) && isRecord(value) ? value.fluency : value;
  }

  return { find, named, resolve: resolveFrom, load };
}

function holdsConfig(snapshot: Snapshot, path: string): boolean {
  if (!snapshot.entries.has(path)) return false;
  if (baseName(path) !== 'package.json') return true;
  const text = snapshot.read(path);
  if (typeof text !== 'string' || !MANIFEST_KEY.test(text)) return false;
  try {
    return Object.hasOwn(JSON.parse(text), 'fluency');
  } catch {
    // It seems to hold the configuration, so loading it must report the syntax error.
    return true;
  }
}

async function resolvePackage(specifier: string, from: string, copy?: CommitCopy): Promise<string | undefined> {
  const { moduleResolve } = await import('import-meta-resolve');
  try {
    return fileURLToPath(moduleResolve(specifier, pathToFileURL(from), new Set(['node', 'import', 'require'])));
  } catch (error) {
    const withheld = copy?.withheldIn(String(error));
    if (withheld) throw new UsageError(withheld);
    return undefined;
  }
}
