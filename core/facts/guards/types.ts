import type { Action } from '../../catalog/agents/formats/policy.js';
import type { AgentHook, AgentMode, AgentSetting, PermissionRule } from '../../catalog/agents/types.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import type { Citable, Location } from '../../model/evidence.js';
import type { HookExit } from './exits.js';
import type { Mishap } from './mishaps.js';
import type { HookSource } from './source.js';

/** Opened policy that can stop an agent. Its location is where the decision is made. */
export interface Guard extends Citable {
  kind: 'permission' | 'sandbox' | 'agent-hook' | 'git-hook';
  /** Absent for a git hook, which holds for every agent. */
  agent?: string;
  /** The folder that it holds for. Empty for the whole repository. */
  directory: string;
  /** What it decides, as a sentence. */
  summary: string;
  /** What it is, for a permission and for an agent's hook. */
  rule?: PermissionRule;
  hook?: OpenedHook;
}

/** An agent's hook, with its scripts opened. */
export interface OpenedHook {
  hook: AgentHook;
  /** The script or task that its command needs, and that does not exist. */
  missing?: string;
  sources: readonly HookSource[];
  /** Each place at which it ends with a status that it spells out. */
  exits: readonly HookExit[];
  /** A test or a rule check whose failure fails the hook. */
  check?: ToolRun;
  /** Where it refuses, in a way that its agent obeys. */
  refusal?: Citable;
  /** Where it would refuse, if its agent waited for it. */
  unheard?: Citable;
  /** What keeps it, or a part of it, from seeing the call. */
  mishaps?: readonly Mishap[];
  /** What was not read in full, and so may refuse in a way that was not found. */
  unread?: Location;
}

/** What the committed set-up makes of one call. `allow` by `nothing` leaves it to the user's own approval mode. */
export interface Ruling {
  decision: 'deny' | 'ask' | 'allow' | 'unknown';
  by: 'rule' | 'hook' | 'nothing';
  /** As a sentence. */
  because: string;
  location?: Location;
}

/** What hooks, permissions and sandboxes really decide. */
export interface Guards {
  readonly all: readonly Guard[];
  readonly hooks: readonly OpenedHook[];
  /** Committed settings that ask to switch permission prompts off, with no sandbox left. */
  readonly promptsOff: readonly AgentMode[];
  /** Whether the agent of a setting runs its commands in a sandbox there. */
  isSandboxed(setting: AgentSetting): boolean;
  /** The ids of the agents for which the repository keeps instructions or settings of their own. */
  readonly agentsInUse: readonly string[];
  /** Decides one call of an agent that was started at the root. */
  decide(agent: string, action: Action): Ruling;
  /** The deny rule, ask rule or blocking agent hook that keeps an agent from editing a file or a folder. */
  protecting(path: string): Guard | undefined;
}
