import { groupBy } from '../../../core/unstable.js';
import type { Reading } from './reading.js';
import { basesOf, type Statement } from './statements.js';

/** The file or folder that a list item, a table row or a heading is about. */
export interface Subject {
  /** As written. */
  name: string;
  path: string;
}

/** A name at the start of an item, after any emoji, in backticks or bare. */
const SUBJECT = /^[^\p{L}\p{N}`./_@]{0,4}(?:`([^`]+)`|([\w.@/*-]+))/u;
const SEPARATOR = /^\s?(?:$|[:：(（|—–→=-]|\s)/;
const STRICT_SEPARATOR = /^\s?(?:$|[:：(（|—–→]|- |-- )/;
/** A label before the name, as in "Parser (`src/parse/`)" or "Parser: `src/parse/`". */
const LABELLED = /^[^`]{2,40}[:：(（—–-] ?`([^`]+)`/;

export function subjectsOf(reading: Reading, statements: readonly Statement[]): Map<Statement, Subject> {
  const openers = statements.filter(
    ({ opens, block, text }) => opens && block.kind !== 'code' && (block.kind !== 'paragraph' || text.startsWith('`')),
  );
  const lists = groupBy(openers, ({ block }) => [block.kind, block.depth, ...block.section].join('\n'));
  const subjects = [...lists.values()].flatMap((list) => {
    const found = list.flatMap((statement) => {
      const subject = subjectOf(reading, statement);
      return subject ? [[statement, subject] as const] : [];
    });
    const isMostlyPlaces = found.length >= 3 && found.length > list.length / 2;
    return found.filter(([statement, subject]) => isMostlyPlaces || isMeantAsPlace(reading, statement, subject));
  });
  return new Map(subjects);
}

function subjectOf({ places, isHeaded }: Reading, statement: Statement): Subject | undefined {
  const { block, document, lead, text } = statement;
  // "`a.py` must be formatted" is a rule about the file, not its job.
  const isRule = /^`[^`]+` [a-z]/.test(text) && (statement.says('obligation') || statement.says('prohibition'));
  if (isRule && !statement.says('responsibility')) return undefined;
  // A nested item is named from the folder of the item above it.
  const basesHere = () => [...(lead?.paths().slice(0, 1) ?? []), ...basesOf(document)];
  const moduleNamed = (name: string) => (isHeaded('layout-topic', block) ? places.namedFor(name) : undefined);

  for (const cell of block.cells?.slice(0, 2) ?? [block.text]) {
    const link = block.spans.find(({ kind, label }) => kind === 'link' && label && cell.startsWith(label));
    for (const name of [leadingName(cell), link?.target, LABELLED.exec(cell)?.[1]]) {
      const path = name && (places.find(name, basesHere()) ?? moduleNamed(name));
      if (name && path) return { name: name === link?.target ? (link.label ?? name) : name, path };
    }
  }
  return undefined;
}

function leadingName(text: string): string | undefined {
  const match = SUBJECT.exec(text);
  if (!match) return undefined;
  const [whole, code, bare = ''] = match;
  const separator = code !== undefined || bare.includes('/') ? SEPARATOR : STRICT_SEPARATOR;
  return separator.test(text.slice(whole.length)) ? (code ?? bare) : undefined;
}

/** Lists of options, commands and labels hold words such as `cache` or `test`, which folders are named too. */
function isMeantAsPlace(reading: Reading, statement: Statement, { name, path }: Subject): boolean {
  if (/[/.]/.test(name) || reading.isUnder('layout-topic', statement) || statement.lead?.says('layout-topic'))
    return true;
  if (reading.lexicon.says('layout-topic', statement.block.header?.join(' ') ?? '')) return true;
  return reading.whole.projects.main.some((project) => project.directory === path);
}
