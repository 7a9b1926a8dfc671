import { compareText } from '../collections.js';
import { LIMITS } from '../limits.js';
import { decode } from './decode.js';
import { TOO_LARGE } from './snapshot.js';
import type { Snapshot } from './types.js';

/** A plain file that is created, edited, renamed, or both of the last two. */
export interface FileChange {
  path: string;
  content: Uint8Array;
  /** Absent for a new file. */
  before?: { path: string; content: Uint8Array };
  /** It gets the run bit. Otherwise a file keeps its mode. */
  executable?: boolean;
}

/** The repository as it would be after the changes. Nothing is written. */
export function withChanges(base: Snapshot, changes: readonly FileChange[]): Snapshot {
  const contents = new Map(changes.map(({ path, content }) => [path, content]));
  const entries = new Map(base.entries);
  for (const { before } of changes) if (before) entries.delete(before.path);
  for (const { path, before, executable } of changes) {
    entries.set(path, {
      kind: 'file',
      executable: executable || (before && base.entries.get(before.path)?.executable),
    });
  }
  const resolve = (path: string) => (contents.has(path) ? path : base.resolve(path));

  return {
    ...base,
    entries: new Map([...entries].sort(([a], [b]) => compareText(a, b))),
    unwritten: new Map([...(base.unwritten ?? []), ...contents]),
    resolve,
    read(path) {
      const target = resolve(path) ?? path;
      const content = contents.get(target);
      if (content) return decode(content);
      return base.entries.has(target) && !entries.has(target) ? undefined : base.read(path);
    },
  };
}

/** The repository with an editor's texts in place of some of its files. A byte order mark stays as it was saved. */
export function withTexts(base: Snapshot, texts: ReadonlyMap<string, string>): Snapshot {
  return {
    ...base,
    unsaved: new Set(texts.keys()),
    read(path) {
      const text = texts.get(base.resolve(path) ?? path);
      if (text === undefined) return base.read(path);
      const bytes = Buffer.from(text);
      return bytes.length > LIMITS.fileSize ? TOO_LARGE : decode(bytes);
    },
  };
}
