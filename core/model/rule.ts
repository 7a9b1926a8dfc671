import type { Evidence, Grade, Location } from './evidence.js';
import type { Fix } from './fix.js';
import type { CapabilityId, FamilyId, Level } from './taxonomy.js';
import type { Search } from './unknown.js';

/** The three parts of a finding, each a whole sentence. `{{name}}` is filled from the report's `data`. */
export interface Message {
  /** What is wrong. */
  message: string;
  /** What it costs an agent or the team. */
  cost: string;
  /** What to do, in the imperative. */
  repair: string;
}

/** A message as a rule defines it. */
export interface MessageTemplate extends Message {
  /** For a gap: text that would count, for `explain` and `verify` to show. */
  example?: string;
}

/** A line that comes near to what a level needs, and does not count. */
export interface Rejection {
  location: Location;
  text: string;
  /** What it lacks, as a sentence. */
  why: string;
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
  messages: Readonly<Record<MessageId, MessageTemplate>>;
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
  /** It cites every agent's file that its level rests on, so it runs again only for an agent that lacks one of them. */
  citesAll?: boolean;
}

export type RuleMeta<MessageId extends string = string, Options = object> = CommonMeta<MessageId, Options> &
  ({ kind: 'submetric'; submetric: SubmetricInfo } | { kind: 'guardrail' } | { kind: 'problem' });

export type { Fix };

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
  /** For a gap: the lines that nearly close it, nearest first. */
  rejected?: readonly Rejection[];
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
