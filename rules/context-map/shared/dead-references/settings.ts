import {
  type Block,
  type GuidanceDocument,
  groupBy,
  homesOf,
  isTemplate,
  type Lexicon,
  type Locator,
  memoize,
  once,
  wordsIn,
} from '../../../../core/unstable.js';
import { readWording, type Sentence, type Wording } from './wording.js';

/** What the text above a block sets up for it. */
export interface Setting {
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
const FOLDER_SPAN = /`([^`\s]+\/)`/g;
const LONGEST_INTRODUCTION = 300;

const singular = (word: string): string => word.replace(/s$/, '');

const stemsIn = (text: string): string[] => wordsIn(text).map(singular);

export function readSettings(
  document: GuidanceDocument,
  locator: Locator,
  lexicon: Lexicon,
): (block: Block) => Setting {
  const homes = homesOf(document);
  const settings = new Map<Block, Setting>();
  const openItems: string[] = [];
  let opener = '';

  const isAway = memoize((introduction: string) =>
    [...introduction.matchAll(FOLDER_SPAN)].some(
      ([, folder = '']) => !isTemplate(folder) && !locator.bySuffix(folder, homes),
    ),
  );

  const sectionOf = (block: Block) => block.section.join('\n');
  const sections = once(() => groupBy(document.blocks, sectionOf));
  const textsOf = (section: string) => [section, ...(sections().get(section) ?? []).map(({ text }) => text)];
  const wordsIn = memoize((section: string) => new Set(textsOf(section).flatMap(stemsIn)));
  const speaksOfParts = memoize((section: string) =>
    textsOf(section).some((text) => PART_CONCEPTS.some((concept) => lexicon.says(concept, text))),
  );

  const settingFor = (block: Block, introduction: string): Setting => ({
    introduction,
    home: document.directory,
    isAway: isAway(introduction),
    mentions: (name) => stemsIn(name).some((word) => wordsIn(sectionOf(block)).has(word)),
    speaksOfParts: () => speaksOfParts(sectionOf(block)),
    wordingOf: (sentence, caption = '') =>
      readWording({ ...sentence, introduction: `${introduction} ${caption}` }, lexicon),
  });

  for (const block of document.blocks) {
    if (block.kind === 'heading') {
      openItems.length = 0;
      opener = '';
    }
    const depth = block.kind === 'heading' ? 0 : (block.depth ?? 0);
    // An item that opens with a list of its own has no text, and leaves a hole.
    const parents = openItems.slice(0, block.kind === 'list-item' ? depth - 1 : depth).filter(Boolean);
    const lead = block.kind === 'paragraph' ? '' : opener;
    const introduction = [block.section.at(-1) ?? '', lead, ...parents, ...(block.header ?? [])]
      .map((part) => part.slice(-LONGEST_INTRODUCTION))
      .join(' ');
    settings.set(block, settingFor(block, introduction));
    if (block.kind === 'list-item') openItems[depth - 1] = block.text;
    else if (block.kind === 'paragraph') opener = /[:：]$/.test(block.text) ? block.text : '';
  }
  return (block) => settings.get(block) ?? settingFor(block, '');
}
