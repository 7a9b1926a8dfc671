import type { Knowledge } from '../../catalog/knowledge.js';
import { cachedIn, compareText, memoize, memoizeWeakly } from '../../collections.js';
import type { Diagnostic } from '../../model/evidence.js';
import { baseName } from '../../paths.js';
import { TOO_LARGE } from '../../snapshot/snapshot.js';
import type { Sources } from '../../snapshot/sources/types.js';
import type { Snapshot } from '../../snapshot/types.js';
import { DataNode, type ParsedData } from '../../syntax/data/data-node.js';
import { parseJson } from '../../syntax/data/json.js';
import { SyntaxProblem, tooDeep } from '../../syntax/data/syntax-problem.js';
import { parseToml } from '../../syntax/data/toml.js';
import { parseXml } from '../../syntax/data/xml.js';
import { parseYaml } from '../../syntax/data/yaml.js';
import type { Files, FileTree } from '../../syntax/files.js';
import { createMounts, withMounts } from './mounts.js';
import { createFileTree } from './tree.js';

/** The paths whose content was asked for: to be opened, or only to be looked into. */
export type Reads = Record<'opened' | 'peeked', Set<string>>;

export const noReads = (): Reads => ({ opened: new Set(), peeked: new Set() });

export interface FileStore {
  /** A view that adds each path which it could not see to `blindSpots`, and notes in `reads` what it read. */
  open(blindSpots: Set<string>, reads?: Reads): Files;
  /** Starts over on the same files, of which the `edited` have other text. The parses of the rest are kept. */
  revise(snapshot: Snapshot, edited: ReadonlySet<string>): void;
  opened(): string[];
  /** Whether a file was not read because this checkout lacks it, as a sparse one does. */
  isLeftOut(path: string): boolean;
  diagnostics(): Diagnostic[];
}

/** Characters of recently peeked files that are kept, since several readers often look into the same ones. */
const MOST_PEEKED = 400_000;
const NOTHING: ParsedData = { value: undefined, locate: () => ({ line: 1, textLine: 1 }) };

/** A file that many repositories share is parsed once for all of them. */
const sharedYamlOf = memoizeWeakly((_source: Snapshot) => memoize((content: string) => parseYaml(content)));

