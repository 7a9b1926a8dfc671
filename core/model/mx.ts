import type { EvidenceSource } from './evidence.js';

/** The configuration's key `mx` overrides any of these. */
export interface MxPolicy {
  /** How far back the metrics look, such as `7d`. */
  window: string;
  /** How many items a frontier lists. */
  top: number;
  /** The shortest cycle. A frontier that comes sooner is stored, and judges nothing. */
  cycle?: string;
  /** A folder of Markdown issues, from the root of the repository. */
  issues?: string;
  /** The ids of the team's own issues, most important first. */
  priorities: readonly (string | number)[];
  /** Bracket tags that mark friction, without their brackets. */
  frictionTags: readonly string[];
  frictionLabels: readonly string[];
  /** Labels which say that an agent filed the issue. */
  agentLabels: readonly string[];
  /** The model family of each account or agent. */
  families: Readonly<Record<string, string>>;
}

export type MxConfig = Partial<MxPolicy>;

export const THREAD_EVENTS = ['surfaced', 'deferred', 'resumed', 'addressed', 'rejected', 'rederived'] as const;
export const EVENT_TYPES = ['session', 'friction', ...THREAD_EVENTS, 'review'] as const;
export const VERDICTS = ['approved', 'changes-requested'] as const;

export type ThreadAction = (typeof THREAD_EVENTS)[number];
export type Verdict = (typeof VERDICTS)[number];

/** Something that a hook, a script or an agent recorded. `schema/mx-event.schema.json` says what each type needs. */
export interface MxEvent {
  type: (typeof EVENT_TYPES)[number];
  time: string;
  session?: string;
  /** The ticket, the thread or the reviewed change. */
  id?: string;
  author?: string;
  reviewer?: string;
  verdict?: Verdict;
  note?: string;
}

/** Friction that was recorded and is still open, with its repeats. */
export interface FrictionNote {
  /** The ticket, or else a digest of the words. An `addressed` or `rejected` event with it closes the note. */
  id: string;
  /** As it was last put. */
  note: string;
  count: number;
  /** How many sessions it names. */
  sessions: number;
  first: string;
  last: string;
}

export interface Issue {
  id: string;
  title: string;
  body: string;
  labels: readonly string[];
  /** `dropped`: closed without being done. */
  state: 'open' | 'done' | 'dropped';
  source: 'host' | 'attested';
  /** When it was filed. */
  time?: string;
  author?: string;
  /** The issue itself says that an agent wrote it. */
  byAgent: boolean;
  session?: string;
  rank?: number;
  /** Its file, when that is in the repository. */
  path?: string;
}

export interface Metric {
  window: string;
  /** What the rate is taken over. */
  sampleSize: number;
  /** Where the data came from. */
  sources: readonly EvidenceSource[];
  /** Set when the rate is null: the source that would fill it. */
  missing?: string;
}

export interface FrictionMetric extends Metric {
  /** Tickets for each session, which can be above 1. */
  ratio: number | null;
  /** Null when no source of tickets was read. */
  tickets: number | null;
  sessionsWithoutFriction: number;
  /** The ids of the latest of those sessions. */
  flaggedSessions: readonly string[];
  /** Sessions ran, and no friction at all is on record. */
  possibleSuppression: boolean;
}

export interface GoldenPathMetric extends Metric {
  rate: number | null;
  hits: number;
  misses: number;
  /** The misses that were suppressed, baselined, ignored, waived, turned off or dropped. */
  silenced: number;
  cycles: number;
}

export interface ContinuityMetric extends Metric {
  rate: number | null;
  resumed: number;
  rederived: number;
  /** Threads that no later session has touched. They are no part of the sample. */
  open: number;
}

export interface ConvergenceMetric extends Metric {
  rate: number | null;
  approvedCrossFamily: number;
  requestChangesCrossFamily: number;
  /** Like `unknownFamily`, verdicts that are no part of the sample. */
  sameFamily: number;
  unknownFamily: number;
}

export interface MxMetrics {
  frictionTicketsRatio: FrictionMetric;
  goldenPathHitRate: GoldenPathMetric;
  crossSessionContinuityRate: ContinuityMetric;
  crossModelConvergenceRate: ConvergenceMetric;
}

/** What `mx --save` stores. */
export interface MxSnapshot extends MxMetrics {
  time: string;
  toolVersion: string;
}
