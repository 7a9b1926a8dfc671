import { dirname, join, resolve } from 'node:path';
import {
  CodeRefused,
  createSourceReader,
  isCode,
  isFileSpecifier,
  type Source,
  type SourceReader,
} from '../../core/config/sources.js';
import type { Trees } from '../../core/model/diff.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { realPath, relativePath } from '../../core/system/native-paths.js';
import { differs } from './trees.js';

/** What a module imports, requires or reads, where it spells the name out. */
const KEYWORD = /\b(from|import|require|URL|readFile|readFileSync|dirname,|__dirname,)[\s(]{0,9}/;
const LITERAL = /['"`]([^'"`\n]{1,300})['"`]/;
const NAMED = new RegExp(KEYWORD.source + LITERAL.source, 'g');
const IMPORTING = ['from', 'import', 'require'];
const ENDINGS = ['', '.js', '.cjs', '.json', '/index.js'];
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

/** Reads one side's configuration, and keeps a record of what that took. */
export interface SideReader extends SourceReader {
  /** The repository's data files that were read, each as that side has it. */
  data: Set<string>;
  /** The repository's modules that were run, and the files that they name. */
  code: Set<string>;
  /** The packages that were named, each with the file that it led to when that is in the repository. */
  packages: Map<string, string | undefined>;
}

export interface CodeAccess {
  /** The files on disk, which are the only ones that Node.js can run. Undefined when no code may run. */
  workTree?: () => Promise<Snapshot>;
}

/**
 * However a file of the repository is reached (by `--config`, a link or a workspace package), it is read from `side`.
 * Code runs only when it is the head's, and checked out.
 */
export function createSideReader(side: Snapshot, { base, head }: Trees, { workTree }: CodeAccess): SideReader {
  const root = head.root ?? '';
  const reader = createSourceReader(side, true);
  const record = { data: new Set<string>(), code: new Set<string>(), packages: new Map() };

  function trackedPath(file: string): string | undefined {
    const isTracked = (path: string) => [base, head].some((tree) => tree.entries.has(tree.resolve(path) ?? path));
    return [file, realPath(file)].map((name) => relativePath(root, name)).find(isTracked);
  }

  async function resolveFrom(specifier: string, from: Source): Promise<Source | undefined> {
    const source = await reader.resolve(specifier, from);
    const name = isFileSpecifier(specifier) ? undefined : PACKAGE_NAME.exec(specifier)?.[0];
    if (source && name && name !== 'fluency-lint') record.packages.set(name, trackedPath(source.file));
    return source;
  }

  async function namedBy(path: string): Promise<string[]> {
    const text = head.read(path);
    const file = join(root, head.resolve(path) ?? path);
    const files: string[] = [];
    for (const [, keyword = '', name = ''] of typeof text === 'string' ? text.matchAll(NAMED) : []) {
      if (IMPORTING.includes(keyword) && !isFileSpecifier(name)) {
        files.push((await resolveFrom(name, { file, label: path }))?.file ?? root);
      } else {
        const folder = keyword.startsWith('readFile') ? root : dirname(file);
        files.push(...ENDINGS.map((ending) => resolve(folder, name + ending)));
      }
    }
    return files.flatMap((named) => trackedPath(named) ?? []);
  }

  async function requireRunnable(source: Source, path: string | undefined): Promise<void> {
    if (!workTree) throw new CodeRefused(source.label);
    if (path === undefined) return;
    const reached = new Set([path]);
    for (const module of reached) {
      for (const named of await namedBy(module)) reached.add(named);
    }
    const disk = await workTree();
    const isCheckedOut = head.read(path) !== undefined && [...reached].every((it) => !differs(head, disk, it));
    if (!isCheckedOut) throw new CodeRefused(path);
    for (const module of reached) record.code.add(module);
  }

  async function load(source: Source): Promise<unknown> {
    const path = source.path ?? trackedPath(source.file);
    if (isCode(source)) await requireRunnable(source, path);
    else if (path !== undefined) record.data.add(path);
    return reader.load({ ...source, path });
  }

  return { ...record, find: reader.find, resolve: resolveFrom, load };
}
