import { maskFields, maskSecrets } from '../secrets/mask.js';

/** `declared`: only named. `inspected`: the source was opened and shows it. `observed`: a record shows that it happened. */
export type Grade = 'declared' | 'inspected' | 'observed';

export type EvidenceSource = 'file' | 'git' | 'host' | 'junit' | 'transcript' | 'run' | 'attested';

/** A place in the repository. The path is relative to the root, and lines count from 1. */
export interface Location {
  path: string;
  line: number;
}

/** One hop on the way from a command to a tool: the text that stands at a place. */
export interface ChainLink extends Location {
  text: string;
  /** Set for a hop in another repository. Its `path` then starts with `REPOSITORY@REF/`. */
  repository?: string;
  ref?: string;
}

/** A place in another repository, such as one of shared workflows. The path is relative to that one's root. */
export interface SharedPlace extends Location {
  repository: string;
  /** As the caller names it. */
  ref: string;
}

export interface Evidence {
  grade: Grade;
  source: EvidenceSource;
  path?: string;
  line?: number;
  summary: string;
  chain: readonly ChainLink[];
  /** On the last item of a list that was cut: how many more there were. */
  omitted?: number;
}

/** Anything with a place, such as most facts. */
export interface Citable {
  location: Location;
  chain?: readonly ChainLink[];
  grade?: Grade;
}

/** What could not be read, and why. */
export interface Diagnostic {
  /** `unseen`: the checkout lacks it. `unknown`: it was read, and what it does could not be told. */
  kind: 'malformed' | 'unreadable' | 'unseen' | 'unknown';
  /** `.` stands for the repository as a whole. */
  path: string;
  line?: number;
  message: string;
  /** How to bring it into sight. The message ends with this. */
  remedy?: string;
}

/** Turns a fact into evidence. It is `inspected` unless the fact or the caller says otherwise. */
export function cite(fact: Citable, summary: string, grade: Grade = fact.grade ?? 'inspected'): Evidence {
  const { path, line } = fact.location;
  return { grade, source: 'file', path, line, summary, chain: fact.chain ?? [] };
}

export function maskEvidence(evidence: Evidence): Evidence {
  const chain = evidence.chain.map((link) => maskFields(link, ['text']));
  return { ...evidence, summary: maskSecrets(evidence.summary), chain };
}

/** How many items a reader misses who is shown the first `shown` of a list. */
export function omittedFrom(evidence: readonly Evidence[], shown = evidence.length): number {
  return evidence.reduce((sum, { omitted = 0 }) => sum + omitted, Math.max(0, evidence.length - shown));
}

/** The first of a list, whose last says how many are left out, by this cut and by earlier ones. */
export function cutEvidence(evidence: readonly Evidence[], most: number): Evidence[] {
  const omitted = omittedFrom(evidence, most);
  const kept = evidence.slice(0, most).map(({ omitted: _, ...item }) => item);
  return kept.map((item, index) => (omitted > 0 && index === kept.length - 1 ? { ...item, omitted } : item));
}

/** The evidence of several conditions that must all hold. Empty when one of them has none. */
export function allOf(...conditions: (readonly Evidence[])[]): Evidence[] {
  return conditions.every((evidence) => evidence.length > 0) ? conditions.flat() : [];
}

/** Whether the evidence comes from a record other than git history, as the (observed) levels ask. */
export function isRecorded({ grade, source }: Evidence): boolean {
  return grade === 'observed' && source !== 'file' && source !== 'git';
}

/** The line of the change at hand that caused a finding. Evidence from git has a line for no other reason. */
export function lineOfChange(evidence: readonly Evidence[]): Location | undefined {
  const { path, line } = evidence.find((item) => item.source === 'git' && item.line !== undefined) ?? {};
  return path === undefined || line === undefined ? undefined : { path, line };
}
