import { UsageError } from '../../core/errors.js';
import type { Fleet } from '../../core/model/overview.js';
import { logSafe } from '../text/plain.js';
import { NO_RULES } from './by-rule.js';
import { COLUMNS, valueIn } from './columns.js';

/** Where a spreadsheet would see a formula. In some countries it splits cells at semicolons, quoted or not. */
const FORMULA_START = /(^|;)(?=[\s"]{0,40}[=+\-@＝＋－＠]|[\s"]{41})/g;

function cell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = logSafe(value).replace(FORMULA_START, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const linesOf = (rows: readonly (string | number | null)[][]): string =>
  rows.map((cells) => `${cells.map(cell).join(',')}\r\n`).join('');

export function fleetCsv({ repos, trend }: Fleet): string {
  const header = ['name', ...COLUMNS.map(({ id }) => id), 'blockers', 'next-step', 'error', 'rules', 'change'];
  const changes = new Map(trend?.repos.map(({ name, change }) => [name, change]));
  const rows = repos.map((row) => [
    row.name,
    ...COLUMNS.map((column) => valueIn(row, column)),
    row.blockers.join(' '),
    row.steps[0]?.message ?? null,
    row.error,
    row.rules?.flatMap(({ ruleId, undecided }) => (undecided ? [] : ruleId)).join(' ') ?? null,
    changes.get(row.name) ?? null,
  ]);
  return linesOf([header, ...rows]);
}

/** A line for each place to mend: a repository, or a shared workflow with those that use it. */
export function rulesCsv({ repos, rules }: Fleet): string {
  if (!rules) throw new UsageError(NO_RULES);
  const header = ['rule', 'severity', 'repository', 'findings', 'path', 'line', 'message', 'used-by'];
  const rows = rules.flatMap(({ ruleId, severity, shared, undecided }) => [
    ...shared.map((it) => [ruleId, severity, it.source, 1, it.path, it.line, it.message, it.repos.join(' ')]),
    ...repos.flatMap(({ name, rules: tallies }) => {
      const tally = tallies?.find((each) => each.ruleId === ruleId);
      if (!tally?.first) return [];
      const { path, line, message } = tally.first;
      return [[ruleId, tally.severity, name, tally.count, path, line, message, null]];
    }),
    ...undecided.map((name) => [ruleId, 'unknown', name, 0, null, null, null, null]),
  ]);
  return linesOf([header, ...rows]);
}
