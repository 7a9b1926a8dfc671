import {
  baseName,
  compoundsIn,
  directoryOf,
  GO,
  type Lexicon,
  languageNamed,
  wordCount,
  wordSet,
} from '../../../core/unstable.js';
import type { Reading } from '../../context-map/shared/reading.js';
import type { Statement } from '../../context-map/shared/statements.js';

/** Folder names that are everyday words in any text about checks, or that hold the areas and are none. */
const PLAIN_NAMES = wordSet(`src lib libs script scripts tool tools build bin ci main code config
  test tests spec e2e integration packages crates apps modules`);
/** In words. In a longer sentence, a folder's name is as likely an ordinary word. */
const LONGEST_LABEL = 8;
const SPELLED_COMMAND = /`[^` ]* [^`]*`/g;

/** In a repository with several languages, each is an area. */
export const isLanguage = (area = ''): boolean => languageNamed(area) !== undefined;

/** A command, an example, or a means such as "with UI" names no area. */
function wordsOfLabel(label: string, { split }: Lexicon): string[] {
  const plain = split('aside', label.replace(SPELLED_COMMAND, '')).join('');
  return compoundsIn(split('go-as-name', plain).join(GO));
}

/** Finds the area that a command's own sentence, its introduction or its headings name, nearest first. */
export function createLabelFinder({ whole, files, guidance, places, lexicon }: Reading) {
  const top = files.children('').filter((name) => files.isDirectory(name) && places.sourceIn(name) > 0);
  const folders = [...top, ...whole.projects.main.map((project) => project.directory)].filter(
    (path) => path !== '' && places.sourceIn(path) < places.sourceIn(directoryOf(path)),
  );
  const names = new Set(folders.map((path) => baseName(path).toLowerCase()).filter((name) => !PLAIN_NAMES.has(name)));
  // The product's own name is in every sentence, even when a package bears it too.
  const [title] =
    guidance.documents.find(({ kind }) => kind === 'readme')?.blocks.filter(({ kind }) => kind === 'heading') ?? [];
  names.delete(compoundsIn(title?.text ?? '')[0] ?? '');

  function areasIn(label: string): string[] {
    const sides = (['frontend', 'backend'] as const).filter((concept) => lexicon.says(concept, label));
    const isFolder = (word: string) =>
      names.has(word) && (wordCount(label) <= LONGEST_LABEL || label.includes(`\`${word}/`));
    const named = wordsOfLabel(label, lexicon).flatMap((word) => languageNamed(word) ?? (isFolder(word) ? word : []));
    return sides.length > 0 ? sides : named;
  }

  return ({ text, lead, block }: Statement): string | undefined =>
    [text, lead?.text ?? '', ...block.section.slice(-2).reverse()].flatMap(areasIn)[0];
}
