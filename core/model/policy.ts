import type { Evidence } from './evidence.js';
import type { RawFinding } from './outcomes.js';
import type { AgentProfile } from './profile.js';
import type { Override } from './report.js';
import type { CapabilityId, Level, Severity } from './taxonomy.js';

/** The measured results, as blockers and other policy read them. A waiver changes nothing here. */
export interface Standing {
  /** Null when the submetric is not applicable. */
  level(submetricId: string): Level | null;
  /** Whether the submetric applies and is below `level`. */
  isBelow(submetricId: string, level: Level): boolean;
  capability(id: CapabilityId): number;
  /** Whether a rule published the signal with evidence that is more than declared. */
  has(signal: string): boolean;
  /** The evidence of these submetrics and signals, of any grade. */
  evidence(...names: string[]): Evidence[];
  /** Whether a record other than git history supports the capability. */
  isObserved(id: CapabilityId): boolean;
  /** Whether something that could change a level was out of sight. */
  readonly isPartial: boolean;
  /** Whether something that could raise this submetric was out of sight. */
  mayBeHigher(submetricId: string): boolean;
}

export interface Verdict {
  message: string;
  evidence?: readonly Evidence[];
  /** What to do about it, in the imperative. */
  repair?: string;
}

/** Caps the ladder, whatever the score. */
export interface Blocker {
  id: string;
  cap: Level;
  /** Undefined when it does not hold. A verdict can soften the cap. */
  check(standing: Standing): (Verdict & { cap?: Level }) | undefined;
}

export const defineBlocker = (blocker: Blocker): Blocker => blocker;

/** Limits one capability's score. */
export interface Ceiling {
  capability: CapabilityId;
  most: number;
  reason: string;
  holds(standing: Standing): boolean;
}

/** A problem with the repository as a whole, which has no place in a file. */
export interface SignalDefinition {
  id: string;
  check(standing: Standing): Verdict | undefined;
}

/** What must be known before work can be repeated unattended. */
export interface ScheduleSlots {
  command?: string;
  cadence?: string;
  validation?: string;
  riskBoundary?: string;
  acceptance?: string;
  stopCondition?: string;
}

export interface FollowUpDraft extends ScheduleSlots {
  id: string;
  message: string;
  /** What it is marked while a slot is unknown. */
  otherwise: 'verify' | 'investigate' | 'needs-more-evidence';
}

/** One level of one submetric. */
export type Step = readonly [submetricId: string, level: Level];

/** Everything that turns outcomes into a report. Presets define it, and configuration can override it. */
export interface Policy {
  /** By rule id. A rule that is not listed is off. */
  severities: Readonly<Record<string, Severity>>;
  /** False gives findings only. */
  scoring: boolean;
  /** By submetric or capability id. What is not listed weighs the mean of its listed neighbours. */
  weights: Readonly<Record<string, number>>;
  /** The agents that get a score of their own. */
  profiles: readonly AgentProfile[];
  /** Set when the whole report is for one of them. */
  profile?: AgentProfile;
  /** The least score of each ladder level. */
  thresholds: Readonly<Record<Exclude<Level, 1>, number>>;
  labels: Readonly<Record<Level, string>>;
  ceilings: readonly Ceiling[];
  blockers: readonly Blocker[];
  signals: readonly SignalDefinition[];
  posture(standing: Standing, ladder: { level: Level; blockers: ReadonlySet<string> }): string;
  verdict(standing: Standing): string;
  /** A step with more comes first, whatever its points. Most have 0. */
  urgency(step: Step, standing: Standing): number;
  /** Submetrics whose reading from files is a guess until a record confirms it. */
  needRecords: readonly string[];
  /** The signals that reaching a level brings with it, so that rescoring sees the blockers which it lifts. */
  implied: readonly (readonly [Step, ...signals: string[]])[];
  /** Steps that depend on the host or on how a team is organised, and are never recommended. */
  unadvised: readonly Step[];
  /** A score below this gets an ordered plan. */
  planBelow: number;
  followUps(standing: Standing, findings: readonly RawFinding[]): FollowUpDraft[];
  /** Submetrics that are left out of the score, each with its reason. */
  waivers: Readonly<Record<string, string>>;
  overrides: readonly Override[];
}
