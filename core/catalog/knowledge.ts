import { AGENTS } from './agents/table.js';
import type { AgentDefinition } from './agents/types.js';
import { BUILD_TOOLS } from './build-tools/table.js';
import { CI_SYSTEMS } from './ci/table.js';
import type { CiSystem } from './ci/types.js';
import { ECOSYSTEMS } from './ecosystems/table.js';
import type { Ecosystem } from './ecosystems/types.js';
import { HOOK_MANAGERS, HOOK_RUNNERS } from './git-hooks/table.js';
import type { HookManager } from './git-hooks/types.js';
import { HOSTS } from './hosts/table.js';
import type { Host } from './hosts/types.js';
import { INTERPRETERS } from './interpreters/table.js';
import type { Interpreter } from './interpreters/types.js';
import { VOCABULARIES } from './languages/table.js';
import type { Vocabulary } from './languages/types.js';
import { TASK_RUNNERS } from './runners/table.js';
import type { TaskRunner } from './runners/types.js';
import { TOOLS } from './tools/table.js';
import type { ToolEntry } from './tools/types.js';
import { WRAPPERS } from './wrappers/table.js';
import type { Wrapper } from './wrappers/types.js';

/** What the readers know about the outside world. A rule pack can add to each table. */
export interface Knowledge {
  tools: readonly ToolEntry[];
  taskRunners: readonly TaskRunner[];
  wrappers: readonly Wrapper[];
  interpreters: readonly Interpreter[];
  hookManagers: readonly HookManager[];
  ciReaders: readonly CiSystem[];
  hosts: readonly Host[];
  ecosystems: readonly Ecosystem[];
  agents: readonly AgentDefinition[];
  vocabularies: readonly Vocabulary[];
}

export const BUILT_IN_KNOWLEDGE: Knowledge = {
  tools: TOOLS,
  taskRunners: [...TASK_RUNNERS, ...BUILD_TOOLS, ...HOOK_RUNNERS],
  wrappers: WRAPPERS,
  interpreters: INTERPRETERS,
  hookManagers: HOOK_MANAGERS,
  ciReaders: CI_SYSTEMS,
  hosts: HOSTS,
  ecosystems: ECOSYSTEMS,
  agents: AGENTS,
  vocabularies: VOCABULARIES,
};
