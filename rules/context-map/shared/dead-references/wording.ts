// What the words around a path tell about whether it is meant to exist.

import type { Block, Concept, Lexicon } from '../../../../core/unstable.js';
import { endsInHostedRepository, SENTENCE_END } from '../../../../core/unstable.js';

const SPANS = ['`…`', '`…`,'];
const LISTED_NAME = /(?:`…`|\.\w{1,5}),$/;
const OPEN_QUOTATION = /(?:^| )["“]\w[^"”]{0,300}$/;
const WINDOW = 300;
/** How many characters after a name still belong to it, in a language whose verb comes last. */
const PARTICLE_AND_VERB = 3;

/** The sentence on each side of a name. */
export interface Sentence {
  before: string;
  after: string;
  /** What its block says before it, across sentences. */
  earlier?: string;
}

interface Surroundings extends Sentence {
  /** The text that introduces its block. */
  introduction: string;
}

export interface Wording {
  /** The text says that it is gone, optional, unwanted, or somewhere else. */
  deniesIt: boolean;
  /** Something or someone is to make it. */
  createsIt: boolean;
  /** It states that this very file or folder is there. */
  locatesIt: boolean;
  /** It may mean a kind of file, of which there are many or none. */
  isKind: boolean;
  /** A program takes files of this name from wherever it is used. */
  isSupported: boolean;
  callsItFolder: boolean;
  isExample: boolean;
  /** It is part of a quotation, such as text to write into another file. */
  isQuoted: boolean;
  /** An earlier sentence of its block tells the reader to make something. */
  followsMaking: boolean;
  /** Of how links or references are written. */
  speaksOfNotation: boolean;
  speaksOfCode: boolean;
  speaksOfBranches: boolean;
  /** Of routes, imports or other names that hold slashes. */
  speaksOfOtherNames: boolean;
  sendsReader: boolean;
  /** Its block, or what introduces that, has turned to a repository that it names. */
  followsOtherRepository: boolean;
}

export function sentenceAround(block: Block, text: string, line: number): Sentence {
  const offset = line - block.line;
  const lines = block.text.split('\n', offset + 4);
  const above = lines.slice(Math.max(0, offset - 3), offset).join(' ');
  const rest = lines.slice(offset).join(' ');
  const quoted = rest.indexOf(`\`${text}\``);
  const start = Math.max(0, quoted === -1 ? rest.indexOf(text) : quoted + 1);
  const end = start + text.length;
  const before = `${above} ${rest.slice(0, start)}`.slice(-WINDOW).split(SENTENCE_END).at(-1) ?? '';
  const earlier = `${lines.slice(0, offset).join(' ')} ${rest.slice(0, start)}`.slice(-2 * WINDOW);
  const [after = ''] = rest.slice(end, end + WINDOW).split(SENTENCE_END, 1);
  return { before: before.replace(/`$/, ''), after: after.replace(/^`/, ''), earlier };
}

/** Words inside code and paths are names, not prose. */
const prose = (text: string): string =>
  text
    .replace(/`[^`]*`/g, '`…`')
    .split(/\s+/)
    .map((word) => (/^[\w./-]+$/.test(word) && word.includes('/') ? '`…`' : word))
    .join(' ');

/** It stands in a row of names, as the alternatives that a program tries do. */
function isOneOfMany(before: string, after: string): boolean {
  const names = `${before} ${after}`.split(' ').filter((word) => LISTED_NAME.test(word));
  return names.length + Number(after.startsWith(',')) >= 2;
}

function followsOtherRepository({ introduction, earlier = '' }: Surroundings, lexicon: Lexicon): boolean {
  const text = `${introduction} ${earlier}`.replace(/\s+/g, ' ');
  return Boolean(lexicon.match('repository-by-slug', text) ?? lexicon.match('named-repository', earlier));
}

export function readWording(surroundings: Surroundings, lexicon: Lexicon): Wording {
  const before = prose(surroundings.before).trim();
  const after = prose(surroundings.after).trim();
  const introduction = prose(surroundings.introduction.slice(-WINDOW));
  const words = before.split(' ');
  // An article, or the earlier names of a list, may stand between a cue and the name.
  const isFiller = (word: string) => SPANS.includes(word) || lexicon.lists('filler', word.toLowerCase());
  const opening = words.slice(0, words.findLastIndex((word) => !isFiller(word)) + 1);
  const sentence = `${before} §${/^[:,]/.test(after) ? '' : ' '}${after}`;
  const compact = sentence.replace(before, () => opening.join(' '));
  const says = (concept: Concept, ...texts: string[]) => texts.some((text) => lexicon.says(concept, text));
  const isSaid = (concept: Concept) => says(concept, sentence, introduction);

  const isElsewhere =
    isSaid('path-elsewhere') ||
    endsInHostedRepository(surroundings.before) ||
    [sentence, introduction].some((text) => lexicon.match('named-repository', text));
  const isToBeMade = says('path-to-make', before) || /(?:→|->)$/.test(before);
  // As in "Create these files:". A sentence of its own does not borrow the verb.
  const completesIntroduction = opening.length <= 2 && says('path-to-make', introduction);
  return {
    deniesIt: says('path-rejected', compact) || isSaid('path-absent') || isElsewhere,
    createsIt: (isToBeMade && !says('path-needed', compact)) || says('path-made-later', after),
    locatesIt: says('path-located', compact),
    isKind: isSaid('path-kind'),
    isSupported: says('path-supported', sentence) || (says('path-loaded', before) && isOneOfMany(before, after)),
    callsItFolder: says('path-folder', sentence),
    speaksOfNotation: isSaid('notation'),
    isExample:
      (says('example', `${before} §`, introduction) && !says('path-to-read', opening.at(-1) ?? '')) ||
      completesIntroduction,
    isQuoted: OPEN_QUOTATION.test(before) && /["”]/.test(after),
    get followsMaking() {
      return says('path-to-make', prose(surroundings.earlier ?? ''));
    },
    speaksOfCode: says('source-code', sentence),
    speaksOfBranches: isSaid('branch'),
    speaksOfOtherNames: isSaid('slashed-name'),
    sendsReader: says('path-to-read', `${before} § ${after.slice(0, PARTICLE_AND_VERB)}`),
    followsOtherRepository: followsOtherRepository(surroundings, lexicon),
  };
}
