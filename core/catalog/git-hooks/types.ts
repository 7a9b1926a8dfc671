import type { Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import type { Step } from '../runners/types.js';

/** A committed git hook. */
export interface GitHook {
  /** Such as `pre-commit` or `pre-push`. */
  event: string;
  /** `husky`, `lefthook`, `pre-commit`, `script` and so on. */
  manager: string;
  location: Location;
  /** Where its settings make it fail on the base branch, whatever the change. */
  refusesBase?: Location;
  /** What git runs, for the command graph to follow. */
  step: Step;
}

/** Reads the hooks that one manager installs. A program that runs them is a task runner besides. */
export interface HookManager {
  id: string;
  hooks(files: Files): GitHook[];
}
