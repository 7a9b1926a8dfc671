import type { TurnEnd } from '../../core/catalog/agents/formats/turn-end.js';
import { UsageError } from '../../core/errors.js';
import type { Finding } from '../../core/model/report.js';
import { type Git, hasGitDirectory, openGit, resolveCommit } from '../../core/snapshot/git.js';
import { listUncommitted, type UncommittedFile } from '../../core/snapshot/uncommitted-files.js';
import type { Memory } from '../../features/hook/memory.js';
import { touchedBy } from '../../features/hook/touched.js';
import type { ProjectFlags } from '../flags.js';

/** Before the first commit, nothing was there to break. */
function changedFiles(git: Git, root: string): Promise<UncommittedFile[]> {
  return listUncommitted(git, root).catch((error) => {
    if (resolveCommit(git, 'HEAD')) throw error;
    return [];
  });
}

/** What the uncommitted work broke, and this session has not been told. The engine loads only if there can be any. */
export async function reviewTurn(root: string, turn: TurnEnd, memory: Memory, flags: ProjectFlags): Promise<Finding[]> {
  if (!hasGitDirectory(root)) throw new UsageError('hook compares the files with HEAD, and this is no git repository.');
  const git = openGit(root);
  const touched = touchedBy(git, root, await changedFiles(git, root));
  const { kinds, files } = touched;
  if (kinds.size === 0) {
    memory.clear();
    return [];
  }
  // Work stays uncommitted over many turns, and need not be judged again in each.
  const state = JSON.stringify([flags, files.map(({ path, before, now }) => [path, before, now?.size, now?.ctimeMs])]);
  if (memory.has(state)) return [];

  const broken = await (await import('./breakage.js')).findBreakage(root, touched, flags);
  if (broken.length === 0) memory.clear();
  memory.add(state);
  return broken.filter(({ fingerprint }) => {
    const entry = memory.add(fingerprint);
    // With no memory, only the agent's own word keeps this from looping.
    if (entry === 'lost' && turn.wasHeld === undefined) {
      throw new UsageError('hook cannot write to the temporary folder, where it notes what it has said.');
    }
    return entry !== 'known';
  });
}
