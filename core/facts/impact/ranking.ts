import { DEFINITIONS } from '../../catalog/ecosystems/source-shapes.js';
import { compareText } from '../../collections.js';
import { directoryOf } from '../../paths.js';
import { matchField, sharesOfBest } from './bm25.js';
import type { CommitLog } from './commits.js';
import { parseQuery, type Query, type Term } from './query.js';
import { titleOf } from './sources.js';
import type { Ranking } from './types.js';

export interface Corpus {
  textOf(path: string): string;
  log: CommitLog;
  /** It is a script, a style sheet, generated code or the like, which a task is less often about. */
  isSecondary(path: string): boolean;
}

/** What each signal adds to the logarithm of a file's odds. Fitted to real commits; see the manual. */
const WEIGHTS = {
  content: 5.5,
  definitions: 1,
  name: 1.5,
  folder: 0.5,
  subjects: 1.5,
  activity: 1,
  secondary: -2.5,
  spelledOut: 12,
};

type Signal = keyof typeof WEIGHTS;

/** Definitions are read only in files with this share of the best score for content, which saves a pass. */
const CONTENDER_SHARE = 0.4;

const definitionsIn = (text: string): string =>
  DEFINITIONS.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1])).join('; ');

/** Each file gets the votes of the past commits that changed it, by how much their subjects resemble the task. */
function subjectVotes(query: Query, paths: readonly string[], { commits }: CommitLog): number[] {
  const subjects = commits.map(({ subject }) => subject);
  const likeness = sharesOfBest(matchField(query, subjects, 0.5).scores);
  const votes = new Map<string, number>();
  for (const [index, { files }] of commits.entries()) {
    const vote = (likeness[index] ?? 0) ** 2 / Math.sqrt(files.length);
    for (const path of files) votes.set(path, (votes.get(path) ?? 0) + vote);
  }
  return paths.map((path) => Math.sqrt(votes.get(path) ?? 0));
}

/** 1 for a file whose path, or the end of it, stands in the task. */
function spelledOut(task: string, paths: readonly string[]): number[] {
  const tokens = task.split(/[\s`'"(),:;]+/).map((token) => token.replace(/^\.?\/|\.$/g, ''));
  const names = new Set(tokens.filter((token) => token.includes('.')));
  const endsOf = (path: string) => path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  return paths.map((path) => Number(names.size > 0 && endsOf(path).some((end) => names.has(end))));
}

/** Each signal for each file, from 0 to 1. */
function signalsOf(task: string, query: Query, paths: readonly string[], { textOf, log, isSecondary }: Corpus) {
  const texts = paths.map(textOf);
  const content = matchField(query, texts, 0.5);
  const contentShares = sharesOfBest(content.scores);
  const isContender = (index: number) => (contentShares[index] ?? 0) >= CONTENDER_SHARE;
  const definitions = texts.map((text, index) => (isContender(index) ? definitionsIn(text) : ''));
  const name = matchField(query, paths.map(titleOf), 0.75);
  const folder = matchField(query, paths.map(directoryOf), 0.3);
  const signals: Record<Signal, number[]> = {
    content: contentShares,
    definitions: sharesOfBest(matchField(query, definitions, 0.5).scores),
    name: sharesOfBest(name.scores),
    folder: sharesOfBest(folder.scores),
    subjects: sharesOfBest(subjectVotes(query, paths, log)),
    activity: sharesOfBest(paths.map((path) => Math.log1p(log.activityOf(path)))),
    secondary: paths.map((path) => Number(isSecondary(path))),
    spelledOut: spelledOut(task, paths),
  };
  const isFound = (term: number) => [content, name, folder].some(({ holders }) => holders[term]);
  return { signals, isFound };
}

function shareMissing({ terms, count }: Query, text: string): number {
  const counts = count(text) ?? [];
  const missing = terms.flatMap(({ kind }, term) => (kind === 'word' ? !counts[term] : []));
  return missing.filter(Boolean).length / Math.max(1, missing.length);
}

const MATCHES: readonly Signal[] = ['content', 'name', 'folder', 'subjects', 'spelledOut'];

export function rankFiles(task: string, paths: readonly string[], corpus: Corpus): Ranking {
  const query = parseQuery(task);
  const { signals, isFound } = signalsOf(task, query, paths, corpus);
  const wordsThat = (holds: (kind: Term['kind'], term: number) => boolean) =>
    query.terms.filter(({ kind }, term) => holds(kind, term)).map(({ text }) => text);
  const found = wordsThat((kind, term) => (kind === 'word' || kind === 'fragment') && isFound(term));
  const concepts = found.length > 0 ? found : paths.filter((_, index) => signals.spelledOut[index]);
  const unmatched = wordsThat((kind, term) => kind === 'word' && !isFound(term));
  if (concepts.length === 0) return { files: [], concepts, unmatched, unresolvedShare: 0 };

  const weights = Object.entries(WEIGHTS) as [Signal, number][];
  const logOddsAt = (index: number) =>
    weights.reduce((sum, [signal, weight]) => sum + weight * (signals[signal][index] ?? 0), 0);
  const matching = paths
    .map((path, index) => ({ path, logOdds: logOddsAt(index) }))
    .filter((_, index) => MATCHES.some((signal) => signals[signal][index]))
    .sort((a, b) => b.logOdds - a.logOdds || compareText(a.path, b.path));
  const best = matching[0]?.logOdds ?? 0;
  const files = matching.map(({ path, logOdds }) => ({ path, score: 100 * Math.exp(logOdds - best) }));
  const likeliest = files[0]?.path ?? '';
  const unresolvedShare = shareMissing(query, `${likeliest}\n${corpus.textOf(likeliest)}`);
  return { files, concepts, unmatched, unresolvedShare };
}
