import type { Fleet, Workspaces } from '../../core/model/overview.js';
import { countOf } from '../../core/text.js';
import { code, prose, section, table } from '../text/markdown.js';
import {
  byScore,
  COLUMNS,
  FIXES_TITLE,
  fleetHeadline,
  gainText,
  overrideLines,
  packageRows,
  type Row,
  textIn,
  USUAL_FIXES,
} from './columns.js';

function page(headline: string, subject: string, rows: readonly Row[], more: readonly string[]): string {
  const cells = rows.map((row) => [
    code(row.name, true),
    ...COLUMNS.map((column) => textIn(row, column)),
    prose(row.error ? `Not scanned. ${row.error}` : (row.steps[0]?.message ?? ''), true),
  ]);
  const header = [subject, ...COLUMNS.map(({ title }) => title), 'Next step'];
  return `${[`## fluency-lint: ${prose(headline)}`, '', ...table(header, cells), ...more].join('\n')}\n`;
}

const list = (title: string, items: readonly string[]): string[] =>
  section(
    title,
    items.map((item) => `- ${item}`),
  );

const overrides = (document: Fleet | Workspaces): string[] =>
  list(
    'Overrides',
    overrideLines(document).map((line) => prose(line)),
  );

export function workspacesMarkdown(workspaces: Workspaces): string {
  const { packages, agent } = workspaces;
  const headline = `${countOf(packages.length, 'package')}${agent ? `, scored for ${agent}` : ''}`;
  return page(headline, 'Package', packageRows(workspaces), overrides(workspaces));
}

export function fleetMarkdown(fleet: Fleet): string {
  const fixes = fleet.fixes.slice(0, USUAL_FIXES).map((fix) => {
    const { submetric, title, example } = fix;
    const heading = prose(`${title} (${submetric})`);
    return `**${heading}**: ${gainText(fix)}. In ${code(example.repo)}: ${prose(example.message)}`;
  });
  return page(fleetHeadline(fleet), 'Repository', byScore(fleet.repos), [
    ...list(FIXES_TITLE, fixes),
    ...overrides(fleet),
  ]);
}
