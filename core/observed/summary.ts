import { groupBy, unique } from '../collections.js';
import { durationOf } from '../facts/records/cite.js';
import { type Observations, type ObservedRecord, type RecordOf, recordsOf } from '../model/observations.js';
import type { RecordSummary } from '../model/report.js';
import { roundTo, sum } from '../numbers.js';
import { countOf, excerpt, listOf } from '../text.js';

type Line = Pick<RecordSummary, 'summary' | 'figures'>;
type Kind = ObservedRecord['kind'];
type Group<K extends Kind> = [RecordOf<K>, ...RecordOf<K>[]];

const MOST_LINES = 20;

const sumOf = (values: readonly (number | undefined)[]): number => roundTo(sum(values.map((value) => value ?? 0)), 3);

const medianOf = (values: readonly (number | undefined)[]): number | undefined =>
  values
    .filter((value) => value !== undefined)
    .sort((a, b) => a - b)
    .find((_, index, known) => index === Math.floor(known.length / 2));

function branchRules(group: Group<'branch-rules'>): Line {
  const rules = group.at(-1) ?? group[0];
  const word = (holds: boolean | undefined) =>
    holds === undefined ? 'unknown' : ['not required', 'required'][Number(holds)];
  const parts = [
    `checks ${word(rules.requiresChecks)}`,
    `approval ${word(rules.requiresOwners || rules.requiresApproval)}`,
    `merge queue ${word(rules.mergeQueue)}`,
  ];
  return { summary: `Rules of ${excerpt(rules.branch)}: ${parts.join(', ')}.`, figures: {} };
}

function pullRequests(group: Group<'pull-request'>): Line {
  const approved = group.filter(({ reviews }) => reviews.some(({ state }) => state === 'approved')).length;
  const byAgents = group.filter(({ agents }) => agents.length > 0).length;
  const slowest = group.map(({ checks }) => Math.max(0, ...checks.map(({ seconds = 0 }) => seconds)) || undefined);
  const seconds = medianOf(slowest);
  const time = seconds === undefined ? '' : ` The slowest check typically takes ${durationOf(seconds)}.`;
  const merged = countOf(group.length, 'merged pull request');
  return {
    summary: `${merged}: ${approved} approved, ${byAgents} marked by an agent.${time}`,
    figures: { approved, byAgents, seconds },
  };
}

function testReports(group: Group<'test-report'>): Line {
  const [tests = 0, failures, skipped, seconds = 0] = (['tests', 'failures', 'skipped', 'seconds'] as const).map(
    (key) => sumOf(group.map((report) => report[key])),
  );
  const total = countOf(tests, `${group[0].layer} test`);
  return {
    summary: `${total}: ${failures} failed, ${skipped} skipped, ${durationOf(seconds)}.`,
    figures: { tests, failures, skipped, seconds },
  };
}

function checkRuns(group: Group<'check-run'>): Line {
  const results = groupBy(group, ({ result }) => result);
  const seconds = medianOf(group.map((run) => run.seconds));
  const failed = results.get('failed') ?? [];
  const parts = [
    ...[...results].map(
      ([result, runs]) => `${group.length > 1 ? `${runs.length} ` : ''}${result.replaceAll('-', ' ')}`,
    ),
    ...unique(group.flatMap(({ reason }) => (reason ? excerpt(reason) : []))),
    ...(seconds === undefined ? [] : [durationOf(seconds)]),
    ...(group.some(({ cached }) => cached) ? ['reuses a cache'] : []),
    ...(failed.length > 0
      ? [`${failed.some(({ namesLine }) => namesLine) ? 'names' : 'does not name'} file and line`]
      : []),
  ];
  const figures = { passed: results.get('passed')?.length ?? 0, failed: failed.length, seconds };
  return { summary: `\`${excerpt(group[0].command, 60)}\`: ${parts.join(', ')}.`, figures };
}

function sessions(group: Group<'session'>): Line {
  const families = unique(group.flatMap(({ modelFamily }) => (modelFamily ? excerpt(modelFamily) : [])));
  const models = families.length > 0 ? `, with ${listOf(families)} models` : '';
  return { summary: `${countOf(group.length, 'session')} of ${excerpt(group[0].agent)}${models}.`, figures: {} };
}

function guardDecisions(group: Group<'guard-decision'>): Line {
  const [ask, deny, block] = ['ask', 'deny', 'block'].map((kind) => group.filter((it) => it.decision === kind).length);
  return {
    summary: `Actions stopped: ${deny} by a rule, ${block} by a hook, ${ask} by a person.`,
    figures: { ask, deny, block },
  };
}

function effectiveness(group: Group<'effectiveness'>): Line {
  const { metric, value, sampleSize, source } = group.at(-1) ?? group[0];
  const summary = `${metric} is ${Math.round(value * 1000) / 10}% of ${sampleSize}, by ${excerpt(source)}.`;
  return { summary, figures: { value, sampleSize } };
}

function counted(group: [ObservedRecord, ...ObservedRecord[]]): Line {
  const sources = listOf(unique(group.map(({ source }) => excerpt(source, 60))), 2);
  return { summary: `${countOf(group.length, `${group[0].kind} record`)}, from ${sources}.`, figures: {} };
}

/** What was read, in a line for each layer, command, agent or kind of record. */
export function summarize(observations: Observations): RecordSummary[] {
  function linesOf<K extends Kind>(
    kind: K,
    describe: (group: Group<K>) => Line,
    subjectOf?: (record: RecordOf<K>) => string,
  ) {
    const groups = groupBy(recordsOf(observations, kind), (record) => `${record.reader} ${subjectOf?.(record)}`);
    return [...groups.values()]
      .sort((a, b) => b.length - a.length)
      .slice(0, MOST_LINES)
      .map((group) => ({
        kind,
        source: group[0].reader,
        subject: subjectOf?.(group[0]),
        count: group.length,
        ...describe(group),
      }));
  }
  const described = [
    ...linesOf('branch-rules', branchRules),
    ...linesOf('pull-request', pullRequests),
    ...linesOf('test-report', testReports, ({ layer }) => layer),
    ...linesOf('check-run', checkRuns, ({ command }) => command),
    ...linesOf('session', sessions, ({ agent }) => agent),
    ...linesOf('guard-decision', guardDecisions),
    ...linesOf('effectiveness', effectiveness, ({ metric }) => metric),
  ];
  const others = unique(observations.records.map(({ kind }) => kind)).filter(
    (kind) => !described.some((it) => it.kind === kind),
  );
  return [...described, ...others.flatMap((kind) => linesOf(kind, counted))];
}
