import type { Location } from './evidence.js';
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
  /** In the order of their ids. Absent in files of 0.1.0. */
  rules?: readonly RuleTally[];
}

export interface PlacedMessage extends Location {
  message: string;
}

/** A finding in a workflow that another repository keeps. */
export interface SharedFinding extends PlacedMessage {
  /** That repository, and the ref that was read. */
  source: string;
}

/** What one rule found in one repository. */
export interface RuleTally {
  ruleId: string;
  severity: Severity;
  /** The findings in the repository's own files, and the first of the gravest. */
  count: number;
  first?: PlacedMessage;
  shared?: readonly SharedFinding[];
  /** It has no finding, but one was withheld for something unknown. */
  undecided?: true;
}

export interface Sighting extends PlacedMessage {
  repo: string;
}

/** What one rule found across a fleet. */
export interface FleetRule {
  ruleId: string;
  /** That of its gravest finding. */
  severity: Severity;
  /** Those with a finding, of their own or shared. */
  repos: readonly string[];
  /** A shared one counts once. */
  findings: number;
  example?: Sighting;
  shared: readonly (SharedFinding & { repos: readonly string[] })[];
  undecided: readonly string[];
}

/** This run against those that `--history` named. */
export interface FleetTrend {
  /** Oldest first. `change` is that of the mean score of the `compared` repositories, which both runs scored. */
  runs: readonly {
    label: string;
    scanned: number;
    meanScore: number | null;
    compared: number;
    change: number | null;
    judgedAlike: boolean;
  }[];
  /** These two are since the latest of them. */
  repos: readonly { name: string; change: number; fromLevel: Level | null; toLevel: Level | null }[];
  rules: readonly { ruleId: string; severity: Severity; new: readonly string[]; gone: readonly string[] }[];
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
  /** Gravest and commonest first. Absent when shards of 0.1.0 are merged. */
  rules?: readonly FleetRule[];
  /** The kinds of records that were read, if any. */
  records?: readonly ('github' | 'evidence')[];
  trend?: FleetTrend;
}
