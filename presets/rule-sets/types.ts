import type { Rule } from '../../core/engine/rule.js';
import type { Severity } from '../../core/model/taxonomy.js';

/** Built-in rules by id, each with its severity in the `recommended`. In `strict` it is a step higher, unless given. */
export type RuleSet = Readonly<
  Record<`${string}/${string}`, readonly [rule: Rule, recommended: Severity | 'off', strict?: Severity]>
>;
