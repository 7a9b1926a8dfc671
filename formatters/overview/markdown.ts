import type { Fleet, FleetRule, Workspaces } from '../../core/model/overview.js';
import { countOf } from '../../core/text.js';
import { code, prose, section, table } from '../text/markdown.js';
import { placeOf } from '../text/plain.js';
import {
  isNote,
  movementsOf,
  NO_RULES,
  RULES_TITLE,
  ruleSummary,
  runText,
  sharedPlace,
  TREND_TITLE,
  UNDECIDED,
} from './by-rule.js';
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

const names = (repos: readonly string[]): string => repos.map((name) => code(name)).join(', ');

function ruleLines(rule: FleetRule): string[] {
  const { ruleId, repos, example, shared, undecided } = rule;
  const details = [
    ...shared.map((it) => `In the shared ${code(sharedPlace(it))}, used by ${it.repos.length}: ${prose(it.message)}`),
    ...(example ? [`In ${code(example.repo)}, ${code(placeOf(example))}: ${prose(example.message)}`] : []),
    ...(undecided.length > 0 ? [`${UNDECIDED} ${names(undecided)}.`] : []),
  ];
  const heading = `- **${code(ruleId)}**: ${ruleSummary(rule)}${repos.length > 0 ? `: ${names(repos)}` : ''}`;
  return [heading, ...details.map((line) => `  - ${line}`)];
}

function rulesSection({ rules }: Fleet): string[] {
  if (!rules) return section(RULES_TITLE, [NO_RULES]);
  const notes = rules.filter(isNote);
  const summary = `<details><summary>${countOf(notes.length, 'rule')} with no error or warning</summary>`;
  return section(RULES_TITLE, [
    ...rules.filter((rule) => !isNote(rule)).flatMap(ruleLines),
    ...(notes.length > 0 ? ['', summary, '', ...notes.flatMap(ruleLines), '', '</details>'] : []),
  ]);
}

function trendSection(fleet: Fleet): string[] {
  const movements = movementsOf(fleet).map(({ label, ruleId, repos }) => {
    const moved = repos.map(({ name, detail }) => code(name) + detail).join(', ');
    return `**${label}**${ruleId ? ` ${code(ruleId)}` : ''}: ${moved}`;
  });
  return list(TREND_TITLE, [...(fleet.trend?.runs.map((run) => prose(runText(run))) ?? []), ...movements]);
}

export function fleetMarkdown(fleet: Fleet): string {
  const fixes = fleet.fixes.slice(0, USUAL_FIXES).map((fix) => {
    const { submetric, title, example } = fix;
    const heading = prose(`${title} (${submetric})`);
    return `**${heading}**: ${gainText(fix)}. In ${code(example.repo)}: ${prose(example.message)}`;
  });
  return page(fleetHeadline(fleet), 'Repository', byScore(fleet.repos), [
    ...trendSection(fleet),
    ...rulesSection(fleet),
    ...list(FIXES_TITLE, fixes),
    ...overrides(fleet),
  ]);
}
