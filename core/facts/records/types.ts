import type { Evidence } from '../../model/evidence.js';
import type { ObservedRecord, RecordOf } from '../../observed/types.js';
import type { Layer } from '../validation/types.js';

/** A command or a test report whose latest run failed. */
interface Failure {
  /** The command, or the report's file. */
  name: string;
  /** Tests failed, and not only a static check. */
  ofTests: boolean;
  evidence: readonly Evidence[];
}

/** The best time that a command was seen to take. */
export interface Timing {
  /** The command in backticks, or words for a suite. */
  name: string;
  seconds: number;
  /** False when it was stopped, so that it takes longer still. */
  finished: boolean;
  /** The repository offers it as quicker than the whole suite. */
  quick: boolean;
  evidence: readonly Evidence[];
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
  /** Guidance was changed in the course of an agent's work. */
  guidanceUpdates(): Evidence[];
  /** The latest cold start was isolated, and prebuilt or under two minutes. */
  quickStarts(): Evidence[];

  /** Checks and suites whose latest run passed. */
  passes(): Evidence[];
  failures(): Failure[];
  /** A test report shows the layer passing. For static checks, which write none, any passing run does. */
  layerRuns(layer: Layer): Evidence[];
  /** A layer came after the code and its first tests. It may ask git. */
  layerGrowth(): Evidence[];
  /** The quickest first. */
  timings(): Timing[];
  cacheHits(): Evidence[];

  /** Checks of this kind on merged requests, of those that the repository's own CI files cannot speak for. */
  hostChecks(kind: 'validation' | 'rule' | 'security'): Evidence[];
  readonly required: HostRequirements;
  coverage(): Evidence[];
  /** A rule was changed after the same check had failed repeatedly. */
  ruleUpdates(): Evidence[];
  /** A repair was proposed automatically, and a rule was changed after it. */
  repairsFedBack(): Evidence[];

  /** An agent was asked about, denied or blocked. */
  guardDecisions(): Evidence[];
  auditTrails(): Evidence[];
}
