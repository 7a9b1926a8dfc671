// A rule as the public API types it: the engine's own, with only the facts that packs can count on.
import type * as engine from '../engine/rule.js';
import type { Facts } from '../facts/published.js';

export type RuleContext<MessageId extends string = string, Options = object> = engine.RuleContext<
  MessageId,
  Options,
  Facts
>;

export type Rule<MessageId extends string = string, Options = object> = engine.Rule<MessageId, Options, Facts>;

/** Infers message ids and options, so that a misspelt one fails to compile. */
export function defineRule<MessageId extends string, Options extends object = object>(
  rule: Rule<MessageId, Options>,
): Rule<MessageId, Options> {
  return rule satisfies engine.Rule<MessageId, Options>;
}
