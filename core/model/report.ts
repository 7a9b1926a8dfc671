import type { Diagnostic, Evidence, Location } from './evidence.js';
import type { GuardrailOutcome, RawFinding, SubmetricOutcome, SuppressedFinding } from './outcomes.js';
import type { AgentScore } from './profile.js';
import type { RuleMeta } from './rule.js';
import type { CapabilityId, FamilyId, Level, Severity } from './taxonomy.js';

export interface Finding extends RawFinding {
  severity: Severity;
}

export interface Submetric extends Omit<SubmetricOutcome, 'status'> {
  status: SubmetricOutcome['status'] | 'waived';
}

export interface Capability {
  id: CapabilityId;
  title: string;
  score: number;
  confidence: 'high' | 'medium' | 'low';
  /** Set when a ceiling holds the score down. */
  ceiling?: { most: number; reason: string };
}

export interface Ladder {
  level: Level;
  uncapped: Level;
  label: string;
  posture: string;
  /** How the repository stands, in plain words. */
  verdict?: string;
  /** The level above, and the points that the score lacks for it. Absent at the top. */
  next?: { level: Level; label: string; points: number };
}

export interface ActiveBlocker {
  id: string;
  cap: Level;
  /** It is what keeps the ladder below the level of the score. */
  binding: boolean;
  message: string;
  evidence: readonly Evidence[];
  /** The submetrics whose recommended steps, taken together, lift it. */
  liftedBy?: readonly string[];
  /** What lifts it, where no single step of a submetric may. */
  repair?: string;
}

export interface Recommendation {
  ruleId: string;
  family: FamilyId;
  /** What to do. */
  message: string;
  /** What is wrong today. */
  reason: string;
  /** What it brings. */
  outcome: string;
  points: number;
  /** The submetric and the level that the step reaches. */
  submetric: string;
  level: Level;
  /** The binding blockers that it lifts. */
  lifts: readonly string[];
}

export interface FollowUp {
  id: string;
  status: 'schedule' | 'verify' | 'investigate' | 'needs-more-evidence';
  message: string;
  /** Of `command`, `cadence`, `validation`, `riskBoundary`, `acceptance` and `stopCondition`. */
  known: Readonly<Record<string, string>>;
  unknown: readonly string[];
}

/** A way in which the configuration departs from its presets. */
export interface Override {
  /** The key, such as `rules.context-map/dead-reference`. */
  key: string;
  value: string;
}

export interface LevelChange {
  /** A submetric's id, or `ladder`. */
  id: string;
  from: number;
  to: number;
}

export interface BaselineResult {
  /** How many accepted findings are gone, and can be pruned. */
  fixed: number;
  /** Levels that are below the baseline's. They fail the scan. */
  drops: readonly LevelChange[];
  /** Levels that seem lower, but rest on something that this checkout lacks. */
  skipped: readonly LevelChange[];
}

/** The records of one kind and source, about one subject. */
export interface RecordSummary {
  kind: string;
  source: Evidence['source'];
  /** The layer, command, agent or metric. */
  subject?: string;
  count: number;
  summary: string;
  /** The numbers in the summary, by name. */
  figures: Readonly<Record<string, number | undefined>>;
}

/** The result of a scan. `schema/report.schema.json` describes it. */
export interface Report {
  schemaVersion: 1;
  toolVersion: string;
  /** The folder that was scored. Empty for the whole repository. */
  scope: string;
  /** Null, like `ladder`, under a preset that does not score. */
  score: number | null;
  ladder: Ladder | null;
  /** The id of the agent that the whole report is for. Absent when every agent counts. */
  agent?: string;
  agents: readonly AgentScore[];
  blockers: readonly ActiveBlocker[];
  capabilities: readonly Capability[];
  submetrics: readonly Submetric[];
  guardrails: readonly GuardrailOutcome[];
  strengths: readonly { submetric: string; message: string }[];
  findings: readonly Finding[];
  suppressed: readonly SuppressedFinding[];
  /** Present when records were given. */
  records?: readonly RecordSummary[];
  /** Present when a baseline was applied. */
  baseline?: BaselineResult;
  signals: readonly { id: string; message: string }[];
  recommendations: readonly Recommendation[];
  /** For a low score: the first steps in the order in which they build on each other, with the score after each. */
  plan: readonly { submetric: string; message: string; scoreAfter: number }[];
  followUps: readonly FollowUp[];
  overrides: readonly Override[];
  diagnostics: readonly Diagnostic[];
}

/** What a formatter may ask about the scanned repository. */
export interface RepositoryView {
  /** From its remote, else from its manifest. */
  name(): string | undefined;
  /**
   * The line at a place and its neighbours, less blank ones. Secrets are masked, and a file of them is `withheld`.
   * The excerpt reaches as far as the texts in `quoted`, where they stand on that line or just below.
   */
  sourceAt(location: Location, quoted?: readonly string[]): readonly { line: number; text: string }[] | 'withheld';
  /** The words that start this program at the root, the flags that repeat this scan, and the patterns it ignored. */
  rerun(): { program: readonly string[]; flags: readonly string[]; ignore?: readonly string[] };
}

/** The figures of a report that `--history` named. */
export interface EarlierReport {
  label: string;
  score: number;
  level: number;
  capabilities: readonly { id: string; score: number }[];
}

export interface FormatContext {
  /** The metadata of every known rule, by id. */
  rules: ReadonlyMap<string, RuleMeta>;
  color: boolean;
  /** The width to wrap terminal text at. */
  columns: number;
  /** Whether to leave nothing out for brevity. */
  verbose: boolean;
  /** Absent where there is only the report. */
  repository?: RepositoryView;
  /** Oldest first. */
  history?: readonly EarlierReport[];
}

export type Formatter = (report: Report, context: FormatContext) => string;
