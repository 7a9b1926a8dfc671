// What the words around a path tell. They can hold a finding back, and never make one.

import type { Block, Concept, Lexicon } from '../../../../core/unstable.js';
import { endsInHostedRepository, SENTENCE_END } from '../../../../core/unstable.js';

const SPANS = ['`…`', '`…`,'];
const OPEN_QUOTATION = /(?:^| )["“]\w[^"”]{0,300}$/;
const LABEL_END = /(?:^|[:：(（|—–-])$/;
/** A verb further from the name than this is about something else. */
const NEAR_WORDS = 6;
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
  /** The reader is to make it. */
  makesIt: boolean;
  /** Something makes it. */
  isMadeLater: boolean;
  /** It is in a list of what must not be done. */
  isForbidden: boolean;
  /** A vocabulary covers the sentence, so that a denial in it would have been noticed. */
  isUnderstood: boolean;
  isExample: boolean;
  /** It is part of a quotation, such as text to write into another file. */
  isQuoted: boolean;
  /** An earlier sentence of its block tells the reader to make something. */
  followsMaking: boolean;
  /** Of how links or references are written. */
  speaksOfNotation: boolean;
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
  const clause = opening
    .slice(-NEAR_WORDS)
    .join(' ')
    .replace(/^.*\w, /, '');
  const isToBeMade = says('path-to-make', clause) || /(?:→|->)$/.test(before);
  // As in "Create these files:". A sentence of its own does not borrow the verb.
  const completesIntroduction = opening.length <= 2 && says('path-to-make', introduction);
  return {
    deniesIt: says('path-rejected', compact) || isSaid('path-absent') || isElsewhere,
    makesIt: isToBeMade && !says('path-needed', compact),
    isMadeLater: says('path-made-later', after),
    isForbidden: opening.length <= 2 && says('prohibition', introduction),
    isUnderstood:
      (LABEL_END.test(before) && !/\p{L}/u.test(after)) ||
      says('common-word', sentence) ||
      says('path-to-read', before),
    speaksOfNotation: isSaid('notation'),
    isExample:
      (says('example', `${before} §`, introduction) && !says('path-to-read', opening.at(-1) ?? '')) ||
      completesIntroduction,
    isQuoted: OPEN_QUOTATION.test(before) && /["”]/.test(after),
    get followsMaking() {
      return says('path-to-make', prose(surroundings.earlier ?? ''));
    },
    speaksOfBranches: isSaid('branch'),
    speaksOfOtherNames: isSaid('slashed-name'),
    sendsReader: says('path-to-read', `${before} § ${after.slice(0, PARTICLE_AND_VERB)}`),
    followsOtherRepository: followsOtherRepository(surroundings, lexicon),
  };
}
