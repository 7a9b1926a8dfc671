import { compareText } from '../../collections.js';
import { sum } from '../../numbers.js';
import { groundingOf } from './grounding.js';
import { coChangeShares } from './history-signals.js';
import { parseQuery, type Query, type Term } from './query.js';
import { type Corpus, signalsOf } from './signals.js';
import type { Ranking } from './types.js';

type Signal = keyof ReturnType<typeof signalsOf>['signals'];

/** What each signal adds to the logarithm of a file's odds. Fitted to real commits; see the manual. */
const WEIGHTS: Record<Signal, number> = {
  content: 4.5,
  passage: 1.7,
  identifiers: 1.3,
  definesIdentifier: 1.3,
  definitions: 1,
  name: 1,
  wholeName: 0.7,
  akinName: 1.4,
  folder: 0.7,
  label: 2.2,
  subjects: 2.4,
  subjectWords: 1,
  activity: 0.5,
  secondary: -3.4,
  spelledOut: 20,
};
/** The same for a file's ties to the first few files, which are known only after a first pass. */
const TIE_WEIGHTS = { imports: 1.7, coChange: 0.8 };
const LEADERS = 5;
const MATCHES: readonly Signal[] = ['content', 'name', 'folder', 'subjects', 'spelledOut'];

interface Candidate {
  path: string;
  index: number;
  logOdds: number;
}

/** Best first, each with its share of all the odds. */
function byChance(candidates: readonly Candidate[]): (Candidate & { chance: number })[] {
  const sorted = candidates.toSorted((a, b) => b.logOdds - a.logOdds || compareText(a.path, b.path));
  const oddsOf = ({ logOdds }: Candidate) => Math.exp(logOdds - (sorted[0]?.logOdds ?? 0));
  const total = sum(sorted.map(oddsOf));
  return sorted.map((each) => ({ ...each, chance: oddsOf(each) / total }));
}

function withTies(candidates: readonly Candidate[], { graph, log }: Corpus): Candidate[] {
  const linked = new Map<string, number>();
  const coChanged = new Map<string, number>();
  const add = (votes: Map<string, number>, path: string, vote: number) =>
    votes.set(path, (votes.get(path) ?? 0) + vote);
  for (const { path, chance } of byChance(candidates).slice(0, LEADERS)) {
    for (const others of [graph.importsOf(path), graph.importersOf(path)]) {
      for (const other of others) add(linked, other, chance / Math.sqrt(others.length));
    }
    for (const [other, share] of coChangeShares(path, log)) add(coChanged, other, chance * share);
  }
  const gainOf = (path: string) =>
    TIE_WEIGHTS.imports * Math.sqrt(linked.get(path) ?? 0) + TIE_WEIGHTS.coChange * Math.sqrt(coChanged.get(path) ?? 0);
  return candidates.map((each) => ({ ...each, logOdds: each.logOdds + gainOf(each.path) }));
}

function shareMissing({ terms, count }: Query, text: string): number {
  const counts = count(text) ?? [];
  const missing = terms.flatMap(({ kind }, term) => (kind === 'word' ? !counts[term] : []));
  return missing.filter(Boolean).length / Math.max(1, missing.length);
}

export function rankFiles(task: string, paths: readonly string[], corpus: Corpus): Ranking {
  const query = parseQuery(task);
  const { signals, fields } = signalsOf(task, query, paths, corpus);
  const isFound = (term: number) => Object.values(fields).some(({ holders }) => holders[term]);
  const wordsThat = (holds: (kind: Term['kind'], term: number) => boolean) =>
    query.terms.filter(({ kind }, term) => holds(kind, term)).map(({ text }) => text);
  const found = wordsThat((kind, term) => (kind === 'word' || kind === 'fragment') && isFound(term));
  const concepts = found.length > 0 ? found : paths.filter((_, index) => signals.spelledOut[index]);
  const unmatched = wordsThat((kind, term) => kind === 'word' && !isFound(term));

  const weights = Object.entries(WEIGHTS) as [Signal, number][];
  const logOddsAt = (index: number) => sum(weights.map(([signal, weight]) => weight * (signals[signal][index] ?? 0)));
  const matching = paths.flatMap((path, index) =>
    MATCHES.some((signal) => signals[signal][index]) ? { path, index, logOdds: logOddsAt(index) } : [],
  );
  const ranked = concepts.length > 0 ? byChance(withTies(matching, corpus)) : [];
  const [best] = ranked;
  if (!best) return { files: [], concepts, unmatched, unresolvedShare: 0, grounding: 0 };

  const leaders = ranked.slice(0, LEADERS);
  const places = leaders.map(({ index }) => index);
  const grounding = groundingOf(query, fields, places, sum(leaders.map(({ chance }) => chance)));
  return {
    files: ranked.map(({ path, chance }) => ({ path, score: 100 * (chance / best.chance) })),
    concepts,
    unmatched,
    unresolvedShare: shareMissing(query, `${best.path}\n${corpus.textOf(best.path)}`),
    grounding: signals.spelledOut[best.index] ? 1 : grounding,
  };
}
