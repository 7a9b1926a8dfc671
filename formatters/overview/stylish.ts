import type { Fleet, FleetRule, Workspaces } from '../../core/model/overview.js';
import type { FormatContext } from '../../core/model/report.js';
import { countOf, listOf } from '../../core/text.js';
import { logSafe, placeOf } from '../text/plain.js';
import { createTerminal, type Terminal } from '../text/terminal.js';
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

const USUAL_NAMES = 20;
const INDENT = '      ';

function table(subject: string, rows: readonly Row[], { paint }: Terminal): string[] {
  const width = rows.reduce((widest, { name }) => Math.max(widest, logSafe(name).length), subject.length);
  const line = (name: string, cells: readonly string[]) => `  ${[logSafe(name).padEnd(width), ...cells].join('  ')}`;
  const header = line(
    subject,
    COLUMNS.map(({ short }) => short),
  );
  const lines = rows.map((row) => {
    const cells = row.error ? [row.error] : COLUMNS.map((column) => textIn(row, column).padStart(column.short.length));
    return paint(line(row.name, cells), row.error || row.failures.length > 0 ? 'red' : undefined);
  });
  return ['', paint(header, 'dim'), ...lines];
}

function overrides(document: Fleet | Workspaces, { section, wrap }: Terminal): string[] {
  return section(
    'Overrides',
    overrideLines(document).flatMap((line) => wrap(line, '  ')),
  );
}

export function workspacesStylish(workspaces: Workspaces, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { paint, section, wrap } = terminal;
  const rows = packageRows(workspaces);
  const steps = rows.flatMap(({ name, steps: [step] }) => (step ? wrap(`${name}: ${step.message}`, '  ') : []));
  const lines = [
    paint(`${countOf(rows.length, 'package')}${workspaces.agent ? `, scored for ${workspaces.agent}` : ''}`, 'bold'),
    ...table('Package', rows, terminal),
    ...section('Next steps', context.verbose ? steps : []),
    ...overrides(workspaces, terminal),
    '',
    paint('Run fluency-lint on a package’s folder for its evidence and findings.', 'dim'),
  ];
  return `${lines.join('\n')}\n`;
}

const namesOf = (names: readonly string[], verbose: boolean): string =>
  listOf(names, verbose ? names.length : USUAL_NAMES);

function ruleLines(rule: FleetRule, { wrap }: Terminal, verbose: boolean): string[] {
  const { ruleId, severity, repos, example, shared, undecided } = rule;
  const heading = `${ruleId}: ${ruleSummary(rule)}`;
  if (isNote(rule) && !verbose) return wrap(heading, '  ', 'dim');
  const details = [
    ...shared.map((it) => `In the shared ${sharedPlace(it)}, used by ${it.repos.length}: ${it.message}`),
    ...(example ? [`In ${example.repo}, ${placeOf(example)}: ${example.message}`] : []),
    ...(undecided.length > 0 ? [`${UNDECIDED} ${namesOf(undecided, verbose)}.`] : []),
  ];
  return [
    ...wrap(heading, '  ', severity === 'error' ? 'red' : undefined),
    ...(repos.length > 0 ? wrap(namesOf(repos, verbose), INDENT) : []),
    ...details.flatMap((line) => wrap(line, INDENT, 'dim')),
  ];
}

function rulesSection({ rules }: Fleet, terminal: Terminal, verbose: boolean): string[] {
  const { section, wrap } = terminal;
  if (!rules) return section(RULES_TITLE, wrap(NO_RULES, '  '));
  const isCut = !verbose && rules.some((rule) => isNote(rule) || rule.repos.length > USUAL_NAMES);
  return section(RULES_TITLE, [
    ...rules.flatMap((rule) => ruleLines(rule, terminal, verbose)),
    ...(isCut ? wrap('--verbose names every repository.', '  ', 'dim') : []),
  ]);
}

function trendSection(fleet: Fleet, { section, wrap }: Terminal, verbose: boolean): string[] {
  const movements = movementsOf(fleet).map(({ label, ruleId, repos }) => {
    const moved = repos.map(({ name, detail }) => name + detail);
    return `${label}${ruleId ? ` ${ruleId}` : ''}: ${namesOf(moved, verbose)}`;
  });
  const lines = [...(fleet.trend?.runs.map(runText) ?? []), ...movements];
  return section(
    TREND_TITLE,
    lines.flatMap((line) => wrap(line, '  ')),
  );
}

export function fleetStylish(fleet: Fleet, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { paint, section, wrap } = terminal;
  const fixes = fleet.fixes
    .slice(0, context.verbose ? undefined : USUAL_FIXES)
    .flatMap((fix) => [
      ...wrap(`${fix.submetric} ${fix.title}: ${gainText(fix)}`, '  '),
      ...wrap(`In ${fix.example.repo}: ${fix.example.message}`, INDENT, 'dim'),
    ]);
  const lines = [
    paint(fleetHeadline(fleet), 'bold'),
    ...table('Repository', byScore(fleet.repos), terminal),
    ...trendSection(fleet, terminal, context.verbose),
    ...rulesSection(fleet, terminal, context.verbose),
    ...section(FIXES_TITLE, fixes),
    ...overrides(fleet, terminal),
  ];
  return `${lines.join('\n')}\n`;
}
