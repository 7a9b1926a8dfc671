import { type Access, createSourceReader, type SourceReader } from '../../core/config/sources.js';
import { isCode, type Source } from '../../core/config/trust.js';
import { directoryOf, joinPath } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot/types.js';

const RELATIVE_NAME = /['"`](\.\.?\/[^'"`\n]{1,300})['"`]/g;
const ENDINGS = ['', '.js', '.json', '/index.js'];

/** Reads one side's configuration, and keeps a record of what that took. */
export interface SideReader extends SourceReader {
  /** The repository's files that were read, and those that its code spells out. They serve to list a change only. */
  paths: Set<string>;
}

export function createSideReader(side: Snapshot, access: Access): SideReader {
  const reader = createSourceReader(side, access);
  const paths = new Set<string>();

  function namedBy(path: string): string[] {
    const text = isCode({ file: path, label: path }) ? side.read(path) : undefined;
    return [...(typeof text === 'string' ? text.matchAll(RELATIVE_NAME) : [])]
      .flatMap(([, name]) => ENDINGS.flatMap((ending) => joinPath(directoryOf(path), name + ending) ?? []))
      .filter((named) => side.entries.has(named));
  }

  function load(source: Source): Promise<unknown> {
    const reached = new Set(source.path === undefined ? [] : [source.path]);
    for (const path of reached) {
      paths.add(path);
      for (const named of namedBy(path)) reached.add(named);
    }
    return reader.load(source);
  }

  return { ...reader, paths, load };
}
