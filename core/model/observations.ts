// Records are plain data, so that a scan of saved ones gives the same levels. schema/evidence.schema.json has them all.

import { byTime } from '../time.js';
import type { EvidenceSource } from './evidence.js';
import type { Layer } from './taxonomy.js';

/** How a record reached the scan. Whatever comes from an evidence file is `attested`. */
type RecordReader = Exclude<EvidenceSource, 'file' | 'git'>;

interface Stamped<Kind extends string> {
  kind: Kind;
  reader: RecordReader;
  /** The system or the file that it comes from. */
  source: string;
  /** When it happened, in ISO 8601. */
  time: string;
  /** Its line in that file. */
  line?: number;
  /** For a record of an agent's work: the agent's id in the catalog. */
  agent?: string;
}

/** What the host enforces on the base branch. A field that is left out is unknown, which is not the same as false. */
export interface BranchRulesRecord extends Stamped<'branch-rules'> {
  branch: string;
  requiresChecks?: boolean;
  requiresApproval?: boolean;
  requiresOwners?: boolean;
  requiresPullRequest?: boolean;
  mergeQueue?: boolean;
  /** The required checks that are known by name. */
  checks?: readonly string[];
}

export interface HostCheck {
  name: string;
  result: 'passed' | 'failed' | 'other';
  /** The app that reported it, such as `github-actions`. */
  app?: string;
  seconds?: number;
}

export interface RequestCommit {
  id: string;
  /** What its checks came to. Absent when none ran, or they could not be read. */
  result?: HostCheck['result'];
  failedChecks?: readonly string[];
  /** The coding agents whose marks it bears. */
  agents?: readonly string[];
  /** The bot that made it, when it is an automatic repair. */
  repairedBy?: string;
}

export interface Review {
  /** A bot's name ends in `[bot]`. Absent for a deleted account. */
  author?: string;
  /** Set when the author is a coding agent. */
  agent?: string;
  state: 'approved' | 'changes-requested' | 'commented' | 'dismissed';
  time?: string;
}

/** A request that was merged into the base branch at `time`. */
export interface PullRequestRecord extends Stamped<'pull-request'> {
  number: number;
  author?: string;
  /** The coding agents that opened it, or left a mark in one of its commits. */
  agents: readonly string[];
  reviews: readonly Review[];
  /** Its last commits, oldest first. */
  commits: readonly RequestCommit[];
  /** The checks of its last commit. */
  checks: readonly HostCheck[];
  /** The first hundred files that it changed. */
  paths: readonly string[];
}

/** The latest commits that people made to the base branch. */
interface BaseCommitsRecord extends Stamped<'base-commits'> {
  branch: string;
  commits: number;
  /** How many belong to no pull request. */
  direct: number;
}

interface EnvironmentRecord extends Stamped<'environment'> {
  name: string;
  requiresApproval?: boolean;
}

export interface DeploymentRecord extends Stamped<'deployment'> {
  environment: string;
  commit: string;
  result: HostCheck['result'];
}

/** One layer's part of a test report. */
export interface TestReportRecord extends Stamped<'test-report'> {
  layer: Layer;
  tests: number;
  /** Failures and errors together. */
  failures: number;
  skipped: number;
  seconds?: number;
  /** The folder that holds its tests, where that is known. */
  directory?: string;
}

/** One execution of a validation command. */
export interface CheckRunRecord extends Stamped<'check-run'> {
  /** From a transcript, only the name of the task or the tool, since arguments can hold secrets. */
  command: string;
  directory: string;
  layers: readonly Layer[];
  /** `unknown`: the exit status was lost, as in a pipe. */
  result: 'passed' | 'failed' | 'timed-out' | 'could-not-run' | 'unknown';
  /** Why it could not run. */
  reason?: string;
  seconds?: number;
  /** The repository offers it as quicker than the whole suite. */
  quick?: boolean;
  /** It was run in the middle of someone's work, where a failure says nothing about the repository. */
  duringWork?: boolean;
  /** It reused a cache or a warm process, at once or when it was run again. */
  cached?: boolean;
  /** For a failure: whether the output names a file and a line. */
  namesLine?: boolean;
}

