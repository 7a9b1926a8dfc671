import { overlaps } from '../../paths.js';
import type { FactDefinition } from '../types.js';
import { hkHooks } from './hk.js';
import { lefthookHooks } from './lefthook.js';
import { nixHooks } from './nix.js';
import { preCommitHooks } from './pre-commit.js';
import { scriptHooks } from './scripts.js';
import { settingsHooks } from './settings.js';
import type { GitHook } from './types.js';

export const gitHooks: FactDefinition<readonly GitHook[]> = {
  read: ({ files }) =>
    [scriptHooks, preCommitHooks, lefthookHooks, hkHooks, nixHooks, settingsHooks].flatMap((read) => read(files)),
  narrow: (hooks, { scope }) => hooks.filter(({ step }) => overlaps(step.directory, scope)),
};
