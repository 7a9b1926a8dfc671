import {
  ancestry,
  directoryOf,
  type Facts,
  findTestsBehind,
  isStatic,
  type Resolution,
  type ToolRun,
  unique,
} from '../../../core/unstable.js';

export const foldersAbove = (paths: readonly string[]): string[] =>
  unique(paths.flatMap((path) => ancestry(directoryOf(path))));

/** A linter, a type checker or a runner with real tests, that starts in one of the folders and can fail. */
export function realCheckIn({ runs }: Resolution, folders: readonly string[], facts: Facts): ToolRun | undefined {
  const isReal = (run: ToolRun) => isStatic(run) || findTestsBehind(run, facts) !== undefined;
  return runs.find((run) => run.canFail && folders.includes(run.directory) && isReal(run));
}
