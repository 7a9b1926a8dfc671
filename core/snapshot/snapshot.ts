import { compareText, once } from '../collections.js';
import { LIMITS } from '../limits.js';
import { childPath, directoryOf, joinPath } from '../paths.js';
import { decode } from './decode.js';
import type { Backend, Entry, ReadProblem, Snapshot, SnapshotOrigin } from './types.js';

export const TOO_LARGE: ReadProblem = { problem: `It is over the limit of ${LIMITS.fileSize / 1024 / 1024} MiB.` };

export function createSnapshot(origin: SnapshotOrigin, backend: Backend): Snapshot {
  const entries = inPathOrder(backend.entries);

  // Most paths are under no link, which their first segment shows.
  const linkRoots = once(() => {
    const roots = new Set<string>();
    entries.forEach(({ kind }, path) => {
      if (kind === 'symlink') roots.add(firstSegment(path));
    });
    return roots;
  });

  function resolve(path: string, hops = 0): string | undefined {
    const roots = linkRoots();
    if (roots.size === 0 || !roots.has(firstSegment(path)) || entries.get(path)?.kind === 'file') return path;
    if (hops > LIMITS.linkHops) return undefined;
    const segments = path.split('/');
    let current = '';
    for (const [index, segment] of segments.entries()) {
      current = childPath(current, segment);
      if (entries.get(current)?.kind !== 'symlink') continue;
      const link = backend.readLink(current);
      const rest = segments.slice(index + 1);
      const target = link === undefined ? undefined : joinPath(directoryOf(current), [link, ...rest].join('/'));
      return target === undefined ? undefined : resolve(target, hops + 1);
    }
    return path;
  }

  function read(path: string): string | ReadProblem | undefined {
    const target = resolve(path);
    if (target === undefined) return { problem: 'It is a link that loops or leaves the repository.' };
    if (entries.get(target)?.kind !== 'file') {
      return entries.get(path)?.kind === 'symlink'
        ? { problem: `It is a link to ${target}, which is no file.` }
        : undefined;
    }
    const bytes = backend.readBytes(target);
    if ('problem' in bytes) return bytes;
    return bytes.length > LIMITS.fileSize ? TOO_LARGE : decode(bytes);
  }

  return {
    ...origin,
    entries,
    resolve: (path) => resolve(path),
    read,
    hasByteOrderMark(path) {
      const target = resolve(path) ?? '';
      const bytes = entries.get(target)?.kind === 'file' ? backend.readBytes(target) : undefined;
      return bytes instanceof Uint8Array && bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    },
    prefetch: (paths) => backend.prefetch?.(paths),
  };
}

function firstSegment(path: string): string {
  const slash = path.indexOf('/');
  return slash === -1 ? path : path.slice(0, slash);
}

function inPathOrder(entries: ReadonlyMap<string, Entry>): ReadonlyMap<string, Entry> {
  let previous = '';
  for (const path of entries.keys()) {
    if (path < previous) return new Map([...entries].sort(([a], [b]) => compareText(a, b)));
    previous = path;
  }
  return entries;
}
