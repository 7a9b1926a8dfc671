import { unique, uniqueBy } from '../../core/collections.js';
import type { Diagnostic } from '../../core/model/evidence.js';
import type { Report } from '../../core/model/report.js';
import { listOf } from '../../core/text.js';
import { diagnosticText } from './summary.js';

const FEW = 3;

const withoutRemedy = ({ remedy = '', ...diagnostic }: Diagnostic): Diagnostic => ({
  ...diagnostic,
  message: diagnostic.message.slice(0, diagnostic.message.length - remedy.length).trim(),
});

/** Which levels are partial, what was out of sight, and how to bring it into sight, each remedy once. */
export function unseenLines({ submetrics, diagnostics }: Report, verbose: boolean): string[] {
  const partial = submetrics.filter(({ status }) => status === 'partial');
  const names = listOf(partial.map(({ id, title }) => `${id} ${title}`));
  const told = diagnostics.map(withoutRemedy);
  const untold = uniqueBy(partial, ({ reason }) => reason).flatMap(({ reason = '' }) =>
    told.some(({ message }) => reason.includes(message)) ? [] : reason,
  );
  const items = [...told.map(diagnosticText), ...(diagnostics.length === 0 || verbose ? untold : [])];
  const isCut = !verbose && items.length > FEW + 1;
  const remedies = unique(diagnostics.slice(0, isCut ? FEW : undefined).flatMap(({ remedy }) => remedy ?? []));
  return [
    ...(partial.length > 0 ? [`${names} may be higher than shown.`] : []),
    ...(isCut ? [...items.slice(0, FEW), `${items.length - FEW} more; --verbose lists them all`] : items),
    ...(remedies.length > 0 ? [`To see more: ${remedies.join(' ')}`] : []),
  ];
}
