import type { Git } from './git.js';

export interface Branches {
  /** The default branch of `origin`. */
  base: string;
  /** Those of the clone and of its remotes. */
  names: readonly string[];
  /** The clone fetches every branch of `origin`. */
  isComplete: boolean;
}

const ORIGIN = 'refs/remotes/origin/';

/** Undefined when the clone does not say which branch is the default. */
export function branchesOf(git: Git): Branches | undefined {
  const listed = git.text(['for-each-ref', '--format=%(refname) %(symref)', 'refs/heads', 'refs/remotes']) ?? '';
  const refs = listed.split('\n').map((line) => line.split(' '));
  const base = refs.find(([name]) => name === `${ORIGIN}HEAD`)?.[1]?.slice(ORIGIN.length);
  if (!base) return undefined;
  const names = refs.map(([name = '']) => name.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ''));
  const fetched = git.text(['config', '--local', '--get-all', 'remote.origin.fetch']) ?? '';
  // A CI job's checkout keeps that setting, and fetches one branch all the same.
  const hasOthers = refs.filter(([name]) => name?.startsWith(ORIGIN)).length > 3;
  return { base, names, isComplete: hasOthers && fetched.includes('refs/heads/*') };
}
