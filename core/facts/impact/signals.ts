// What a file's own text, name and history say about a task.
import { DEFINITIONS } from '../../catalog/ecosystems/source-shapes.js';
import { stemOf } from '../../catalog/languages/english/stems.js';
import { CHANGE_TYPES } from '../../catalog/languages/english/tasks.js';
import { memoize, unique } from '../../collections.js';
import { sum } from '../../numbers.js';
import { directoryOf } from '../../paths.js';
import { wordsIn } from '../../syntax/words.js';
import { type FieldMatch, matchField, sharesOfBest } from './bm25.js';
import type { CommitLog } from './commits.js';
import { historySignals } from './history-signals.js';
import type { ImportGraph } from './import-graph.js';
import type { Query } from './query.js';
import { titleOf } from './sources.js';

export interface Corpus {
  textOf(path: string): string;
  log: CommitLog;
  graph: ImportGraph;
  /** It is a script, a style sheet, generated code or the like, which a task is less often about. */
  isSecondary(path: string): boolean;
  /** Whether a project depends on a library of this name, or on one of the family that it starts. */
  isDependency(name: string): boolean;
}

export type Fields = Record<'content' | 'definitions' | 'name' | 'folder', FieldMatch>;

/** Definitions and passages are read only in this many files, the best by content. */
const CONTENDERS = 40;
const PASSAGE_LENGTH = 400;
const SHORTEST_PREFIX = 4;
const MOST_IDENTIFIERS = 10;
const IDENTIFIER = /[a-z][A-Z]|\w[_.-]\w|[A-Z]{2}[a-z]/;
/** `[cli] …`, `fix(cli): …` or `cli: …`. */
const LABEL = /^\[([^\]]{1,60})\]|^\w{1,20}\(([^)]{1,60})\)!?:|^([\w/-]{1,60}):/;

export const stemsIn = (text: string): string[] => wordsIn(text).map(stemOf);

export const definitionsIn = (text: string): string[] =>
  DEFINITIONS.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? ''));

/** The words of a task that are spelled as only code is. */
export function identifiersIn(task: string): string[] {
  const words = task.match(/\w(?:[\w.-]{0,100}\w)?/g) ?? [];
  return unique(words.filter((word) => IDENTIFIER.test(word))).slice(0, MOST_IDENTIFIERS);
}

function identifierVotes(task: string, texts: readonly string[]): number[] {
  const votes = texts.map(() => 0);
  for (const identifier of identifiersIn(task)) {
    const holders = texts.flatMap((text, index) => (text.includes(identifier) ? index : []));
    for (const index of holders) votes[index] = (votes[index] ?? 0) + 1 / Math.sqrt(holders.length);
  }
  return votes;
}

/** The files that define one of the task's identifiers share a vote. */
function definesIdentifier(task: string, texts: readonly string[]): number[] {
  const votes = texts.map(() => 0);
  const definedIn = memoize(definitionsIn);
  for (const name of unique(identifiersIn(task).flatMap((identifier) => identifier.split('.')))) {
    const homes = texts.flatMap((text, index) => (text.includes(name) && definedIn(text).includes(name) ? index : []));
    for (const index of homes) votes[index] = Math.max(votes[index] ?? 0, 1 / homes.length);
  }
  return votes;
}

/** The most that the task's terms are worth within one short stretch of the text. */
function bestPassage(text: string, { count }: Query, weights: readonly number[]): number {
  let best = 0;
  for (let start = 0; start < text.length; start += PASSAGE_LENGTH) {
    const counts = count(text.slice(start, start + PASSAGE_LENGTH));
    if (counts) best = Math.max(best, sum(weights.filter((_, term) => counts[term])));
  }
  return best;
}

/** 1 for a file whose path, or the end of it, stands in the task. */
function spelledOut(task: string, paths: readonly string[]): number[] {
  const tokens = task.split(/[\s`'"(),:;]+/).map((token) => token.replace(/^\.?\/|\.$/g, ''));
  const names = new Set(tokens.filter((token) => token.includes('.')));
  const endsOf = (path: string) => path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  return paths.map((path) => Number(names.size > 0 && endsOf(path).some((end) => names.has(end))));
}

function labelled(task: string, paths: readonly string[]): number[] {
  const label = LABEL.exec(task)?.slice(1).find(Boolean) ?? '';
  const words = wordsIn(label).filter((word) => !CHANGE_TYPES.has(word));
  return paths.map((path) => Number(words.length > 0 && words.every((word) => path.toLowerCase().includes(word))));
}

/** The shares of each name's words that the task has, and that it has in a longer or a shorter form. */
function nameShares({ terms }: Query, titles: readonly string[]) {
  const stems = new Set(terms.filter(({ kind }) => kind !== 'pair').map(({ text }) => stemOf(text)));
  const specific = terms.filter(({ kind }) => kind === 'word').map(({ text }) => stemOf(text));
  const starts = (long: string, short: string) =>
    short.length >= SHORTEST_PREFIX && long !== short && long.startsWith(short);
  const isAkin = memoize((stem: string) => specific.some((other) => starts(stem, other) || starts(other, stem)));
  const names = titles.map(memoize(stemsIn));
  const shares = (holds: (stem: string) => boolean) =>
    names.map((name) => name.filter(holds).length / Math.max(1, name.length));
  return { wholeName: shares((stem) => stems.has(stem)), akinName: shares(isAkin) };
}

/** Each signal for each file, from 0 to 1, and the matches that they come from. */
export function signalsOf(task: string, query: Query, paths: readonly string[], { textOf, log, isSecondary }: Corpus) {
  const texts = paths.map(textOf);
  const titles = paths.map(titleOf);
  const { emphasis, ...history } = historySignals(query, paths, log);
  const content = matchField(query, texts, 0.5, emphasis);
  const least = content.scores.toSorted((a, b) => b - a)[CONTENDERS - 1] ?? 0;
  const contenders = texts.map((text, index) =>
    content.counts[index] && (content.scores[index] ?? 0) >= least ? text : '',
  );
  const defined = contenders.map((text) => definitionsIn(text).join('; '));
  const fields: Fields = {
    content,
    definitions: matchField(query, defined, 0.5),
    name: matchField(query, titles, 0.75),
    folder: matchField(query, paths.map(directoryOf), 0.3),
  };
  const signals = {
    content: sharesOfBest(content.scores),
    passage: sharesOfBest(contenders.map((text) => bestPassage(text, query, content.weights))),
    identifiers: sharesOfBest(identifierVotes(task, texts)),
    definesIdentifier: definesIdentifier(task, texts),
    definitions: sharesOfBest(fields.definitions.scores),
    name: sharesOfBest(fields.name.scores),
    ...nameShares(query, titles),
    folder: sharesOfBest(fields.folder.scores),
    label: labelled(task, paths),
    ...history,
    activity: sharesOfBest(paths.map((path) => Math.log1p(log.activityOf(path)))),
    secondary: paths.map((path) => Number(isSecondary(path))),
    spelledOut: spelledOut(task, paths),
  };
  return { signals, fields };
}
