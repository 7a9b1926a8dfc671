import type { TaskRunner } from '../runners/types.js';
import { hk } from './hk.js';
import { lefthook } from './lefthook.js';
import { lintStaged } from './lint-staged.js';
import { preCommit } from './pre-commit.js';

export const HOOK_RUNNERS: readonly TaskRunner[] = [preCommit, lefthook, hk, lintStaged];
