import type { Diff } from '../../core/model/diff.js';
import type { Finding, FormatContext } from '../../core/model/report.js';
import { omissionLines } from '../text/evidence.js';
import { describeFinding } from '../text/findings.js';
import { placeOf } from '../text/plain.js';
import { ASIDE_TITLE, chainText } from '../text/summary.js';
import { createTerminal, type Terminal } from '../text/terminal.js';
import { asideLines, headline, ladderLines, scoreRows, shownChanges, sideName } from './summary.js';

const BRIEF = { evidence: 2, findings: 10 };

export function diffStylish(diff: Diff, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { wrap, section, paint } = terminal;
  const bullets = (items: readonly string[]) => items.flatMap((item) => wrap(item, '  - '));
  const settings = diff.settingsChanges.map((change) => `${placeOf(change)}: ${change.message}`);
  const scope = diff.scope ? `${diff.scope}: ` : '';
  const lines = [
    ...diff.caveats.flatMap((caveat) => wrap(caveat, '! ', 'yellow')),
    ...(diff.caveats.length > 0 ? [''] : []),
    ...wrap(headline(diff, 'This change'), '', 'bold'),
    paint(`${scope}${sideName(diff.base)} → ${sideName(diff.head)}`, 'dim'),
    ...scoreLines(diff, terminal),
    ...section('Changes to the linter’s own settings', bullets(settings)),
    ...section('What moved', changeLines(diff, context, terminal)),
    ...section('Ladder', bullets(ladderLines(diff))),
    ...section('New findings', findingLines(diff.findings.added, context, terminal, true)),
    ...section('Fixed findings', findingLines(diff.findings.fixed, context, terminal, false)),
    ...section(ASIDE_TITLE, bullets(asideLines(diff))),
  ];
  return `${lines.join('\n')}\n`;
}

function scoreLines(diff: Diff, { paint }: Terminal): string[] {
  const rows = scoreRows(diff).map(({ title, from, to, delta }) => {
    const style = delta.startsWith('-') ? 'red' : delta.startsWith('+') ? 'green' : 'dim';
    return `  ${paint(title.padEnd(22))} ${from.padEnd(10)} → ${to.padEnd(10)} ${paint(delta.padStart(5), style)}`;
  });
  return rows.length > 0 ? ['', ...rows] : [];
}

function changeLines(diff: Diff, { verbose }: FormatContext, { wrap }: Terminal): string[] {
  return shownChanges(diff, verbose ? Number.POSITIVE_INFINITY : BRIEF.evidence).flatMap((change) => [
    ...wrap(`${change.label}, because ${change.because}`, '  - '),
    ...change.evidence.flatMap(({ sign, item }) =>
      wrap(`${sign}: ${item.summary} ${chainText(item) || placeOf(item)}`, '      ', 'dim'),
    ),
    ...omissionLines(change.omitted).flatMap((line) => wrap(line, '      ', 'dim')),
  ]);
}

function findingLines(findings: readonly Finding[], { verbose }: FormatContext, terminal: Terminal, isNew: boolean) {
  const shown = findings.filter(
    ({ severity }, index) => verbose || index < BRIEF.findings || (isNew && severity === 'error'),
  );
  const hidden = findings.length - shown.length;
  return [
    ...shown.flatMap((finding) =>
      describeFinding(finding, terminal, isNew && (verbose || finding.severity !== 'info')),
    ),
    ...(hidden > 0 ? [terminal.paint(`  ${hidden} not shown; --verbose lists them all`, 'dim')] : []),
  ];
}
