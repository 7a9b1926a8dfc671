import { dirname, extname, isAbsolute, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isRecord } from '../collections.js';
import { messageOf, UsageError } from '../errors.js';
import { ancestry, baseName, childPath } from '../paths.js';
import type { Snapshot } from '../snapshot/types.js';
import { relativePath } from '../system/native-paths.js';
import { readTextFile } from '../system/text-file.js';
import { importModule } from './import-module.js';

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

const CODE_EXTENSIONS = ['.js', '.mjs', '.cjs'];
const MANIFEST_KEY = /"fluency"\s*:/;

/** A configuration or a pack, not yet read. */
export interface Source {
  /** Its absolute path. */
  file: string;
  /** How messages name it. It holds no path of this machine unless the user typed one. */
  label: string;
  /** Its path in the snapshot, when it is read from there and not from the disk. */
  path?: string;
}

/** Thrown where code is named and none may run. */
export class CodeRefused extends UsageError {
  constructor(label: string) {
    super(`${label} is code, and no code of this repository is run here.`);
  }
}

export interface SourceReader {
  /** The nearest configuration at or above the scope. */
  find(scope: string): Source | undefined;
  /** A file or a package, as the source `from` names it. Undefined when there is none. */
  resolve(specifier: string, from: Source): Promise<Source | undefined>;
  /** What a data file holds, or what a module exports. */
  load(source: Source): Promise<unknown>;
}

export const isCode = ({ file }: Source): boolean => CODE_EXTENSIONS.includes(extname(file));

export const isFileSpecifier = (specifier: string): boolean => /^\.\.?[/\\]/.test(specifier) || isAbsolute(specifier);

export function createSourceReader(snapshot: Snapshot, mayRunCode: boolean): SourceReader {
  const root = snapshot.root ?? process.cwd();
  const inSnapshot = (path: string): Source => ({ file: join(root, path), label: path, path });

  function holdsConfig(path: string): boolean {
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

  function find(scope: string): Source | undefined {
    const candidates = ancestry(scope).flatMap((directory) => CONFIG_FILES.map((name) => childPath(directory, name)));
    const path = candidates.find(holdsConfig);
    return path === undefined ? undefined : inSnapshot(path);
  }

  async function resolveFrom(specifier: string, from: Source): Promise<Source | undefined> {
    if (!isFileSpecifier(specifier)) {
      const file = await resolvePackage(specifier, from.file);
      return file === undefined ? undefined : { file, label: specifier };
    }
    const file = resolve(dirname(from.file), specifier);
    const path = relativePath(root, file);
    return from.path !== undefined && snapshot.entries.has(path) ? inSnapshot(path) : { file, label: specifier };
  }

  async function load(source: Source): Promise<unknown> {
    if (isCode(source) && !mayRunCode) throw new CodeRefused(source.label);
    const content = source.path === undefined ? readTextFile(source.file) : snapshot.read(source.path);
    if (typeof content !== 'string')
      throw new UsageError(`${source.label}: ${content?.problem ?? 'It does not exist.'}`);
    const value = await parse(source, content);
    return source.file.endsWith(`${sep}package.json`) && isRecord(value) ? value.fluency : value;
  }

  return { find, resolve: resolveFrom, load };
}

async function resolvePackage(specifier: string, from: string): Promise<string | undefined> {
  const { moduleResolve } = await import('import-meta-resolve');
  try {
    return fileURLToPath(moduleResolve(specifier, pathToFileURL(from), new Set(['node', 'import', 'require'])));
  } catch {
    return undefined;
  }
}

async function parse(source: Source, content: string): Promise<unknown> {
  try {
    // cosmiconfig's loader for modules runs one that throws a second time, through require().
    if (isCode(source)) return await importDefault(source.file);
    if (content.trim() === '') return undefined;
    const { parseData } = await import('./data-loaders.js');
    return parseData(source.label, content, extname(source.file) === '.json' ? '.json' : '.yaml');
  } catch (error) {
    const reason = messageOf(error)
      .replace(/^(JSON|YAML) Error in .*\n/, '')
      .split('\n')[0];
    throw new UsageError(
      `${source.label}: ${isCode(source) ? 'it could not be loaded' : 'it does not parse'}: ${reason}`,
    );
  }
}

async function importDefault(file: string): Promise<unknown> {
  const module = await importModule(pathToFileURL(file).href);
  if (module.default === undefined) throw new Error('it has no default export');
  return module.default;
}
