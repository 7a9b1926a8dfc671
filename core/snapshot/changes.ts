import { UsageError } from '../errors.js';
import { hasBlobId } from './blob-id.js';
import { mergeBaseOf } from './commits.js';
import { resolveCommit } from './git.js';
import { openSnapshot } from './open.js';
import type { Snapshot } from './types.js';

async function openForkPoint({ git, root, revision, caveats = [] }: Snapshot, ref: string): Promise<Snapshot> {
  if (!git && caveats.length > 0) throw new UsageError(`--base needs git. ${caveats.join(' ')}`);
  if (!git || !root || !revision) throw new UsageError('--base needs a git repository, and this folder is none.');
  const named = resolveCommit(git, ref);
  if (!named) throw new UsageError(`There is no commit "${ref}" in this repository. It may need to be fetched.`);
  const commit = mergeBaseOf(git, named, revision);
  if (!commit) throw new UsageError(`"${ref}" shares no history with HEAD. In a shallow clone, fetch more of it.`);
  return openSnapshot({ root, commit });
}

/**
 * The paths that were added, edited or deleted since the work left `ref`, whether committed or not.
 * Texts are compared here, since git's own comparison with the work tree runs the repository's filters.
 */
export async function changesSince(snapshot: Snapshot, ref: string): Promise<string[]> {
  const before = await openForkPoint(snapshot, ref);
  const added: string[] = [];
  const edited: string[] = [];
  const doubtful: string[] = [];
  for (const [path, { kind, objectId }] of snapshot.entries) {
    const earlier = before.entries.get(path)?.objectId;
    const text = earlier && kind === 'file' ? snapshot.read(path) : undefined;
    if (!earlier) added.push(path);
    else if (typeof text !== 'string') edited.push(...(objectId === earlier ? [] : [path]));
    else if (!hasBlobId(Buffer.from(text), earlier)) doubtful.push(path);
  }
  // Line ends or an encoding can change the id of a text that is the same.
  before.prefetch(doubtful);
  const rewritten = doubtful.filter((path) => snapshot.read(path) !== before.read(path));
  const moved = new Set(added.map((path) => snapshot.entries.get(path)?.objectId));
  const deleted = [...before.entries].filter(
    ([path, { objectId }]) => !snapshot.entries.has(path) && !moved.has(objectId),
  );
  return [...added, ...edited, ...rewritten, ...deleted.map(([path]) => path)].sort();
}
