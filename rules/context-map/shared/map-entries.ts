import {
  type Facts,
  type GuidanceDocument,
  groupBy,
  type TreeEntry,
  wordCount,
  wordsIn,
} from '../../../core/unstable.js';
import { isDocument } from './links.js';
import { type Subject, subjectsOf } from './map-subjects.js';
import { isForAgents, ownStatementsIn, type Reading, readingOf } from './reading.js';
import { basesOf, type PathPassage, passageOf, type Statement } from './statements.js';

export interface MapEntry extends PathPassage {
  /** Whether guidance says what it is for. */
  described: boolean;
}

const FEWEST_REPEATS = 3;

/** The files and folders that one document lists or explains. */
export const mapEntriesIn = (facts: Facts, document: GuidanceDocument): readonly MapEntry[] =>
  readingOf(facts).find(readMapEntries, document);

function readMapEntries(reading: Reading, document: GuidanceDocument): MapEntry[] {
  const trees = reading.guidance
    .treesIn(document.path)
    .filter(({ description, location }) => reading.isOwn({ text: description, location }));
  const statements = ownStatementsIn(reading, document);
  const subjects = subjectsOf(reading, statements);
  const entries = [
    ...trees.flatMap((entry) => fromTree(reading, entry, document)),
    ...statements.flatMap((statement) => fromStatement(reading, statement, subjects.get(statement))),
  ];
  const { files } = reading;
  const own = entries.filter(({ path }) => !files.isFile(path) || (!isDocument(path) && files.isOwn(path)));
  const best = [...groupBy(own, (entry) => entry.path).values()].map(
    (same) => same.find((it) => it.described) ?? same[0],
  );
  return withoutRefrain(best);
}

/** What an entry says besides its own name. Numbers only count the entries. */
function wordingOf({ text, path }: MapEntry): string {
  const named = wordsIn(path);
  return wordsIn(text)
    .filter((word) => !named.includes(word) && !/^\d+$/.test(word))
    .join(' ');
}

/** Words that are repeated for every folder explain none. */
function withoutRefrain(entries: MapEntry[]): MapEntry[] {
  const described = entries.filter((entry) => entry.described);
  // An entry that is only its name is explained by what follows it.
  const groups = [...groupBy(described, wordingOf)].flatMap(([wording, same]) => (wording === '' ? [] : [same]));
  const isRefrain = (same: MapEntry[]) => same.length >= FEWEST_REPEATS && described.length - same.length <= 1;
  const repeated = new Set(groups.find(isRefrain));
  return entries.map((entry) => (repeated.has(entry) ? { ...entry, described: false } : entry));
}

function fromTree({ places }: Reading, entry: TreeEntry, document: GuidanceDocument): MapEntry[] {
  // The top line of a tree is often the name of the checkout.
  const spellings = [entry.path, entry.path.slice(entry.path.indexOf('/') + 1)];
  const path = spellings.map((name) => places.find(name, basesOf(document))).find((found) => found !== undefined);
  if (path === undefined) return [];
  const text = `${entry.name} ${entry.description}`.trim();
  return [{ path, text, location: entry.location, described: wordCount(entry.description) >= 1 }];
}

function fromStatement(reading: Reading, statement: Statement, subject?: Subject): MapEntry[] {
  const { block, document } = statement;
  if (block.kind === 'code' || (!isForAgents(document) && reading.isUnder('release-topic', statement))) return [];
  const entry = (path: string, described: boolean) => ({ ...passageOf(statement), path, described });
  if (subject) {
    const described = block.kind === 'heading' || wordCount(block.text.replace(subject.name, '')) >= 1;
    return [entry(subject.path, described || isExplainedBelow(statement))];
  }
  if (block.kind === 'heading' || statement.codes.length === 0) return [];

  const explains = statement.says('responsibility') || reading.isHeaded('layout-topic', block);
  const described = explains && !statement.says('prohibition');
  if (!described && document.kind !== 'entrypoint') return [];

  // In running text, a bare word that happens to be a folder's name is no mention of the folder.
  const named = statement.codes.filter((code) => /[/.]/.test(code) || reading.isHeaded('layout-topic', block));
  const paths = named.flatMap((code) => reading.places.find(code, basesOf(document)) ?? []);
  const parts = paths.filter((path) => isPart(reading, path) && (described || reading.files.isDirectory(path)));
  return parts.map((path) => entry(path, described));
}

/** A list item may hold the name alone, and a paragraph of its own the rest. */
function isExplainedBelow({ block, document: { blocks } }: Statement): boolean {
  const next = blocks[blocks.indexOf(block) + 1];
  return block.kind === 'list-item' && next?.kind === 'paragraph' && next.depth === block.depth;
}

/** A sentence about the folder that holds everything explains none of its parts. */
function isPart({ places }: Reading, path: string): boolean {
  return places.sourceIn(path) > 0 && places.sourceIn(path) < places.sourceIn('') * 0.8;
}
