import type { Fleet } from '../../core/model/overview.js';
import { logSafe } from '../text/plain.js';
import { COLUMNS, valueIn } from './columns.js';

/** Where a spreadsheet would see a formula. In some countries it splits cells at semicolons, quoted or not. */
const FORMULA_START = /(^|;)(?=[\s"]{0,40}[=+\-@＝＋－＠]|[\s"]{41})/g;

function cell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = logSafe(value).replace(FORMULA_START, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function fleetCsv({ repos }: Fleet): string {
  const header = ['name', ...COLUMNS.map(({ id }) => id), 'blockers', 'next-step', 'error'];
  const rows = repos.map((row) => [
    row.name,
    ...COLUMNS.map((column) => valueIn(row, column)),
    row.blockers.join(' '),
    row.steps[0]?.message ?? null,
    row.error,
  ]);
  return [header, ...rows].map((cells) => `${cells.map(cell).join(',')}\r\n`).join('');
}
