import { createSnapshot } from './snapshot.js';
import type { Entry, Snapshot } from './types.js';

/** Paths and their content. A file that starts with `#!` is executable. */
export type FileMap = Readonly<Record<string, string | Uint8Array | { symlink: string }>>;

export function openMemory(files: FileMap): Snapshot {
  const entries = new Map<string, Entry>();
  const contents = new Map<string, Buffer>();
  for (const [path, content] of Object.entries(files)) {
    const isLink = typeof content === 'object' && 'symlink' in content;
    const bytes = Buffer.from(isLink ? content.symlink : content);
    entries.set(path, { kind: isLink ? 'symlink' : 'file', executable: bytes.toString('utf8', 0, 2) === '#!' });
    contents.set(path, bytes);
  }
  return createSnapshot(
    { kind: 'memory' },
    {
      entries,
      readBytes: (path) => contents.get(path) ?? new Uint8Array(),
      readLink: (path) => contents.get(path)?.toString(),
    },
  );
}
