import type { Capability, Override, Recommendation } from './report.js';
import type { Level, Severity } from './taxonomy.js';

/** A recommendation, with the title of its submetric. */
export interface BriefStep
  extends Pick<Recommendation, 'ruleId' | 'submetric' | 'level' | 'message' | 'points' | 'lifts'> {
  title: string;
}

/** A report as one row of a table. */
export interface Brief {
  /** Null, like `level`, when nothing was scored. */
  score: number | null;
  level: Level | null;
  capabilities: readonly Pick<Capability, 'id' | 'score'>[];
  /** The ids of the blockers that bind. */
  blockers: readonly string[];
  findings: Readonly<Record<Severity, number>>;
  /** How many findings a comment or the baseline sets aside. */
  suppressed: number;
  /** Best first. */
  steps: readonly BriefStep[];
  /** Why it fails the gate. */
  failures: readonly string[];
}

interface Overview {
  schemaVersion: 1;
  toolVersion: string;
  /** The id of the agent that every row is for. Absent when every agent counts. */
  agent?: string;
  overrides: readonly Override[];
}

export interface PackageRow extends Brief {
  path: string;
  /** From its manifest. */
  name: string | null;
}

/** The result of `--workspaces`. `schema/workspaces.schema.json` describes it. */
export interface Workspaces extends Overview {
  packages: readonly PackageRow[];
}

export interface RepositoryRow extends Brief {
  name: string;
  /** Why it was not scanned. */
  error: string | null;
}

/** One submetric's next step, taken in every repository that has it. */
export interface FleetFix extends Pick<BriefStep, 'ruleId' | 'submetric' | 'title'> {
  /** What the fleet's mean score would gain. */
  points: number;
  /** Those that gain most come first. */
  repos: readonly string[];
  /** In how many of them it lifts a binding blocker. */
  unblocks: number;
  /** The commonest wording of the step, and a repository that it was written for. */
  example: { repo: string; message: string };
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** The result of `fleet`. `schema/fleet.schema.json` describes it. */
export interface Fleet extends Overview {
  /** Present on one part of a fleet. `settings` is a digest, which tells a merge that the parts were judged alike. */
  shard?: Shard & { settings: string };
  summary: { scanned: number; errors: number; meanScore: number | null };
  /** In the order of their names. */
  repos: readonly RepositoryRow[];
  fixes: readonly FleetFix[];
}
