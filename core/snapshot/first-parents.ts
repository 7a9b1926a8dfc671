import type { Git } from './git.js';

/** The newest steps of a first-parent history. Each is a commit and its first parent, if it has one. */
export type FirstParents = (count: number) => readonly string[];

export const commitOf = (step: string): string => step.split(' ', 1)[0] ?? '';

/** Lists the history as far as it is asked for, and never twice. */
export function openFirstParents(git: Git, revision: string): FirstParents {
  const steps: string[] = [];
  /** The newest commit that is not listed. */
  let next: string | undefined = revision;
  return (count) => {
    if (next !== undefined && steps.length < count) {
      const options = ['--first-parent', '--parents', `--max-count=${count - steps.length}`];
      const lines = git.text(['rev-list', ...options, next, '--'])?.split('\n') ?? [];
      const found = lines.flatMap((line) => (line === '' ? [] : line.split(' ', 2).join(' ')));
      steps.push(...found);
      next = found.at(-1)?.split(' ')[1];
    }
    return steps.slice(0, count);
  };
}
