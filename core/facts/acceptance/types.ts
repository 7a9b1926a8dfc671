import type { Location } from '../../model/evidence.js';

/** Something that bears on acceptance, and a few words on what it is. */
export interface AcceptanceItem {
  title: string;
  location: Location;
}

/** Protection of a branch, kept as code. */
export interface BranchRule extends AcceptanceItem {
  requiresChecks: boolean;
  requiresApproval: boolean;
  /** The owners of the changed files must approve. */
  requiresOwners: boolean;
}

export interface AgentChannel extends AcceptanceItem {
  /** The agents that load it. */
  agents: readonly string[];
}

/** The base branch's last 100 first-parent commits, in the year before its newest one. */
export interface RequestHistory {
  commits: number;
  /** How many of them came through a pull or merge request. */
  requests: number;
  /** A shallow clone hid some of them. */
  truncated: boolean;
}

/** How a change gets into the base branch. */
export interface Acceptance {
  /** Only those that require checks or approval. */
  readonly branchRules: readonly BranchRule[];
  readonly mergeQueues: readonly AcceptanceItem[];
  /** Guidance which says that passing checks or an approval are required before merging. */
  readonly requirements: readonly AcceptanceItem[];
  /** Guidance which says how to propose a change. */
  readonly flows: readonly AcceptanceItem[];
  /** Hooks and scripts that validate a change against the base branch. */
  readonly baseChecks: readonly AcceptanceItem[];
  /** Host MCP servers, and skills or agent commands that open, check or merge ordinary requests. */
  readonly agentChannels: readonly AgentChannel[];
  /** Code owners, request templates and review bots. */
  readonly reviewSettings: readonly AcceptanceItem[];
  /** Asks git. Undefined where there is no history. */
  requestHistory(): RequestHistory | undefined;
}
