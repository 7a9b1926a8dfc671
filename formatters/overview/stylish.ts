import type { Fleet, Workspaces } from '../../core/model/overview.js';
import type { FormatContext } from '../../core/model/report.js';
import { countOf } from '../../core/text.js';
import { logSafe } from '../text/plain.js';
import { createTerminal, type Terminal } from '../text/terminal.js';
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

export function fleetStylish(fleet: Fleet, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { paint, section, wrap } = terminal;
  const fixes = fleet.fixes
    .slice(0, context.verbose ? undefined : USUAL_FIXES)
    .flatMap((fix) => [
      ...wrap(`${fix.submetric} ${fix.title}: ${gainText(fix)}`, '  '),
      ...wrap(`In ${fix.example.repo}: ${fix.example.message}`, '      ', 'dim'),
    ]);
  const lines = [
    paint(fleetHeadline(fleet), 'bold'),
    ...table('Repository', byScore(fleet.repos), terminal),
    ...section(FIXES_TITLE, fixes),
    ...overrides(fleet, terminal),
  ];
  return `${lines.join('\n')}\n`;
}