/** A bracket tag that an agent wrote, such as `[KB_GAP]` or `[DEFERRED] some-id`. */
export interface SessionTag {
  /** Without its brackets. */
  tag: string;
  id?: string;
  count: number;
}

/** One run of a coding agent, which ended at `time`. */
export interface SessionRecord extends Stamped<'session'> {
  id: string;
  agent: string;
  start: string;
  /** As `modelFamilyOf` names it. */
  modelFamily?: string;
  tags: readonly SessionTag[];
  /** The ids that it named anywhere, of those that some session wrote behind a tag. */
  mentions?: readonly string[];
}

/** An agent was stopped: by a person who was asked, by a rule, or by a hook. */
export interface GuardDecisionRecord extends Stamped<'guard-decision'> {
  decision: 'ask' | 'deny' | 'block';
  /** Set when what it stopped would have had this effect. */
  operation?: 'publish' | 'deploy' | 'destroy';
}

/** A guidance file was changed in the course of an agent's work. */
interface GuidanceEditRecord extends Stamped<'guidance-edit'> {
  path: string;
}

/** A development environment was started from nothing. */
export interface ColdStartRecord extends Stamped<'cold-start'> {
  /** Each task or work tree gets its own. */
  isolated: boolean;
  seconds?: number;
  prebuilt?: boolean;
}

interface RollbackRecord extends Stamped<'rollback'> {
  environment: string;
}

/** What agents do is logged where they cannot change it. */
type AuditTrailRecord = Stamped<'audit-trail'>;

interface CoverageRecord extends Stamped<'coverage'> {
  percent: number;
}

/** A rule was added or changed, in this file, after so many failures of one kind. */
interface RuleUpdateRecord extends Stamped<'rule-update'> {
  path: string;
  failures: number;
}

/** A tool proposed the repair of a failed check. */
type AutoRepairRecord = Stamped<'auto-repair'>;

/** A layer of validation was added to code that already had another. */
interface LayerAddedRecord extends Stamped<'layer-added'> {
  layer: Layer;
}

/** A figure of how reliable agent work is, as a share. */
interface EffectivenessRecord extends Stamped<'effectiveness'> {
  metric: 'resolution-rate' | 'pass-at-1' | 'rework' | 'verification-tax' | 'constraint-effect' | 'defect-escape';
  value: number;
  sampleSize: number;
}

export type ObservedRecord =
  | BranchRulesRecord
  | PullRequestRecord
  | BaseCommitsRecord
  | EnvironmentRecord
  | DeploymentRecord
  | TestReportRecord
  | CheckRunRecord
  | SessionRecord
  | GuardDecisionRecord
  | GuidanceEditRecord
  | ColdStartRecord
  | RollbackRecord
  | AuditTrailRecord
  | CoverageRecord
  | RuleUpdateRecord
  | AutoRepairRecord
  | LayerAddedRecord
  | EffectivenessRecord;

export type RecordOf<Kind extends ObservedRecord['kind']> = Extract<ObservedRecord, { kind: Kind }>;

/** Records of what happened. A scan has none unless it is given some. */
export interface Observations {
  records: readonly ObservedRecord[];
  /** What could not be read or was set aside, as sentences. They become diagnostics. */
  notes: readonly string[];
  /** Older records earn nothing. 90 unless given. */
  maxAgeDays?: number;
}

export const NO_OBSERVATIONS: Observations = { records: [], notes: [] };

/** The records of one kind, oldest first. */
export function recordsOf<Kind extends ObservedRecord['kind']>(
  { records }: Pick<Observations, 'records'>,
  kind: Kind,
): RecordOf<Kind>[] {
  return records.filter((record): record is RecordOf<Kind> => record.kind === kind).sort(byTime);
}
