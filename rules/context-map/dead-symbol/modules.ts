import {
  ancestry,
  baseName,
  childPath,
  defineAnalysis,
  directoryOf,
  extensionOf,
  type Facts,
  groupBy,
  unique,
  WHOLE,
} from '../../../core/unstable.js';
import {
  citeRemoval,
  isDisowned,
  isExample,
  missesRemoval,
  nameOfChange,
  type PlacedClaim,
} from '../shared/claims/passages.js';
import { UNKNOWN, type Verdict } from '../shared/claims/types.js';

const sourceFolders = defineAnalysis('source-folders-by-name', ({ projects }) =>
  groupBy(unique(unique(projects.sourceFiles.map(directoryOf)).flatMap(ancestry)), baseName),
);

/** How far the parts lead through folders from one of the first part's name, if a later part is no child. */
function breakOf(parts: readonly string[], start: string, { files }: Facts) {
  let [folder, depth] = [start, 1];
  while (depth < parts.length && files.isDirectory(childPath(folder, parts[depth] ?? ''))) {
    folder = childPath(folder, parts[depth++] ?? '');
  }
  const isThere = depth === parts.length || files.children(folder).some((name) => name.startsWith(`${parts[depth]}.`));
  return { folder, depth, isThere };
}

/** `shop.billing.tax.rate` is false when `shop/billing` is there and git shows that its `tax` went. */
export function resolveModule(claim: PlacedClaim, facts: Facts): Verdict<'removed'> {
  const parts = claim.text.split('.');
  const starts = sourceFolders(facts.through(WHOLE)).get(parts[0] ?? '') ?? [];
  const breaks = starts.map((start) => breakOf(parts, start, facts)).sort((a, b) => b.depth - a.depth);
  const [deepest] = breaks;
  if (!deepest || deepest.depth < 2 || breaks.some(({ isThere }) => isThere) || isDisowned(claim)) return UNKNOWN;

  const { folder, depth } = deepest;
  const name = parts.slice(0, depth + 1).join('.');
  const endings = unique(['', ...facts.files.children(folder).map(extensionOf)]);
  const places = endings.map((ending) => childPath(folder, `${parts[depth]}${ending}`));
  facts.history.prefetch(places);
  const gone = places.map(facts.history.removalOf).find(Boolean);
  if (!gone || facts.past.isNamedInFiles(name)) return UNKNOWN;
  const commit = facts.past.isOfChange(gone.commit) ? undefined : gone.commit;
  const removal = { commit, location: { path: gone.path, line: 1 } };
  return {
    answer: isExample(claim) || !missesRemoval(removal, claim, facts) ? 'suspected' : 'false',
    subject: name,
    messageId: 'removed',
    data: { name, change: nameOfChange(removal), file: folder },
    proof: [citeRemoval(removal, name)],
  };
}
