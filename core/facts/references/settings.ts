import type { Lexicon } from '../../catalog/languages/types.js';
import { groupBy, memoize, once, unique } from '../../collections.js';
import { ancestry, directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Block } from '../../syntax/markup/types.js';
import { barePaths } from '../guidance/mentions.js';
import type { GuidanceDocument } from '../guidance/types.js';
import type { Locator } from './locator.js';
import { isTemplate, LONGEST_PATH, pathIn } from './spelling.js';
import { readWording, type Sentence, type Wording } from './wording.js';

/** What the text above a block sets up for it. */
export interface Setting {
  /** The document's own folders, then those that the text has just named. */
  bases: readonly string[];
  /** The folder that the document speaks for. */
  home: string;
  /** Its heading, and the sentence that opens its list, table or code. */
  introduction: string;
  /** The introduction names a folder that is not here, so what follows may lie in it. */
  isAway: boolean;
  /** Whether the name is a word of the block's section, or of a heading above it. */
  mentions(name: string): boolean;
  /** Whether the block's section speaks of one side of an application, or of packages at large. */
  speaksOfParts(): boolean;
  /** `caption` adds to the introduction, as the comment of a command does. */
  wordingOf(sentence: Sentence, caption?: string): Wording;
}

const PART_CONCEPTS = ['frontend', 'backend', 'some-package'] as const;
const REMEMBERED_FOLDERS = 8;
const FOLDER_SPAN = /`([^`\s]+\/)`/g;
const LONGEST_INTRODUCTION = 300;

export const homesOf = ({ path, directory }: GuidanceDocument): string[] =>
  unique([directory, directoryOf(path), ...ancestry(directoryOf(path))]);

const singular = (word: string): string => word.replace(/s$/, '');

const wordsOf = (text: string): string[] => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map(singular);

export function readSettings(
  document: GuidanceDocument,
  files: Files,
  locator: Locator,
  lexicon: Lexicon,
): (block: Block) => Setting {
  const homes = homesOf(document);
  const settings = new Map<Block, Setting>();
  const ofHeadings: string[][] = [];
  const openItems: string[] = [];
  let recent: string[] = [];
  let opener = '';

  const isAway = memoize((introduction: string) =>
    [...introduction.matchAll(FOLDER_SPAN)].some(
      ([, folder = '']) => !isTemplate(folder) && !locator.bySuffix(folder, homes),
    ),
  );

  const sectionOf = (block: Block) => block.section.join('\n');
  const sections = once(() => groupBy(document.blocks, sectionOf));
  const textsOf = (section: string) => [section, ...(sections().get(section) ?? []).map(({ text }) => text)];
  const wordsIn = memoize((section: string) => new Set(textsOf(section).flatMap(wordsOf)));
  const speaksOfParts = memoize((section: string) =>
    textsOf(section).some((text) => PART_CONCEPTS.some((concept) => lexicon.says(concept, text))),
  );

  function foldersIn(block: Block, bases: readonly string[]): string[] {
    const names = block.spans.map((span) => span.target);
    if (block.kind !== 'code') names.push(...barePaths(block).map((word) => word.text));
    if (block.kind === 'heading') names.push(block.text, block.text.toLowerCase());
    return names.flatMap((name) => {
      const path = name.length > LONGEST_PATH ? undefined : locator.exact(pathIn(name), bases);
      return path && files.isDirectory(path) ? [path] : [];
    });
  }

  const settingFor = (block: Block, bases: readonly string[], introduction: string): Setting => ({
    bases,
    introduction,
    home: document.directory,
    isAway: isAway(introduction),
    mentions: (name) => wordsOf(name).some((word) => wordsIn(sectionOf(block)).has(word)),
    speaksOfParts: () => speaksOfParts(sectionOf(block)),
    wordingOf: (sentence, caption = '') =>
      readWording({ ...sentence, introduction: `${introduction} ${caption}` }, lexicon),
  });

  for (const block of document.blocks) {
    if (block.kind === 'heading') {
      ofHeadings.length = block.section.length;
      ofHeadings.push(foldersIn(block, homes));
      recent = [];
      openItems.length = 0;
      opener = '';
    }
    const inherited = [...homes, ...recent, ...ofHeadings.flat().reverse()];
    recent = unique([...foldersIn(block, inherited), ...recent]).slice(0, REMEMBERED_FOLDERS);
    const depth = block.kind === 'heading' ? 0 : (block.depth ?? 0);
    // An item that opens with a list of its own has no text, and leaves a hole.
    const parents = openItems.slice(0, block.kind === 'list-item' ? depth - 1 : depth).filter(Boolean);
    const lead = block.kind === 'paragraph' ? '' : opener;
    const introduction = [block.section.at(-1) ?? '', lead, ...parents, ...(block.header ?? [])]
      .map((part) => part.slice(-LONGEST_INTRODUCTION))
      .join(' ');
    settings.set(block, settingFor(block, unique([...homes, ...recent, ...inherited]), introduction));
    if (block.kind === 'list-item') openItems[depth - 1] = block.text;
    else if (block.kind === 'paragraph') opener = /[:：]$/.test(block.text) ? block.text : '';
  }
  return (block) => settings.get(block) ?? settingFor(block, homes, '');
}
