import { hkHooks } from '../../catalog/git-hooks/hk.js';
import { lefthookHooks } from '../../catalog/git-hooks/lefthook.js';
import { nixHooks } from '../../catalog/git-hooks/nix.js';
import { preCommitHooks } from '../../catalog/git-hooks/pre-commit.js';
import { scriptHooks } from '../../catalog/git-hooks/scripts.js';
import { settingsHooks } from '../../catalog/git-hooks/settings.js';
import type { GitHook } from '../../catalog/git-hooks/types.js';
import { overlaps } from '../../paths.js';
import type { FactDefinition } from '../types.js';

export const gitHooks: FactDefinition<readonly GitHook[]> = {
  read: ({ files }) =>
    [scriptHooks, preCommitHooks, lefthookHooks, hkHooks, nixHooks, settingsHooks].flatMap((read) => read(files)),
  narrow: (hooks, { scope }) => hooks.filter(({ step }) => overlaps(step.directory, scope)),
};
