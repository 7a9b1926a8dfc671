import type { TaskRunner } from '../runners/types.js';
import { hk, hkHooks } from './hk.js';
import { lefthook, lefthookHooks } from './lefthook.js';
import { lintStaged } from './lint-staged.js';
import { mixHooks } from './mix.js';
import { nixHooks } from './nix.js';
import { preCommit, preCommitHooks } from './pre-commit.js';
import { scriptHooks, writtenHooks } from './scripts.js';
import { settingsHooks } from './settings.js';
import type { HookManager } from './types.js';

export const HOOK_RUNNERS: readonly TaskRunner[] = [preCommit, lefthook, hk, lintStaged];

export const HOOK_MANAGERS: readonly HookManager[] = [
  { id: 'script', hooks: scriptHooks },
  { id: 'pre-commit', hooks: preCommitHooks },
  { id: 'lefthook', hooks: lefthookHooks },
  { id: 'hk', hooks: hkHooks },
  { id: 'nix', hooks: nixHooks },
  { id: 'installer-script', hooks: writtenHooks },
  { id: 'git_hooks', hooks: mixHooks },
  { id: 'settings', hooks: settingsHooks },
];
