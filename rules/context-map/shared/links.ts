import {
  type Block,
  baseName,
  childPath,
  directoryOf,
  extensionOf,
  isFiller,
  isFormality,
  isThirdParty,
  SKILL_FILE,
  uniqueBy,
  wordCount,
  wordsIn,
} from '../../../core/unstable.js';
import type { Reading } from './reading.js';
import { type PathPassage, passageOf, type Statement } from './statements.js';

const DOCUMENT_EXTENSIONS = ['.md', '.mdx', '.mdc', '.markdown', '.rst', '.adoc', '.asciidoc'];
/** A caption of fewer words only repeats the document's name. */
const FEWEST_CAPTION_WORDS = 4;
const MOST_UNDER_TOPIC = 2;
const TOPIC_MARK = /[:：→(（]| [-–—]{1,2} |->|—/;
const DOCUMENT_NAME = /[\w./-]{1,200}\.(?:md|mdx|mdc|rst|adoc)\b/g;

export const isDocument = (path: string): boolean => DOCUMENT_EXTENSIONS.includes(extensionOf(path));

export interface Link extends PathPassage {
  /** The passage says when or why to open it. */
  hasOccasion: boolean;
  /** The passage and the document were both written for this repository, and the document says something. */
  isOwn(): boolean;
}

/** The documents and skills that the statements send the reader to. */
export function readLinks(reading: Reading, statements: readonly Statement[]): Link[] {
  const skills = reading.whole.agents.instructions.filter(({ kind }) => kind === 'skill');
  const skillsByName = new Map(skills.map(({ path }) => [baseName(directoryOf(path)), path]));

  const links = statements.flatMap((statement) => {
    const named = statement.codes.flatMap((code) => skillNamed(reading, code, statement, skillsByName) ?? []);
    const targets = [...statement.paths().flatMap((path) => documentAt(reading, path) ?? []), ...named];
    return targets.map((path) => ({
      ...passageOf(statement),
      path: reading.files.resolve(path) ?? path,
      hasOccasion: givesOccasion(reading, statement) && reading.isOwn(statement),
      isOwn: () => reading.isOwn(statement) && saysSomething(reading, path),
    }));
  });
  links.sort((a, b) => Number(b.hasOccasion) - Number(a.hasOccasion));
  return uniqueBy(links, (link) => link.path);
}

function skillNamed(
  { lexicon }: Reading,
  code: string,
  statement: Statement,
  skills: ReadonlyMap<string, string>,
): string | undefined {
  const name = code.replace(/^[/$]/, '');
  const context = [statement.text, ...statement.block.section, ...(statement.block.header ?? [])].join(' ');
  return name !== code || name.includes('-') || lexicon.mentions('skill', context) ? skills.get(name) : undefined;
}

function documentAt({ files }: Reading, path: string): string | undefined {
  const file = files.isDirectory(path) ? childPath(path, SKILL_FILE) : path;
  if (!isDocument(file) || isFormality(baseName(file)) || !files.isFile(file)) return undefined;
  return files.text(file) === undefined ? undefined : file;
}

function saysSomething({ files, guidance }: Reading, path: string): boolean {
  if (isThirdParty(files.resolve(path) ?? path, { files })) return false;
  return guidance.parse(path)?.blocks.some(({ kind, text }) => kind !== 'heading' && !isFiller(text)) ?? true;
}

/** The words of a list item that stand beside its links. */
function topicOf({ text, spans }: Block): string {
  const labels = spans.flatMap(({ kind, label }) => (kind === 'link' && label ? label : []));
  const rest = labels.reduce((left, label) => left.replace(label, ''), text).replace(DOCUMENT_NAME, '');
  return TOPIC_MARK.test(rest) && wordCount(rest) >= 1 ? wordsIn(rest.replace(/`[^`]*`/g, '')).join(' ') : '';
}

/** "Rounding: docs/rounding.md", either way round. A word that its neighbour has too, such as "See", is no topic. */
function hasTopic({ block, document: { blocks } }: Statement): boolean {
  // An inventory of files sends the reader to none of them.
  if ((block.text.match(DOCUMENT_NAME) ?? []).length > MOST_UNDER_TOPIC) return false;
  const topic = topicOf(block);
  const index = blocks.indexOf(block);
  return topic !== '' && ![blocks[index - 1], blocks[index + 1]].some((other) => other && topicOf(other) === topic);
}

function givesOccasion(reading: Reading, statement: Statement): boolean {
  const { block, lead } = statement;
  const caption = wordCount(block.text.replace(DOCUMENT_NAME, ''));
  if (block.kind === 'table-row') return caption >= 1;
  if (statement.says('prohibition') && !statement.says('consult')) return false;
  if (statement.says('vague-pointer')) return false;
  if (statement.says('occasion')) return true;
  if (block.kind === 'list-item') {
    const isIntroduced = lead?.says('occasion') === true && !lead.says('vague-pointer');
    const isHeaded = reading.isHeaded('on-change', block) || reading.isHeaded('change-topic', block);
    if (isIntroduced || isHeaded) return true;
    // An index that says what each document covers does the work of a table.
    if (hasTopic(statement)) return true;
  }
  // "Deploys use X; see Y" under a heading on that subject is as good as "when you deploy, see Y".
  return statement.says('consult') && caption >= FEWEST_CAPTION_WORDS;
}
