import type { GitHook } from '../../catalog/git-hooks/types.js';
import { overlaps } from '../../paths.js';
import type { FactDefinition } from '../types.js';

export const gitHooks: FactDefinition<readonly GitHook[]> = {
  read: ({ files, knowledge }) => knowledge.hookManagers.flatMap((manager) => manager.hooks(files)),
  narrow: (hooks, { scope }) => hooks.filter(({ step }) => overlaps(step.directory, scope)),
};
