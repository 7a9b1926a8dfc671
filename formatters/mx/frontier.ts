import { groupBy } from '../../core/collections.js';
import type { CycleEnding, FrontierItem, FrontierReport } from '../../core/model/frontier.js';
import type { FormatContext } from '../../core/model/report.js';
import { countOf } from '../../core/text.js';
import { placeOf, signed } from '../text/plain.js';
import { createTerminal, type Terminal } from '../text/terminal.js';
import { frictionSection } from './friction.js';
import { skippedSection } from './skipped.js';

function itemLines(item: FrontierItem, index: number, { wrap }: Terminal): string[] {
  const label = `${String(index + 1).padStart(3)}. `;
  const indent = ' '.repeat(label.length);
  const details = [
    placeOf(item),
    item.kind === 'issue' ? '' : item.ruleId,
    item.kind === 'level' ? `${signed(item.points)} points` : '',
    item.id,
  ];
  return [
    ...wrap(item.title, label),
    ...wrap(item.action ?? '', indent, 'cyan'),
    ...wrap(details.filter(Boolean).join(' · '), indent, 'dim'),
  ];
}

function endingLine({ time, items }: CycleEnding): string {
  const counts = [...groupBy(items, ({ fate }) => fate)].map(([fate, group]) => `${group.length} ${fate}`);
  return `The list of ${time}: ${counts.join(', ') || 'it was empty'}.`;
}

function storedLine(snapshot: FrontierReport['snapshot']): string {
  if (!snapshot) return 'Nothing was stored.';
  return `${snapshot.isNew ? 'Stored' : 'Already stored'} in ${snapshot.path}.`;
}

export function frontierStylish(report: FrontierReport, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { items, total, previous, snapshot } = report;
  const lines = [
    terminal.paint(
      `Frontier: ${total === 0 ? 'nothing to improve' : `the top ${items.length} of ${countOf(total, 'item')}`}`,
      'bold',
    ),
    ...items.flatMap((item, index) => ['', ...itemLines(item, index, terminal)]),
    ...frictionSection(report.friction, context.verbose, terminal),
    ...terminal.section('Last cycle', previous ? terminal.wrap(endingLine(previous), '  ') : []),
    ...skippedSection(report.diagnostics, terminal),
    '',
    terminal.paint(storedLine(snapshot), 'dim'),
  ];
  return `${lines.join('\n')}\n`;
}
