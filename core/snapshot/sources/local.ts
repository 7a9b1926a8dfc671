// Clones that are on this machine.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { memoize, once } from '../../collections.js';
import { isFolder, realPath } from '../../system/native-paths.js';
import type { CloneUrl } from '../clone-url.js';
import { type Git, hasGitDirectory, isGitDirectory, openGit, resolveCommit } from '../git.js';
import { objectBackend } from '../git-objects.js';
import { listCommit } from '../listing.js';
import { createSnapshot } from '../snapshot.js';
import { remotesOf } from './address.js';
import type { Source, SourceRepository } from './types.js';

/** Enough for `host/group/subgroup/name`. */
const DEEPEST = 4;

export interface LocalClone extends SourceRepository {
  /** Its remotes, if one of them may be this repository. */
  remotesLike(repository: string): readonly CloneUrl[];
}

/** The clones at or below a folder, bare ones too. What lies inside a clone is not looked at. */
export function clonesIn(folder: string, depth = 0): string[] {
  const isClone = hasGitDirectory(folder) || isGitDirectory(folder);
  if (isClone && depth > 0) return [folder];
  const below = depth < DEEPEST ? foldersIn(folder) : [];
  // The folder itself may be a repository that only gathers others, as its submodules.
  if (isClone) return [folder, ...below.filter(hasGitDirectory)];
  return below.flatMap((each) => clonesIn(each, depth + 1));
}

function foldersIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name !== 'node_modules');
    return names
      .sort()
      .map((name) => join(folder, name))
      .filter(isFolder);
  } catch {
    return [];
  }
}

/** Reads lines of an id and a ref name, where `NAME^{}` follows an annotated tag with its commit. */
export function parseRefs(listing: string): Map<string, string> {
  const records = listing.split('\n').map((line) => line.trim().split(/\s+/));
  return new Map(records.flatMap(([id, name]) => (id && name ? [[name.replace(/\^\{\}$/, ''), id]] : [])));
}

function sourceAt(root: string, git: Git, commit: string): Source {
  const snapshot = createSnapshot({ kind: 'commit' }, objectBackend(root, git, listCommit(git, commit)));
  return { commit, snapshot: { ...snapshot, read: memoize(snapshot.read) } };
}

export function openClone(folder: string, scanned?: string): LocalClone {
  const root = realPath(folder);
  const gitDirectory = hasGitDirectory(root) ? join(root, '.git') : root;
  const git = once(() => openGit(root, undefined, { gitDirectory, scanned }));
  const remotes = once(() => remotesOf(git()));
  const settings = once(() => settingsText(join(gitDirectory, 'config')));
  const byCommit = memoize((commit: string) => sourceAt(root, git(), commit));
  return {
    // A look at the text spares starting git in each of a thousand clones.
    remotesLike: (repository) => (settings()?.includes(repository.toLowerCase()) === false ? [] : remotes()),
    refs: once(() => {
      const listing = git().text(['show-ref', '--head', '--dereference']);
      // It fails in an empty repository too, where this does not.
      if (listing === undefined) git().bytes(['for-each-ref', '--count=1']);
      return parseRefs(listing ?? '');
    }),
    at: memoize((id: string) => {
      const commit = resolveCommit(git(), id);
      return commit === undefined ? undefined : byCommit(commit);
    }),
  };
}

function settingsText(file: string): string | undefined {
  try {
    return statSync(file).isFile() ? readFileSync(file, 'utf8').toLowerCase() : '';
  } catch {
    return undefined;
  }
}
