import { ruleIdsByName } from '../../core/config/rule-settings.js';
import type { Registry } from '../../core/engine/registry.js';
import { UsageError } from '../../core/errors.js';
import type { RuleMeta } from '../../core/model/rule.js';
import type { Level } from '../../core/model/taxonomy.js';
import { spellingHint } from '../../core/spelling.js';
import type { Explanation } from '../../formatters/explain.js';
import { assess } from '../project/assess.js';
import type { Project } from '../project/open.js';

export interface NamedRule {
  ruleId: string;
  meta: RuleMeta;
}

/** Finds a rule by its id, or by its submetric's. */
export function findRule(id: string, registry: Registry): NamedRule {
  const ids = ruleIdsByName(registry);
  const ruleId = ids.get(id) ?? id;
  const meta = registry.rules.get(ruleId)?.meta;
  if (!meta) throw new UsageError(`There is no rule or submetric "${id}".${spellingHint(id, [...ids.keys()])}`);
  return { ruleId, meta };
}

/** A rule that is off is explained all the same. */
export async function explain({ ruleId, meta }: NamedRule, project: Project): Promise<Explanation> {
  const { rules, policy } = project.settings;
  const severities = { [ruleId]: 'info' as const, ...policy.severities };
  const settings = {
    ...project.settings,
    rules: { ...(meta.auditsSuppressions && rules), [ruleId]: rules[ruleId] ?? {} },
    policy: { ...policy, scoring: true, profiles: [], severities },
  };
  const report = await assess({ ...project, settings });
  const isOfRule = (item: { ruleId: string }) => item.ruleId === ruleId;
  const info = meta.kind === 'submetric' ? meta.submetric : undefined;
  const levels: Level[] = [1, 2, 3, 4, 5];
  return {
    schemaVersion: 1,
    ruleId,
    kind: meta.kind,
    description: meta.docs.description,
    details: meta.docs.details,
    levels:
      info &&
      levels.map((level) => ({
        level,
        test: info.levels[level],
        needsRecord: info.observed?.includes(level) ?? false,
      })),
    submetric: report.submetrics.find(isOfRule),
    guardrail: report.guardrails.find(isOfRule),
    findings: report.findings.filter(isOfRule),
  };
}
