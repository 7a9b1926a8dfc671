import type { Knowledge } from '../catalog/knowledge.js';
import type { Config, DeclaredRule } from '../config/types.js';
import type { Blocker } from './policy.js';
import type { Formatter } from './report.js';
import type { Rule } from './rule.js';

/** A rule pack. The built-in rules and readers are registered in the same form. */
export interface Plugin extends Partial<Knowledge> {
  /** The namespace of its ids: the rule, preset, formatter or blocker `owner` of the pack `acme` is `acme/owner`. */
  name: string;
  rules?: Readonly<Record<string, Rule>>;
  presets?: Readonly<Record<string, Config>>;
  formatters?: Readonly<Record<string, Formatter>>;
  /** They apply wherever the pack is loaded. */
  blockers?: readonly Blocker[];
}

/** A pack as its author writes it: a rule may be declared as data. */
export interface PackDefinition extends Omit<Plugin, 'rules'> {
  rules?: Readonly<Record<string, Rule | DeclaredRule>>;
}

export const definePlugin = <Pack extends PackDefinition>(pack: Pack): Pack => pack;
