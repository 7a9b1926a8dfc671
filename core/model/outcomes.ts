import type { Diagnostic, Evidence, Grade, Location, SharedPlace } from './evidence.js';
import type { LoadedText } from './profile.js';
import type { Fix, Message, Rejection } from './rule.js';
import type { CapabilityId, FamilyId, Level } from './taxonomy.js';

/** A finding before policy gives it a severity. */
export interface RawFinding extends Message {
  ruleId: string;
  messageId: string;
  grade: Grade;
  capability: CapabilityId;
  family: FamilyId;
  location: Location;
  /** Where the problem stands, when that is in another repository. `location` is then the line that calls it. */
  shared?: SharedPlace;
  evidence: readonly Evidence[];
  fingerprint: string;
  fix?: Fix;
  /** It is not proved, so it is never more than a note. */
  suspected?: true;
}

/** A finding that is not shown: a comment or the baseline accepts it, HEAD has it, or it rests on something unknown. */
export interface SuppressedFinding extends Pick<RawFinding, 'ruleId' | 'location' | 'fingerprint'> {
  by: 'comment' | 'baseline' | 'head' | 'unknown';
  /** What the comment gives. */
  reason?: string;
}

/** What the next level lacks. */
export interface NextStep extends Message {
  level: Level;
  /** Text that would count. */
  example?: string;
  /** The lines that come nearest, and do not count. */
  rejected?: readonly Rejection[];
}

export interface SubmetricOutcome {
  id: string;
  ruleId: string;
  title: string;
  capability: CapabilityId;
  family: FamilyId;
  status: 'rated' | 'partial' | 'not-applicable';
  /** Null when not applicable. */
  level: Level | null;
  evidence: readonly Evidence[];
  /** Why it is partial or not applicable. */
  reason?: string;
  /** Set when it is partial for what this checkout lacks, so that a fuller clone could show a higher level. */
  checkoutGap?: true;
  next?: NextStep;
}

export interface GuardrailOutcome {
  ruleId: string;
  met: boolean;
  evidence: readonly Evidence[];
}

/** What the submetric rules find when only what one agent loads counts. */
export interface AgentView extends Pick<Outcomes, 'submetrics' | 'signals'> {
  /** The files for agents that this one does not load. */
  unloaded: readonly string[];
  alwaysLoaded?: LoadedText;
}

/** What the rules found, before any policy is applied. */
export interface Outcomes {
  scope: string;
  submetrics: readonly SubmetricOutcome[];
  guardrails: readonly GuardrailOutcome[];
  findings: readonly RawFinding[];
  suppressed: readonly SuppressedFinding[];
  /** The named signals that rules published, with their evidence. */
  signals: ReadonlyMap<string, readonly Evidence[]>;
  diagnostics: readonly Diagnostic[];
  /** By the id of each agent that the scan was asked for. */
  agents?: ReadonlyMap<string, AgentView>;
}
