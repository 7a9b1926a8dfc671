import type { Git } from './git.js';

export const isShallow = (git: Git): boolean => git.text(['rev-parse', '--is-shallow-repository'])?.trim() === 'true';

/** The commit at which two commits part. Undefined when the clone holds none that they share. */
export const mergeBaseOf = (git: Git, one: string, other: string): string | undefined =>
  git.text(['merge-base', one, other])?.trim();