export function createFileStore(first: Snapshot, knowledge: Knowledge, sources?: Sources): FileStore {
  let snapshot = first;
  const shared = createMounts(knowledge, sources);
  const ownTree = createFileTree(snapshot, knowledge);
  const tree = sources && !sources.isEmpty ? withMounts(ownTree, shared, knowledge) : ownTree;
  const diagnostics = new Map<string, Diagnostic>();

  function diagnose(diagnostic: Diagnostic): void {
    if (!diagnostics.has(diagnostic.path)) diagnostics.set(diagnostic.path, diagnostic);
  }

  const caches: Map<string, unknown>[] = [];

  /** For what follows from a file's content alone. */
  function untilEdited<T>(compute: (path: string) => T): (path: string) => T {
    const cache = new Map<string, T>();
    caches.push(cache);
    return cachedIn(cache, compute);
  }

  function readAnew(path: string): ReturnType<Snapshot['read']> {
    const found = shared.find(path);
    return found ? found.mount.snapshot.read(found.inner) : snapshot.read(path);
  }

  const contentOf = untilEdited(readAnew);
  const opened = new Map<string, string>();

  function text(path: string): string | undefined {
    const content = contentOf(path);
    if (typeof content === 'string') opened.set(path, content);
    if (typeof content === 'string') return content.trim() === '' ? undefined : content;
    // A link to a folder has no text, just as a folder has none.
    if (!content || tree.isDirectory(path)) return undefined;
    diagnose({ kind: content.outOfSight ? 'unseen' : 'unreadable', path, message: content.problem });
    return undefined;
  }

  function parser<T>(format: string, parse: (content: string, path: string) => T): (path: string) => T | undefined {
    const attempt = untilEdited((path): { value?: T; diagnostic?: Diagnostic } => {
      try {
        return { value: parse(text(path) ?? '', path) };
      } catch (error) {
        const problem = error instanceof RangeError ? tooDeep() : error;
        if (!(problem instanceof SyntaxProblem)) throw error;
        const message = `It is not valid ${format}: ${problem.message.replace(/\.$/, '')}.`;
        return { diagnostic: { kind: 'malformed', path, line: problem.line, message } };
      }
    });
    return (path) => {
      if (text(path) === undefined) return undefined;
      const { value, diagnostic } = attempt(path);
      if (diagnostic) diagnose(diagnostic);
      return value;
    };
  }

  const strictNames = knowledge.ecosystems.flatMap(({ strictJson = [] }) => strictJson);
  const json = parser('JSON', (content, path) => parseJson(content, !strictNames.includes(baseName(path))));
  const yaml = parser('YAML', (content, path) => {
    const source = shared.find(path)?.mount.snapshot;
    return source ? sharedYamlOf(source)(content) : parseYaml(content);
  });
  const toml = parser('TOML', parseToml);
  const xml = parser('XML', parseXml);

  let peeked = new Map<string, string | undefined>();
  let peekedLength = 0;

  function peek(path: string): string | undefined {
    if (opened.has(path) || peeked.has(path)) return opened.get(path) ?? peeked.get(path);
    const content = readAnew(path);
    const found = typeof content === 'string' ? content : undefined;
    peekedLength += found?.length ?? 0;
    if (peekedLength > MOST_PEEKED) {
      // A map that is cleared keeps its texts from dying young, and a search of all files then doubles the heap.
      peeked = new Map();
      peekedLength = 0;
    }
    peeked.set(path, found);
    return found;
  }

  function revise(next: Snapshot, edited: ReadonlySet<string>): void {
    snapshot = next;
    for (const cache of [...caches, peeked]) {
      for (const path of cache.keys()) if (edited.has(next.resolve(path) ?? path)) cache.delete(path);
    }
    opened.clear();
    diagnostics.clear();
    shared.forgetCallsIn(edited);
  }

  function open(blindSpots: Set<string>, reads = noReads()): Files {
    function noted(path: string): string {
      reads.peeked.add(path);
      return path;
    }
    function watched<T>(read: (path: string) => T | undefined, path: string): T | undefined {
      if (contentOf(path) !== undefined) reads.opened.add(path);
      const result = read(path);
      if (result === undefined && (diagnostics.has(path) || tree.isOutOfSight(path))) blindSpots.add(path);
      return result;
    }
    const reading: Omit<Files, keyof FileTree> = {
      text: (path) => watched(text, path),
      peek: (path) => peek(noted(path)),
      isTooLarge: (path) => readAnew(noted(path)) === TOO_LARGE,
      hasByteOrderMark: (path) => snapshot.hasByteOrderMark?.(noted(path)) === true,
      json: (path) => new DataNode(path, watched(json, path) ?? NOTHING),
      yaml: (path) => new DataNode(path, watched(yaml, path) ?? NOTHING),
      toml: (path) => new DataNode(path, watched(toml, path) ?? NOTHING),
      xml: (path) => watched(xml, path),
      prefetch: snapshot.prefetch,
      shared,
      diagnose(diagnostic) {
        diagnose(diagnostic);
        blindSpots.add(diagnostic.path);
      },
    };
    // Inheriting keeps the tree's lists lazy, where spreading would compute them.
    return Object.assign(Object.create(tree) as FileTree, reading);
  }

  return {
    open,
    revise,
    opened: () => [...opened.keys()].filter((path) => !shared.find(path)),
    isLeftOut: (path) => diagnostics.get(path)?.kind === 'unseen' && !shared.find(path),
    diagnostics: () => [...diagnostics.values(), ...shared.diagnostics()].sort((a, b) => compareText(a.path, b.path)),
  };
}
