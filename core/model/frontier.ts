import type { Diagnostic } from './evidence.js';
import type { FrictionNote } from './mx.js';

interface Ranked {
  /** It stays the same from one frontier to the next. */
  id: string;
  /** What is wrong. */
  title: string;
  /** What to do. */
  action?: string;
  path?: string;
  line?: number;
}

/** Its id is the finding's fingerprint. */
export interface FindingItem extends Ranked {
  kind: 'finding';
  ruleId: string;
  /** A digest of the rule's options, where it has any, so that loosening one is not taken for a repair. */
  options?: string;
}

/** Its id is the submetric and the level to reach, such as `1.1:L3`. */
export interface LevelItem extends Omit<FindingItem, 'kind'> {
  kind: 'level';
  submetric: string;
  level: number;
  points: number;
}

/** Its id is `issue:` and the id in the team's tracker. */
export interface IssueItem extends Ranked {
  kind: 'issue';
}

export type FrontierItem = FindingItem | LevelItem | IssueItem;

/** `silenced`: it left the list and was not repaired. `unknown`: it is an issue whose tracker was not read. */
export type Fate = 'resolved' | 'open' | 'silenced' | 'unknown';

/** What became of an earlier snapshot's items. */
export interface CycleEnding {
  id: string;
  time: string;
  items: readonly { id: string; fate: Fate }[];
}

/** What each call stores. `schema/frontier-snapshot.schema.json` describes it. */
export interface FrontierSnapshot {
  /** A digest of the time, the caller and the scope. */
  id: string;
  time: string;
  /** A digest, since the file is meant to be committed. */
  caller: string;
  scope: string;
  toolVersion: string;
  items: readonly FrontierItem[];
  previous?: CycleEnding;
  /** It came before the shortest cycle was over, so it neither ends nor starts one. */
  midCycle?: boolean;
}

/** The result of `frontier`. `schema/frontier.schema.json` describes it. */
export interface FrontierReport extends Pick<FrontierSnapshot, 'toolVersion' | 'scope' | 'items' | 'previous'> {
  schemaVersion: 1;
  /** How many items there are, listed or not. */
  total: number;
  /** The open notes of the whole repository. They are no items, so they are not stored and end in no fate. */
  friction: readonly FrictionNote[];
  /** `isNew` is false when this caller had stored one for the same time. Absent in a dry run. */
  snapshot?: { id: string; time: string; path: string; isNew: boolean };
  diagnostics: readonly Diagnostic[];
}
