import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { UsageError } from '../../core/errors.js';
import { isPartial, isShallow, mergeBaseOf } from '../../core/snapshot/commits.js';
import { type Git, openGit, resolveCommit } from '../../core/snapshot/git.js';
import { programFor, searchPath } from '../../core/system/processes.js';
import type { Event } from './event.js';
import type { Environment } from './runner.js';

/** More commits than any level is read from, so that a shallow checkout scores as a full one does. */
const DEPTH = 200;
const TIMEOUT_MS = 10 * 60 * 1000;

/** The checkout, and the only place where this product lets git use the network. */
interface Checkout {
  git: Git;
  /** Gives git's reason when it fails. */
  fetch(flags: readonly string[], refs: readonly string[]): string | undefined;
}

export function openCheckout(root: string, env: Environment, token: string | undefined): Checkout {
  function attempt(args: readonly string[], extra: Environment): string | undefined {
    const settings = ['-c', `safe.directory=${root}`, '-c', `core.hooksPath=${devNull}`, '-c', 'gc.auto=0'];
    const command = [...settings, 'fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...args];
    const { status, stderr, error } = spawnSync(programFor('git', root), command, {
      cwd: root,
      env: { ...env, ...extra, PATH: searchPath(root), GIT_TERMINAL_PROMPT: '0' },
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
    });
    return status === 0 ? undefined : (error?.message ?? stderr.trim().split('\n')[0] ?? '');
  }

  function fetch(flags: readonly string[], refs: readonly string[]): string | undefined {
    const args = [...flags, '--end-of-options', 'origin', ...refs];
    const failure = attempt(args, {});
    const server = env.GITHUB_SERVER_URL;
    return failure !== undefined && token && server ? attempt(args, credentials(server, token)) : failure;
  }

  return { git: openGit(root), fetch };
}

/** The token goes to the workflow's own server only, and is written nowhere. The empty value drops a stored header. */
function credentials(server: string, token: string): Environment {
  const key = `http.${server}/.extraheader`;
  const header = `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  return {
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: header,
  };
}

/** Fetches history behind HEAD. Without it the report says that the clone is shallow, so a failure is no error. */
export function deepen({ git, fetch }: Checkout): void {
  const head = resolveCommit(git, 'HEAD');
  if (head && isShallow(git)) fetch([`--deepen=${DEPTH}`], [head]);
}

/** The two commits to compare, fetched with the history that they share. Undefined when the event has no base. */
export function fetchSides(
  checkout: Checkout,
  { base, pullRequest, checksOutBase }: Event,
  baseRef?: string,
): { base: string; head: string } | undefined {
  const { git, fetch } = checkout;
  const wanted = baseRef ?? mergedInto(git, pullRequest?.head) ?? base;
  if (wanted === undefined) return undefined;
  const head = obtain(checkout, (checksOutBase && pullRequest?.head) || 'HEAD');
  const sides = { base: obtain(checkout, wanted), head };
  if (isShallow(git) && mergeBaseOf(git, sides.base, head) === undefined) {
    fetch(['--unshallow'], [sides.base, head]);
  }
  if (isPartial(git)) fetch(['--refetch', '--no-filter'], treesOf(git, mergeBaseOf(git, sides.base, head), head));
  return sides;
}

/** Fetching these brings all the files of the commits, and none of their history. */
function treesOf(git: Git, ...commits: (string | undefined)[]): string[] {
  const texts = commits.map((commit) => commit && git.text(['cat-file', 'commit', commit]));
  return texts.flatMap((text) => /^tree (\w+)/.exec(text ?? '')?.[1] ?? []);
}

/**
 * The first parent, where HEAD is GitHub's trial merge of the pull request. The event's own base can be older, and
 * would charge the pull request with what others merged since. The commit's text names its parents in any clone.
 */
function mergedInto(git: Git, pullHead: string | undefined): string | undefined {
  const [header = ''] = (git.text(['cat-file', 'commit', 'HEAD']) ?? '').split('\n\n');
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, id]) => id);
  return second !== undefined && second === pullHead ? first : undefined;
}

function obtain({ git, fetch }: Checkout, ref: string): string {
  const present = resolveCommit(git, ref) ?? resolveCommit(git, `origin/${ref}`);
  if (present) return present;
  const failure = fetch(isShallow(git) ? [`--depth=${DEPTH}`] : [], [ref.replace(/^origin\//, '')]);
  const fetched = failure === undefined ? resolveCommit(git, 'FETCH_HEAD') : undefined;
  if (fetched) return fetched;
  throw new UsageError(
    `Could not fetch "${ref}" (${failure}). Check out with fetch-depth: 0, or grant contents: read.`,
  );
}
