import type { Evidence } from '../../model/evidence.js';
import type { ObservedRecord, RecordOf } from '../../model/observations.js';

export interface Addition {
  commit: string;
  date: string;
  paths: readonly string[];
}

/** What the host requires before a merge. Undefined is unknown, and an empty list is known not to be required. */
export interface HostRequirements {
  checks?: readonly Evidence[];
  /** Of anyone, or of the owners of the changed files. */
  approval?: readonly Evidence[];
  pullRequest?: readonly Evidence[];
  mergeQueue?: readonly Evidence[];
  /** The host's answer, whatever it was. */
  answer: readonly Evidence[];
}

/** What the records show. Each list is the evidence of one thing, and is empty where no record shows it. */
export interface Records {
  /** The records of one kind that concern the scope and the agent, oldest first. */
  of<Kind extends ObservedRecord['kind']>(kind: Kind): RecordOf<Kind>[];
  /** The files that each commit of the base branch added, oldest first. It asks git. */
  additions(): readonly Addition[];
  readonly required: HostRequirements;

  /** An agent was asked about, denied or blocked. */
  guardDecisions(): Evidence[];
  auditTrails(): Evidence[];
}
