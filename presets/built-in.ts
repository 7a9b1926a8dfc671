import type { Plugin } from '../core/engine/plugin.js';
import type { Rule } from '../core/engine/rule.js';
import type { Severity } from '../core/model/taxonomy.js';
import { agents } from './rule-sets/agents.js';
import { checks } from './rule-sets/checks.js';
import { delivery } from './rule-sets/delivery.js';
import { environment } from './rule-sets/environment.js';
import { experience } from './rule-sets/experience.js';
import { guidance } from './rule-sets/guidance.js';
import { modelExperience } from './rule-sets/model-experience.js';
import { references } from './rule-sets/references.js';
import { upkeep } from './rule-sets/upkeep.js';
import { validation } from './rule-sets/validation.js';

const RULE_SETS = [
  guidance,
  references,
  environment,
  validation,
  checks,
  agents,
  delivery,
  upkeep,
  experience,
  modelExperience,
];

export interface BuiltInRule {
  id: string;
  rule: Rule;
  severity: Severity | 'off';
  strict?: Severity;
}

export const BUILT_IN_RULES: readonly BuiltInRule[] = RULE_SETS.flatMap((set) => Object.entries(set)).map(
  ([id, [rule, severity, strict]]) => ({ id, rule, severity, strict }),
);

/** The built-in rules, registered as any pack's are: the first part of each id is the pack's name. */
export const BUILT_IN_PLUGINS: readonly Plugin[] = BUILT_IN_RULES.map(({ id, rule }) => {
  const [name = '', ruleName = ''] = id.split('/');
  return { name, rules: { [ruleName]: rule } };
});
