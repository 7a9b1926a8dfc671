import type { BranchRule } from '../../catalog/hosts/types.js';
import type { Location } from '../../model/evidence.js';

/** Something that bears on acceptance, and a few words on what it is. */
export interface AcceptanceItem {
  title: string;
  location: Location;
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
  /** Code owners, request templates and review bots. */
  readonly reviewSettings: readonly AcceptanceItem[];
  /** Asks git. Undefined where there is no history. */
  requestHistory(): RequestHistory | undefined;
}
