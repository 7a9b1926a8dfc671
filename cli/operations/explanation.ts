import { ruleIdsByName } from '../../core/config/rule-settings.js';
import type { Settings } from '../../core/config/settings.js';
import type { Registry } from '../../core/engine/registry.js';
import { UsageError } from '../../core/errors.js';
import type { RuleMeta } from '../../core/model/rule.js';
import type { Level } from '../../core/model/taxonomy.js';
import { spellingHint } from '../../core/spelling.js';
import { listOf } from '../../core/text.js';
import type { Explanation } from '../../formatters/explain.js';
import { recommendedPolicy } from '../../presets/policy.js';
import { assess, withoutAgentScores } from '../project/assess.js';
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
  if (meta) return { ruleId, meta };
  const hint = otherMeaningOf(id, registry) ?? spellingHint(id, [...ids.keys()]);
  throw new UsageError(`There is no rule or submetric "${id}".${hint}`);
}

/** Reports also show the ids of capabilities and blockers, which are no misspelling. */
function otherMeaningOf(id: string, { rules }: Registry): string | undefined {
  const members = [...rules.values()].flatMap(({ meta }) =>
    meta.kind === 'submetric' && meta.capability === id ? meta.submetric.id : [],
  );
  if (members.length > 0) return ` It is a capability, made of ${listOf(members.sort(), members.length)}.`;
  const isBlocker = recommendedPolicy.blockers.some((blocker) => blocker.id === id);
  return isBlocker ? ' It is a blocker: a scan with --json gives its evidence, and the steps that lift it.' : undefined;
}

/** The project with `others` and this rule to run. The rule is scored and shown even where it is off. */
export function withRuleOn(project: Project, ruleId: string, others: Settings['rules'] = {}): Project {
  const { rules, policy } = project.settings;
  const severities = { [ruleId]: 'info' as const, ...policy.severities };
  const settings = {
    ...project.settings,
    rules: { ...others, [ruleId]: rules[ruleId] ?? {} },
    policy: { ...policy, scoring: true, severities },
  };
  return { ...project, settings: withoutAgentScores(settings) };
}

export async function explain({ ruleId, meta }: NamedRule, project: Project): Promise<Explanation> {
  const report = await assess(withRuleOn(project, ruleId, meta.auditsSuppressions ? project.settings.rules : {}));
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
