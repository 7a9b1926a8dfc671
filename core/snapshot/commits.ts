import type { Git } from './git.js';

export const isShallow = (git: Git): boolean => git.text(['rev-parse', '--is-shallow-repository'])?.trim() === 'true';

/** Whether the clone was made with a filter, and so may lack the files of a commit that it has. */
export const isPartial = (git: Git): boolean =>
  Boolean(git.text(['config', '--get-regexp', '^remote[.].*[.]promisor$']));

/** The commit at which two commits part. Undefined when the clone holds none that they share. */
export const mergeBaseOf = (git: Git, one: string, other: string): string | undefined =>
  git.text(['merge-base', one, other])?.trim();
