import type { Knowledge } from '../catalog/knowledge.js';
import type { Blocker } from '../model/policy.js';
import type { Formatter } from '../model/report.js';
import type { Rule } from './rule.js';

/** A rule pack. The built-in rules and readers are registered in the same form. */
export interface Plugin extends Partial<Knowledge> {
  /** The namespace of its ids: the rule, preset, formatter or blocker `owner` of the pack `acme` is `acme/owner`. */
  name: string;
  rules?: Readonly<Record<string, Rule>>;
  formatters?: Readonly<Record<string, Formatter>>;
  /** They apply wherever the pack is loaded. */
  blockers?: readonly Blocker[];
}
