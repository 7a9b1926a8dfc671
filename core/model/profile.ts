import type { Level } from './taxonomy.js';

/** One coding agent, as the scorer sees it. */
export interface AgentProfile {
  id: string;
  title: string;
  /** The id of the agent definition that says which instructions, skills, hooks and permissions count. */
  loads: string;
  /** By submetric or capability id, on top of the policy's. */
  weights: Readonly<Record<string, number>>;
}

/** A profile as a configuration gives it. An id alone names an agent definition. */
export type ProfileSetting = string | (Pick<AgentProfile, 'id'> & Partial<AgentProfile>);

/** Files that are put before an agent, and their size. */
export interface LoadedText {
  files: readonly string[];
  /** Those that are not blank. */
  lines: number;
  bytes: number;
  /** An estimate, from the bytes. */
  tokens: number;
}

/** The score of a repository for one agent. */
export interface AgentScore {
  id: string;
  title: string;
  score: number;
  /** Its ladder level. */
  level: Level;
  /** How it comes to differ from the score for every agent, or that it does not. */
  why: string;
  /** The instructions that it loads for every task. */
  alwaysLoaded?: LoadedText;
}
