import type { Knowledge } from '../../catalog/knowledge.js';
import { compareText, memoize } from '../../collections.js';
import type { Diagnostic } from '../../model/evidence.js';
import { baseName } from '../../paths.js';
import { TOO_LARGE } from '../../snapshot/snapshot.js';
import type { Snapshot } from '../../snapshot/types.js';
import { DataNode, type ParsedData } from '../../syntax/data/data-node.js';
import { parseJson } from '../../syntax/data/json.js';
import { SyntaxProblem, tooDeep } from '../../syntax/data/syntax-problem.js';
import { parseToml } from '../../syntax/data/toml.js';
import { parseXml } from '../../syntax/data/xml.js';
import { parseYaml } from '../../syntax/data/yaml.js';
import type { Files, FileTree } from '../../syntax/files.js';
import { createFileTree } from './tree.js';

export interface FileStore {
  /** A view that adds each path which it could not see to `blindSpots`. */
  open(blindSpots: Set<string>): Files;
  opened(): string[];
  /** Whether a file was not read because this checkout lacks it, as a sparse one does. */
  isLeftOut(path: string): boolean;
  diagnostics(): Diagnostic[];
}

/** Characters of recently peeked files that are kept, since several readers often look into the same ones. */
const MOST_PEEKED = 6_000_000;
const NOTHING: ParsedData = { value: undefined, locate: () => ({ line: 1, textLine: 1 }) };

export function createFileStore(snapshot: Snapshot, knowledge: Knowledge): FileStore {
  const tree = createFileTree(snapshot, knowledge);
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

  const strictNames = knowledge.ecosystems.flatMap(({ strictJson = [] }) => strictJson);
  const json = parser('JSON', (content, path) => parseJson(content, !strictNames.includes(baseName(path))));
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
      isTooLarge: (path) => snapshot.read(path) === TOO_LARGE,
      hasByteOrderMark: (path) => snapshot.hasByteOrderMark?.(path) === true,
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
    isLeftOut: (path) => diagnostics.get(path)?.kind === 'unseen',
    diagnostics: () => [...diagnostics.values()].sort((a, b) => compareText(a.path, b.path)),
  };
}
