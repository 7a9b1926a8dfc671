import type { Git } from './git.js';

export const isShallow = (git: Git): boolean => git.text(['rev-parse', '--is-shallow-repository'])?.trim() === 'true';

/** Whether the clone was made with a filter, and so may lack the files of a commit that it has. */
export const isPartial = (git: Git): boolean =>
  Boolean(git.text(['config', '--get-regexp', '^remote[.].*[.]promisor$']));

/** The commit at which two commits part. Undefined when the clone holds none that they share. */
export const mergeBaseOf = (git: Git, one: string, other: string): string | undefined =>
  git.text(['merge-base', one, other])?.trim();

/** The commit that last changed a file. Undefined when there is none, or when a shallow clone may hide the real one. */
export function lastChangeOf(git: Git, path: string): string | undefined {
  const answer = git.text(['log', '-1', '--format=%H %P', 'HEAD', '--', `:(literal)${path}`]) ?? '';
  const [commit, parent] = answer.trim().split(' ');
  return commit && (parent || !isShallow(git)) ? commit : undefined;
}
