import type { Knowledge } from '../../core/catalog/knowledge.js';
import { unique } from '../../core/collections.js';
import type { Impact, RankedFile } from '../../core/facts/impact/types.js';
import type { ExperienceConstants, ImpactedFile } from '../../core/model/experience.js';
import { sum } from '../../core/numbers.js';
import { risksOf } from './risks.js';

export const MOST_TOP_FILES = 10;
const MOST_RELATED_FILES = 8;

/** What one change would touch and read. */
export interface Footprint {
  /** The touched files, and after them the next likeliest, up to the length of the list that is shown. */
  ranked: readonly ImpactedFile[];
  files: readonly ImpactedFile[];
  importTokens: number;
}

export function measure(
  ranking: readonly RankedFile[],
  impact: Impact,
  constants: ExperienceConstants,
  knowledge: Knowledge,
): Footprint {
  const { charactersPerToken, perImport } = constants.tokens;
  const tokensOf = (path: string) => Math.ceil(impact.sizeOf(path) / charactersPerToken);
  const least = (ranking[0]?.score ?? 0) * constants.containment.elbow;

  function describe({ path, score, because }: RankedFile): ImpactedFile {
    const { importers, imports, coChanged, estimated } = impact.neighboursOf(path);
    const related = unique([...importers, ...imports, ...coChanged]);
    return {
      path,
      // Rounding down keeps a file that falls just short of the elbow from seeming to reach it.
      score: Math.floor(score * 100) / 100,
      touched: score >= least,
      tokens: tokensOf(path),
      fanOut: related.length,
      fanOutEstimated: estimated,
      relatedFiles: related.slice(0, MOST_RELATED_FILES),
      riskFlags: risksOf(path, impact, knowledge),
      ...(because && { because }),
    };
  }

  const ranked = ranking.filter(({ score }, index) => score >= least || index < MOST_TOP_FILES).map(describe);
  const files = ranked.filter(({ touched }) => touched);
  const imported = new Set(files.flatMap(({ path }) => impact.neighboursOf(path).imports));
  for (const { path } of files) imported.delete(path);
  const importTokens = sum([...imported].map((path) => Math.min(perImport, tokensOf(path))));
  return { ranked, files, importTokens: Math.ceil(importTokens) };
}
