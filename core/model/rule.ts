import type { Facts } from '../facts/types.js';
import type { Evidence, Grade, Location } from './evidence.js';
import type { CapabilityId, FamilyId, Level } from './taxonomy.js';
import type { Search, Unknown } from './unknown.js';

/** The three parts of a finding, each a whole sentence. `{{name}}` is filled from the report's `data`. */
export interface Message {
  /** What is wrong. */
  message: string;
  /** What it costs an agent or the team. */
  cost: string;
  /** What to do, in the imperative. */
  repair: string;
}

/** A small repository, as paths and their text. */
export type ExampleFiles = Readonly<Record<string, string>>;

export interface RuleDocs {
  /** One sentence: what the rule asks for. */
  description: string;
  /** How it decides, and what it leaves alone. Markdown. */
  details?: string;
  /** A repository that the rule reports, and the same one repaired. */
  examples?: { failing: ExampleFiles; passing: ExampleFiles };
  url?: string;
}

interface CommonMeta<MessageId extends string, Options> {
  capability: CapabilityId;
  family: FamilyId;
  docs: RuleDocs;
  messages: Readonly<Record<MessageId, Message>>;
  /** The JSON Schema of each option, by name. */
  schema?: Readonly<Record<string, object>>;
  defaultOptions?: Options;
  /** The rule runs after all others and is given `suppressions`. No comment can silence it. */
  auditsSuppressions?: boolean;
}

export interface SubmetricInfo {
  /** Such as `3.1`. */
  id: string;
  title: string;
  /** The test of each level, in a sentence. */
  levels: Readonly<Record<Level, string>>;
  /** The levels that only a record can give. */
  observed?: readonly Level[];
  /**
   * Where it looks for what the levels up to each key need. The nearest above the result decides if that is partial.
   * Without it, every file that could not be read on the way does.
   */
  searches?: Partial<Readonly<Record<Level, Search>>>;
}

export type RuleMeta<MessageId extends string = string, Options = object> = CommonMeta<MessageId, Options> &
  ({ kind: 'submetric'; submetric: SubmetricInfo } | { kind: 'guardrail' } | { kind: 'problem' });

/** A change that is safe and certain. */
export type Fix =
  | { kind: 'replace'; path: string; line: number; from: string; to: string }
  | { kind: 'append'; path: string; text: string }
  | { kind: 'rename'; path: string; to: string };

export interface Problem<MessageId extends string = string> {
  messageId: MessageId;
  data?: Readonly<Record<string, string | number>>;
  /** Leave it out for what has no place, and the engine anchors it to a stable file. */
  location?: Location;
  /** Tells this finding from others of the same message in the file. It must survive lines moving. */
  key?: string;
  evidence?: readonly Evidence[];
  /** `inspected` unless given. */
  grade?: Grade;
  fix?: Fix;
  /** For a finding that something is missing. The engine withholds it while anything unknown could hold that. */
  search?: Search;
  /** It is suspected and not proved, so it is a note whatever the rule's severity. */
  suspected?: boolean;
  /** Findings of one file that give the same subject become one, with the other lines as its evidence. */
  subject?: string;
}

/** A suppression comment, and what came of it. */
export interface Suppression {
  location: Location;
  ruleIds: readonly string[];
  reason?: string;
  /** The ids in it that name no rule. */
  unknown: readonly string[];
  /** Its rules ran, and it silenced nothing. */
  unused: boolean;
}

export interface RuleContext<MessageId extends string = string, Options = object> {
  /** Narrowed to the scope and the agent profile of the scan. */
  readonly facts: Facts;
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

export interface Rule<MessageId extends string = string, Options = object> {
  meta: RuleMeta<MessageId, Options>;
  check(context: RuleContext<MessageId, Options>): void | Promise<void>;
}

/** Infers message ids and options, so that a misspelt one fails to compile. */
export function defineRule<MessageId extends string, Options extends object = object>(
  rule: Rule<MessageId, Options>,
): Rule<MessageId, Options> {
  return rule;
}
