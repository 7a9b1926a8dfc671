import type { Evidence } from './evidence.js';
import type { ActiveBlocker, Finding, Override } from './report.js';
import type { CapabilityId, Level } from './taxonomy.js';

export interface SideSummary {
  /** Null for the work tree. */
  commit: string | null;
  /** Null, like `level`, under a preset that does not score. */
  score: number | null;
  level: Level | null;
}

export interface SubmetricChange {
  id: string;
  ruleId: string;
  title: string;
  /** Null where it is not applicable. */
  from: Level | null;
  to: Level | null;
  /** What this change alone does to the score. */
  points: number;
  because: string;
  gained: readonly Evidence[];
  lost: readonly Evidence[];
}

interface ScoreChange {
  title: string;
  from: number;
  to: number;
  delta: number;
}

export interface CapabilityChange extends ScoreChange {
  id: CapabilityId;
  /** Set when a ceiling came or went. */
  because?: string;
}

export interface AgentChange extends ScoreChange {
  id: string;
  ladder: { from: Level; to: Level };
  /** The main cause, when the score moved. */
  because?: string;
  changes: readonly SubmetricChange[];
}

/** A change to what the linter itself is told. */
export interface SettingsChange {
  kind: 'configuration' | 'baseline' | 'suppression';
  path: string;
  line?: number;
  message: string;
}

/** What a change does to a repository's readiness. `schema/diff.schema.json` describes it. */
export interface Diff {
  schemaVersion: 1;
  toolVersion: string;
  scope: string;
  /** The agent that it is for. Absent when every agent counts. */
  agent?: string;
  /** Why the comparison may not be fair. Every format shows these first. */
  caveats: readonly string[];
  base: SideSummary;
  head: SideSummary;
  delta: number | null;
  /** The main cause, when the score moved. */
  because?: string;
  agents: readonly AgentChange[];
  capabilities: readonly CapabilityChange[];
  /** The weightiest first. */
  changes: readonly SubmetricChange[];
  blockers: { added: readonly ActiveBlocker[]; lifted: readonly ActiveBlocker[] };
  findings: { added: readonly Finding[]; fixed: readonly Finding[] };
  /** How many findings of the head a comment or the baseline sets aside. */
  suppressed: number;
  /** Those of the settings that judged both sides. */
  overrides: readonly Override[];
  settingsChanges: readonly SettingsChange[];
  /** Why the gate fails. Empty when it passes. */
  failures: readonly string[];
}
