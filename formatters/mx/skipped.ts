import type { Diagnostic } from '../../core/model/evidence.js';
import { placeOf } from '../text/plain.js';
import type { Terminal } from '../text/terminal.js';

export function skippedSection(diagnostics: readonly Diagnostic[], { section, wrap }: Terminal): string[] {
  const lines = diagnostics.map((it) => (it.path === '.' ? it.message : `${placeOf(it)}: ${it.message}`));
  return section(
    'Left out',
    lines.flatMap((line) => wrap(line, '  ')),
  );
}
