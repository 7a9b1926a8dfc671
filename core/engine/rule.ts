import type { Facts as PublishedFacts } from '../facts/published.js';
import type { Facts } from '../facts/types.js';
import type { Evidence } from '../model/evidence.js';
import type { Problem, RuleMeta, Suppression } from '../model/rule.js';
import type { Level } from '../model/taxonomy.js';
import type { Unknown } from '../model/unknown.js';

export interface RuleContext<MessageId extends string = string, Options = object, Known = Facts> {
  /** Narrowed to the scope and the agent profile of the scan. */
  readonly facts: Known;
  readonly options: Options;
  /** The folder being scored. Empty for the whole repository. */
  readonly scope: string;
  /** The files that one change touches, likeliest first. Empty when the scope is judged as a whole. */
  readonly taskFiles: readonly string[];
  /** This linter's suppression comments. Empty unless the rule sets `auditsSuppressions`. */
  readonly suppressions: readonly Suppression[];
  /** Reports a finding. A guardrail that reports one is unmet. */
  report(problem: Problem<MessageId>): void;
  /** Names what only older history could settle. In a shallow clone, the report lists it all in one diagnostic. */
  unchecked(what: string): void;
  /** Publishes a named signal for blockers to read. Without evidence, nothing is published. */
  signal(name: string, evidence: readonly Evidence[]): void;
  /** As `signal`, for one that counts against the repository, which `ignore` must not hide. */
  liability(name: string, evidence: readonly Evidence[]): void;
  /** Guardrails: says that it is met, and by what. */
  met(evidence: readonly Evidence[]): void;
  /** Submetrics: says that this level's test holds. The highest level that its evidence supports wins. */
  award(level: Level, evidence: readonly Evidence[]): void;
  /** Submetrics: holds the level down, whatever was awarded. Without evidence, nothing is held. */
  cap(level: Level, evidence: readonly Evidence[]): void;
  /** Submetrics: names what this level lacks. The lowest gap above the result is the finding and the next step. */
  gap(level: Level, problem: Problem<MessageId>): void;
  /** Submetrics: says that there is nothing to rate. */
  notApplicable(reason: string): void;
  /**
   * Submetrics: says that something which could change the level was out of sight. Unread files need no call.
   * A ratchet skips the level only when the cause is `checkout`, as with a shallow clone.
   */
  partial(reason: string, cause?: Unknown['cause']): void;
}

export interface Rule<MessageId extends string = string, Options = object, Known = Facts> {
  meta: RuleMeta<MessageId, Options>;
  /** Starts a search of the history that `check` will need. Other rules run meanwhile. It must change no verdict. */
  prepare?(facts: Known): Promise<void>;
  check(context: RuleContext<MessageId, Options, Known>): void | Promise<void>;
}

/** A rule of either API, since all the facts include the published ones. */
export type AnyRule = Rule<string, object, PublishedFacts>;

/** Infers message ids and options, so that a misspelt one fails to compile. */
export function defineRule<MessageId extends string, Options extends object = object>(
  rule: Rule<MessageId, Options>,
): Rule<MessageId, Options> {
  return rule;
}
