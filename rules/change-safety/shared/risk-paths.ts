import { type Concept, groupBy, overlaps, soundsLikeLockfile } from '../../../core/unstable.js';
import { isDocument } from '../../context-map/shared/links.js';
import type { Reading } from '../../context-map/shared/reading.js';
import { type PathPassage, passageOf, type Statement } from '../../context-map/shared/statements.js';

/** Paths that guidance marks as dangerous to change. */
export interface RiskPath extends PathPassage {
  /** A tool writes it: the passage says so, or it is a lockfile. */
  generated: boolean;
}

const BARE_FOLDER = /(?<= )[\w./-]{1,100}\/(?= |$)/g;

/** Only plain cases, since each one can become a finding: the passage is about changing this very path. */
export function readRiskPaths(reading: Reading): RiskPath[] {
  const marked = reading.advice().flatMap((statement) => {
    const { block } = statement;
    const paths = riskPathsIn(reading, statement).filter((path) => overlaps(path, reading.lens.scope));
    const generated = paths.length > 0 && reading.lexicon.says('generator', `${block.section.at(-1)} ${block.text}`);
    return paths.map((path) => ({ ...passageOf(statement), path, generated: generated || soundsLikeLockfile(path) }));
  });
  return [...groupBy(marked, ({ path }) => path).values()].map((same) => same.find((it) => it.generated) ?? same[0]);
}

function riskPathsIn(reading: Reading, statement: Statement): string[] {
  const { block, document } = statement;
  // A skill's limits hold only while it runs.
  if (document.kind === 'skill' || document.kind === 'linked') return [];
  const text = statement.codes.length > 0 ? statement.text : statement.text.replace(BARE_FOLDER, '`$&`');
  if (!text.includes('`') || block.kind === 'code') return [];
  // A later clause gives the reason or the alternative, and may name safe paths.
  const clause = reading.lexicon.split('clause-break', text).find((part) => part.includes('`')) ?? '';
  const says = (concept: Concept) => reading.lexicon.says(concept, clause);
  const isListed = statement.opens && block.kind === 'list-item' && reading.isHeaded('high-risk', block);
  const isForbidden = says('no-edit') && !says('exception');
  if (!isListed && !isForbidden && !says('high-risk') && !(says('ask-first') && says('touch'))) return [];

  // In "never change `total()` in `orders.py`", the file only says where.
  if (!/^[^`]*`[^` ()/.]*[/.][^` ()]*`/.test(clause)) return [];

  const names = clause
    .split('`')
    .filter((code, index) => index % 2 === 1 && /[/.]/.test(code))
    .map((code) => code.replace(/^\.?\//, '').replace(/\/\*{0,2}$/, ''));
  const isNamed = (path: string) => names.some((name) => path === name || path.endsWith(`/${name}`));
  const isKept = (path: string) => !isDocument(path) && reading.files.isOwn(path) && !reading.files.isIgnored(path);
  return statement.paths().filter((path) => isNamed(path) && isKept(path));
}
