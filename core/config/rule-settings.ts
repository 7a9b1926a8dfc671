import type { Registry } from '../engine/registry.js';
import { messageOf } from '../errors.js';
import type { RuleMeta } from '../model/rule.js';
import type { Severity } from '../model/taxonomy.js';
import type { Layer, SeveritySetting } from './types.js';
import { configError, requireKnown, requireValid } from './validation.js';

export interface ResolvedRule {
  severity: Severity | 'off';
  options: object;
}

const NUMBERED = ['off', 'warn', 'error'] as const;
const MIN_LEVEL_OPTION = {
  minLevel: { type: 'integer', minimum: 1, maximum: 5, description: 'A level below this is a finding.' },
};

export const severityOf = (setting: SeveritySetting): Severity | 'off' =>
  typeof setting === 'number' ? NUMBERED[setting] : setting;

/** Rule ids, and the ids of submetrics, each mapped to its rule's id. */
export function ruleIdsByName({ rules }: Registry): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [id, { meta }] of rules) {
    ids.set(id, id);
    if (meta.kind === 'submetric') ids.set(meta.submetric.id, id);
  }
  return ids;
}

/** The last severity wins. A severity alone keeps the options that an earlier layer gave, as in ESLint. */
export async function resolveRules(layers: readonly Layer[], registry: Registry): Promise<Map<string, ResolvedRule>> {
  const ids = ruleIdsByName(registry);
  const resolved = new Map<string, ResolvedRule>(
    [...registry.rules.keys()].map((id) => [id, { severity: 'off', options: {} }]),
  );
  for (const { config, origin, builtIn } of layers) {
    for (const [name, setting] of Object.entries(config.rules ?? {})) {
      requireKnown(origin, origin === '--rule' ? '' : 'rules', 'rule', name, [...ids.keys()]);
      const id = ids.get(name) ?? name;
      const [severity, options] = typeof setting === 'object' ? setting : [setting];
      const meta = registry.rules.get(id)?.meta;
      if (options && meta && !builtIn) await checkOptions(options, meta, origin, `rules.${name}`);
      resolved.set(id, { severity: severityOf(severity), options: options ?? resolved.get(id)?.options ?? {} });
    }
  }
  return resolved;
}

/** The schema of each option that a rule takes. */
export const optionSchemas = (meta: RuleMeta): Record<string, object> => ({
  ...(meta.kind === 'submetric' && MIN_LEVEL_OPTION),
  ...meta.schema,
});

async function checkOptions(options: object, meta: RuleMeta, origin: string, key: string): Promise<void> {
  const { compileSchema } = await import('./runtime-schema.js');
  const compile = () => {
    try {
      return compileSchema({ type: 'object', properties: optionSchemas(meta), additionalProperties: false });
    } catch (error) {
      throw configError(origin, key, `the rule's own schema is not valid: ${messageOf(error)}`);
    }
  };
  requireValid(compile(), options, origin, key);
}
