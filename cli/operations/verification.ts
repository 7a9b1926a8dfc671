import { ignoreTest } from '../../core/engine/ignore.js';
import { UsageError } from '../../core/errors.js';
import type { Submetric } from '../../core/model/report.js';
import { countOf } from '../../core/text.js';
import type { Baseline } from '../../features/baseline/format.js';
import { placeOf } from '../../formatters/text/plain.js';
import { rejectionLines } from '../../formatters/text/rejections.js';
import { assess } from '../project/assess.js';
import type { Project } from '../project/open.js';
import { type NamedRule, withRuleOn } from './explanation.js';

/** A level to reach. Without one, the goal is that the rule has no findings. */
export interface Goal {
  level?: number;
  maxSilenced?: number;
  /** The only patterns that may hide a finding. */
  ignore?: readonly string[];
}

/** What stands between the repository and the goal, a line for each. Turning the rule off changes nothing. */
export async function workLeft(rule: NamedRule, goal: Goal, project: Project, baseline?: Baseline): Promise<string[]> {
  const { ruleId, meta } = rule;
  if (goal.level !== undefined && meta.kind !== 'submetric') {
    throw new UsageError(`--level needs a submetric, and ${ruleId} has no levels.`);
  }
  // Ignoring a file can only lower a level, but it would hide a finding.
  const measured = goal.level === undefined ? withIgnore(project, goal.ignore) : project;
  const report = await assess(withRuleOn(measured, ruleId, project.settings.rules), baseline);
  const isOfRule = (item: { ruleId: string }) => item.ruleId === ruleId;
  const submetric = report.submetrics.find(isOfRule);
  if (goal.level !== undefined) return shortfall(submetric, goal.level);

  const { maxSilenced = 0 } = goal;
  const silenced = report.suppressed.filter(isOfRule).filter(({ by }) => by !== 'unknown').length;
  const excess = `${countOf(silenced, 'finding')} silenced and not resolved; --max-silenced allows ${maxSilenced}.`;
  const findings = report.findings.filter(isOfRule);
  const isIgnored = ignoreTest(project.settings.config.ignore ?? []);
  const hidden = findings.filter(({ location }) => isIgnored(location.path)).length;
  return [
    ...findings.map(({ location, message, repair }) => `${placeOf(location)}: ${message} ${repair}`),
    ...(silenced > maxSilenced ? [excess] : []),
    ...(hidden > 0
      ? [`${countOf(hidden, 'finding')} under \`ignore\` and not resolved; only --ignore leaves files out.`]
      : []),
  ];
}

function withIgnore(project: Project, ignore: readonly string[] = []): Project {
  const { settings } = project;
  return { ...project, settings: { ...settings, config: { ...settings.config, ignore: [...ignore] } } };
}

function shortfall(submetric: Submetric | undefined, wanted: number): string[] {
  if (!submetric?.level) return [`It has no level here. ${submetric?.reason ?? ''}`.trim()];
  const { id, title, level, next, reason } = submetric;
  if (level >= wanted) return [];
  return [
    `${id} ${title} is L${level}, and L${wanted} is wanted.`,
    ...(next ? [`${next.message} ${next.repair}`, ...rejectionLines(next)] : []),
    ...(reason ? [reason] : []),
  ];
}
