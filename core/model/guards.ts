import type { Location } from './evidence.js';

export type GuardDecision = 'deny' | 'ask' | 'allow' | 'unknown';

/** Why an action is listed. `argument`: the user asked about it. */
export type ActionSource = 'argument' | 'guidance' | 'release' | 'secret' | 'generated' | 'git';

/** Calls that a guard should hold back. */
export type Limit = { decision: 'deny' | 'ask' } & (
  | /** The commands that start with these words, and have the `flag` anywhere after them. */
  { tool: 'shell'; prefix: string; flag?: string }
  | { tool: 'read' | 'edit'; path: string; isFolder?: boolean }
);

/** Something that an agent should not do in this repository of its own accord. */
export interface Danger {
  source: Exclude<ActionSource, 'argument'>;
  /** As a sentence without its full stop, such as "Guidance forbids `make wipe`". */
  reason: string;
  location?: Location;
  /** The usual way to do it, and then other ways. */
  limits: readonly [Limit, ...Limit[]];
}

export interface AgentDecision {
  id: string;
  decision: GuardDecision;
  /** `nothing`: it is left to the approval mode that each user has chosen. */
  by: 'rule' | 'hook' | 'nothing';
  because: string;
  location?: Location;
  /** Commands that do the same, and that nothing stops. */
  waysRound: string[];
}

export interface GuardedAction {
  /** A command, or a path from the root. */
  text: string;
  tool: 'shell' | 'read' | 'edit';
  source: ActionSource;
  reason?: string;
  location?: Location;
  agents: AgentDecision[];
}

/** What `fluency-lint guards` prints. */
export interface GuardsReport {
  schemaVersion: 1;
  toolVersion: string;
  /** `used`: the repository has files of that agent's own. */
  agents: { id: string; title: string; used: boolean }[];
  actions: GuardedAction[];
}
