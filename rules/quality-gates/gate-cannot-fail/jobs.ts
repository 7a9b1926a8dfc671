// Faults of a job as a whole.
import {
  cite,
  excerpt,
  groupBy,
  listOf,
  placeKey,
  RULE_CHECKS,
  type RuleContext,
  unique,
  uniqueBy,
} from '../../../core/unstable.js';
import { passingSummariesOf } from '../shared/summaries.js';

const MOST_CITED = 3;

const inCode = (names: readonly string[]): string => listOf(unique(names).map((name) => `\`${excerpt(name, 60)}\``));
const quoted = (names: readonly string[]): string => listOf(unique(names).map((name) => `"${excerpt(name, 60)}"`));

export function reportDeadFilters({ facts, report }: RuleContext<'noBranch' | 'noPath'>): void {
  const stopped = facts.commands.runs('test', ...RULE_CHECKS).flatMap((run) => {
    const { job } = run.command;
    return job?.deadFilter ? { run, job, filter: job.deadFilter } : [];
  });
  for (const group of groupBy(stopped, ({ filter }) => placeKey(filter.location)).values()) {
    const [{ filter }] = group;
    const runs = uniqueBy(
      group.map(({ run }) => run),
      ({ tool }) => tool,
    ).slice(0, MOST_CITED);
    report({
      messageId: filter.kind === 'branches' ? 'noBranch' : 'noPath',
      data: {
        jobs: quoted(group.map(({ job }) => job.name)),
        names: inCode(filter.names.filter((name) => !name.startsWith('!') && name !== filter.location.path)),
        tools: inCode(runs.map(({ tool }) => tool)),
        base: facts.history.branches()?.base ?? '',
      },
      location: filter.location,
      key: filter.kind,
      evidence: runs.map((run) => cite(run, `\`${run.tool}\` stands behind the filter.`)),
    });
  }
}

export function reportEmptyConditions({ facts, report }: RuleContext<'alwaysTrue'>): void {
  const conditions = facts.ci.jobs.flatMap(({ emptyConditions = [] }) => emptyConditions);
  for (const group of groupBy(conditions, ({ location, text }) => `${location.path} ${text}`).values()) {
    const [{ text, location }] = group;
    const condition = excerpt(text, 100);
    const evidence = uniqueBy(group, (each) => placeKey(each.location)).map((each) => cite(each, 'It always holds.'));
    report({ messageId: 'alwaysTrue', data: { condition }, location, key: condition, evidence });
  }
}

export function reportSummaries({ facts, report }: RuleContext<'skippedSummary' | 'blindSummary'>): void {
  const checks = facts.commands.runs('test', ...RULE_CHECKS).filter(({ canFail }) => canFail);
  for (const { name, needs, location, summary } of passingSummariesOf(facts)) {
    const check = checks.find(({ command: { job } }) => job && needs.includes(job.name));
    if (!check) continue;
    report({
      messageId: summary?.isSkippedOnFailure ? 'skippedSummary' : 'blindSummary',
      data: { job: excerpt(name, 60), needs: needs.length > MOST_CITED ? `${needs.length} jobs` : quoted(needs) },
      location,
      key: `summary ${name}`,
      evidence: [cite(check, `A failure of \`${check.tool}\` does not fail "${excerpt(name, 60)}".`)],
    });
  }
}
