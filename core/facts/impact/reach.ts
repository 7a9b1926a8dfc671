// Tasks that say themselves how far they go: "rewrite it in Go", "in every controller", "everywhere".
import { GENERIC_STEMS, STOP_WORDS, stemOf } from '../../catalog/languages/english/stems.js';
import {
  EVERY_UNIT,
  EVERYWHERE,
  EXCHANGES,
  INTO_LANGUAGE,
  WHOLE_PRODUCT,
} from '../../catalog/languages/english/tasks.js';
import { wordsOf } from '../../text.js';
import { type Corpus, identifiersIn, stemsIn } from './signals.js';
import type { Placement, RankedFile } from './types.js';

const FEWEST_UNITS = 3;
/** A task that takes in more than this share of the files is about all of them. */
const MOST_OF_THEM = 0.5;
const BECAUSE = 'the task takes it in';

function withWordsInPath(words: string, paths: readonly string[]): string[] {
  const isTelling = (word: string) => !STOP_WORDS.has(word) && !GENERIC_STEMS.has(stemOf(word));
  const stems = wordsOf(words).filter(isTelling).map(stemOf);
  return paths.filter((path) => stems.every((stem) => stemsIn(path).includes(stem)));
}

/** Empty for a task that sweeps nothing. */
function sweptBy(task: string, paths: readonly string[], { textOf, isDependency }: Corpus): readonly string[] {
  const prose = task.toLowerCase().replaceAll('`', '').replace(/\s+/g, ' ').trim();
  const orAll = (some: readonly string[]) => (some.length > 0 ? some : paths);
  if (WHOLE_PRODUCT.some((pattern) => pattern.test(prose))) return paths;

  const ported = INTO_LANGUAGE.exec(prose);
  if (ported) {
    const what = ported[1]?.trim() ?? '';
    const named = paths.filter((path) => what !== '' && `/${path.toLowerCase()}`.endsWith(`/${what}`));
    return named.length > 0 ? named : orAll(withWordsInPath(what, paths));
  }
  if (EVERYWHERE.test(prose)) {
    const identifiers = identifiersIn(task);
    return orAll(paths.filter((path) => identifiers.some((identifier) => textOf(path).includes(identifier))));
  }
  const library = EXCHANGES.exec(prose)?.[1];
  if (library && isDependency(library)) return paths.filter((path) => textOf(path).toLowerCase().includes(library));
  const unit = EVERY_UNIT.exec(prose)?.[1];
  const units = unit ? withWordsInPath(unit, paths) : [];
  return units.length >= FEWEST_UNITS ? units : [];
}

/** Puts all that a sweeping task takes in at the top of its ranking. */
export function withReach(
  task: string,
  ranked: readonly RankedFile[],
  paths: readonly string[],
  corpus: Corpus,
): Pick<Placement, 'files' | 'reach'> {
  const swept = new Set(sweptBy(task, paths, corpus));
  if (swept.size === 0) return { files: ranked, reach: 'local' };
  const inOrder = new Set([...ranked.map(({ path }) => path).filter((path) => swept.has(path)), ...swept]);
  const files = [
    ...Array.from(inOrder, (path) => ({ path, score: 100, because: BECAUSE })),
    ...ranked.filter(({ path }) => !swept.has(path)),
  ];
  if (swept.size === paths.length) return { files, reach: 'repository' };
  if (swept.size < FEWEST_UNITS) return { files, reach: 'local' };
  return { files, reach: swept.size > MOST_OF_THEM * paths.length ? 'repository' : 'wide' };
}
