import { UsageError } from '../../core/errors.js';
import { isShallow, mergeBaseOf } from '../../core/snapshot/commits.js';
import { type Git, hasGitDirectory, openGit, resolveCommit } from '../../core/snapshot/git.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Trees } from './sides.js';

const PLAIN_BRANCH = /^\w[\w./-]*$/;
const COMMIT_ID = /^[\da-f]{7,64}$/;

/** Opens the merge base, and the head: a commit, or the work tree when none is named. */
export async function openTrees(
  root: string,
  baseRef: string,
  headRef?: string,
): Promise<Trees & { commits: { base: string; head: string | null } }> {
  if (!hasGitDirectory(root)) throw new UsageError(`A diff needs a git repository, and ${root} is not the top of one.`);
  const git = openGit(root);
  const tip = requireCommit(git, headRef ?? 'HEAD');
  const mergeBase = mergeBaseOf(git, requireCommit(git, baseRef), tip);
  if (!mergeBase) {
    const pair = `"${baseRef}" and "${headRef ?? 'HEAD'}"`;
    if (!isShallow(git)) throw new UsageError(`${pair} share no history.`);
    throw new UsageError(`This clone is too shallow to show where ${pair} part. Run: ${fetchCommand(git, 'HEAD')}`);
  }

  const head = await (headRef === undefined ? openWholeWorkTree(root) : openSnapshot({ root, commit: tip }));
  // What is read from history must not differ between the sides, and only the head's knows what the change removed.
  const base = { ...(await openSnapshot({ root, commit: mergeBase })), revision: head.revision };
  return {
    base,
    head: { ...head, base: mergeBase },
    commits: { base: mergeBase, head: headRef === undefined ? null : tip },
  };
}

/** What a sparse checkout leaves out is read from the index, or its absence would pass for a change. */
export async function openWholeWorkTree(root: string): Promise<Snapshot> {
  const disk = await openSnapshot({ root });
  if (![...disk.entries.values()].some(({ sparse }) => sparse)) return disk;
  const index = await openSnapshot({ root, staged: true });
  const holderOf = (path: string) => (disk.entries.get(path)?.sparse ? index : disk);
  const resolve = (path: string) => holderOf(path).resolve(path);
  return {
    ...disk,
    entries: new Map([...disk.entries].map(([path, entry]) => [path, { ...entry, sparse: false }])),
    resolve,
    read: (path) => holderOf(resolve(path) ?? path).read(resolve(path) ?? path) ?? holderOf(path).read(path),
  };
}

function requireCommit(git: Git, ref: string): string {
  const commit = resolveCommit(git, ref);
  if (commit) return commit;
  if (isShallow(git)) throw new UsageError(`"${ref}" is not in this shallow clone. Run: ${fetchCommand(git, ref)}`);
  const remote = remotesOf(git).find((name) => resolveCommit(git, `${name}/${ref}`));
  throw new UsageError(
    `"${ref}" names no commit in this repository.${remote ? ` Did you mean "${remote}/${ref}"?` : ''}`,
  );
}

const remotesOf = (git: Git): string[] => git.text(['remote'])?.split('\n').filter(Boolean) ?? [];

/** The command after which `ref` names a commit, with the history that it shares with HEAD. */
function fetchCommand(git: Git, ref: string): string {
  const remotes = remotesOf(git);
  const name = ref.replace(/[~^].*/, '').replace(/^refs\/(?:remotes|heads)\//, '');
  const tracked = remotes.find((remote) => name.startsWith(`${remote}/`));
  const usual = remotes.includes('origin') ? 'origin' : (remotes[0] ?? 'origin');
  const command = `git fetch --unshallow ${tracked ?? usual}`;
  if (!PLAIN_BRANCH.test(name) || resolveCommit(git, name)) return command;
  if (tracked) return `${command} ${name.slice(tracked.length + 1)}:refs/remotes/${name}`;
  if (COMMIT_ID.test(name)) return name.length < 40 ? command : `${command} ${name}`;
  return `${command} ${name}:${name}`;
}

/** Whether a path holds something else in one snapshot than in the other. */
export function differs(one: Snapshot, other: Snapshot, path: string): boolean {
  const [a, b] = [one.read(path), other.read(path)];
  return typeof a === 'object' && typeof b === 'object' ? a.problem !== b.problem : a !== b;
}
