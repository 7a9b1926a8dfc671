import type { AgentHook, AgentMode, PermissionRule } from '../../catalog/agents/types.js';
import type { Citable } from '../../model/evidence.js';

/** Opened policy that can stop an agent. Its location is where the decision is made. */
export interface Guard extends Citable {
  kind: 'permission' | 'sandbox' | 'agent-hook' | 'git-hook';
  /** Absent for a git hook, which holds for every agent. */
  agent?: string;
  /** The folder that it holds for. Empty for the whole repository. */
  directory: string;
  /** What it decides, as a sentence. */
  summary: string;
}

/** A hook that does not do what it was written for. */
export interface HookFault extends Citable {
  /**
   * `exit-status`: it refuses with a status that the agent only logs. `failed-check`: it runs a check before a tool and
   * passes such a status on. `output`: it prints a refusal in a form that the agent does not read.
   */
  kind: 'missing-script' | 'exit-status' | 'failed-check' | 'output';
  hook: AgentHook;
  /** The missing file or task, the status, the command, or the output. */
  text: string;
}

/** What hooks, permissions and sandboxes really decide. */
export interface Guards {
  readonly all: readonly Guard[];
  readonly hookFaults: readonly HookFault[];
  /** Committed settings that ask to switch permission prompts off, with no sandbox left. */
  readonly promptsOff: readonly AgentMode[];
  /** Rules that allow every shell command, with no sandbox and no rule that takes some back. */
  readonly allowAll: readonly PermissionRule[];
  /** @internal The deny rule, ask rule or blocking agent hook that keeps an agent from editing a file or a folder. */
  protecting(path: string): Guard | undefined;
}
