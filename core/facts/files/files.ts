import { compareText, memoize } from '../../collections.js';
import type { Diagnostic } from '../../model/evidence.js';
import { baseName } from '../../paths.js';
import type { Snapshot } from '../../snapshot/types.js';
import { DataNode, type ParsedData } from './data-node.js';
import { parseJson } from './json.js';
import { SyntaxProblem, tooDeep } from './syntax-problem.js';
import { parseToml } from './toml.js';
import { createFileTree, type FileTree } from './tree.js';
import { parseXml, type XmlElement } from './xml.js';
import { parseYaml } from './yaml.js';

/**
 * The repository's files. A file that is missing, blank, unreadable or malformed reads as nothing, so it earns
 * nothing. The last two also become diagnostics, and make the levels that rest on them partial.
 */
export interface Files extends FileTree {
  text(path: string): string | undefined;
  /** For sweeps over many files: keeps little in memory, and passes over unreadable ones in silence. */
  peek(path: string): string | undefined;
  /** Allows comments and trailing commas, except in the manifests whose tools refuse them. */
  json(path: string): DataNode;
  yaml(path: string): DataNode;
  toml(path: string): DataNode;
  xml(path: string): XmlElement | undefined;
  /** @internal A hint that many files are about to be read, which saves time on an index or a commit. */
  prefetch(paths: readonly string[]): void;
  /** Records a file that a reader could not make sense of. */
  diagnose(diagnostic: Diagnostic): void;
}

export interface FileStore {
  /** A view that adds each path which it could not see to `blindSpots`. */
  open(blindSpots: Set<string>): Files;
  opened(): string[];
  diagnostics(): Diagnostic[];
}

/** Characters of recently peeked files that are kept, since several readers often look into the same ones. */
const MOST_PEEKED = 6_000_000;
const STRICT_JSON = ['package.json', 'composer.json'];
const NOTHING: ParsedData = { value: undefined, locate: () => ({ line: 1, textLine: 1 }) };

export function createFileStore(snapshot: Snapshot): FileStore {
  const tree = createFileTree(snapshot);
  const diagnostics = new Map<string, Diagnostic>();

  function diagnose(diagnostic: Diagnostic): void {
    if (!diagnostics.has(diagnostic.path)) diagnostics.set(diagnostic.path, diagnostic);
  }

  const opened = new Map<string, string>();
  const text = memoize((path: string) => {
    const content = snapshot.read(path);
    if (typeof content === 'string') opened.set(path, content);
    if (typeof content === 'string') return content.trim() === '' ? undefined : content;
    // A link to a folder has no text, just as a folder has none.
    if (!content || tree.isDirectory(path)) return undefined;
    diagnose({ kind: content.outOfSight ? 'unseen' : 'unreadable', path, message: content.problem });
    return undefined;
  });

  function parser<T>(format: string, parse: (content: string, path: string) => T): (path: string) => T | undefined {
    return memoize((path: string) => {
      const content = text(path);
      try {
        return content === undefined ? undefined : parse(content, path);
      } catch (error) {
        const problem = error instanceof RangeError ? tooDeep() : error;
        if (!(problem instanceof SyntaxProblem)) throw error;
        const message = `It is not valid ${format}: ${problem.message.replace(/\.$/, '')}.`;
        diagnose({ kind: 'malformed', path, line: problem.line, message });
        return undefined;
      }
    });
  }

  const json = parser('JSON', (content, path) => parseJson(content, !STRICT_JSON.includes(baseName(path))));
  const yaml = parser('YAML', (content) => parseYaml(content));
  const toml = parser('TOML', parseToml);
  const xml = parser('XML', parseXml);

  const peeked = new Map<string, string | undefined>();
  let peekedLength = 0;

  function peek(path: string): string | undefined {
    if (opened.has(path) || peeked.has(path)) return opened.get(path) ?? peeked.get(path);
    const content = snapshot.read(path);
    const found = typeof content === 'string' ? content : undefined;
    peekedLength += found?.length ?? 0;
    if (peekedLength > MOST_PEEKED) {
      peeked.clear();
      peekedLength = 0;
    }
    peeked.set(path, found);
    return found;
  }

  function open(blindSpots: Set<string>): Files {
    function watched<T>(read: (path: string) => T | undefined, path: string): T | undefined {
      const result = read(path);
      if (result === undefined && (diagnostics.has(path) || tree.isOutOfSight(path))) blindSpots.add(path);
      return result;
    }
    const reading: Omit<Files, keyof FileTree> = {
      text: (path) => watched(text, path),
      peek,
      json: (path) => new DataNode(path, watched(json, path) ?? NOTHING),
      yaml: (path) => new DataNode(path, watched(yaml, path) ?? NOTHING),
      toml: (path) => new DataNode(path, watched(toml, path) ?? NOTHING),
      xml: (path) => watched(xml, path),
      prefetch: snapshot.prefetch,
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
    opened: () => [...opened.keys()],
    diagnostics: () => [...diagnostics.values()].sort((a, b) => compareText(a.path, b.path)),
  };
}
