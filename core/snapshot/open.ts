import { realDirectory } from '../system/native-paths.js';
import { openCommit, openIndex } from './git-objects.js';
import { type FileMap, openMemory } from './memory.js';
import type { Snapshot } from './types.js';
import { openWorkTree } from './work-tree.js';

/** The work tree at `root`, its index, one of its commits, or files held in memory. */
export type SnapshotRequest =
  | { root: string }
  | { root: string; staged: true; indexFile?: string }
  | { root: string; commit: string }
  | { files: FileMap };

export async function openSnapshot(request: SnapshotRequest): Promise<Snapshot> {
  if ('files' in request) return openMemory(request.files);
  const root = realDirectory(request.root);
  if ('commit' in request) return openCommit(root, request.commit);
  return 'staged' in request ? openIndex(root, request.indexFile) : openWorkTree(root);
}
