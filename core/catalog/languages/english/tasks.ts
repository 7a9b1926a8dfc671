// How a task says what kind of change it is, and how far it goes. The patterns take lower case and single spaces.
import { wordSet, wordsOf } from '../../../text.js';
import { stemOf } from './stems.js';

const stems = (words: string): ReadonlySet<string> => new Set(wordsOf(words).map(stemOf));
/** In `words`, `_` stands for a space. */
const anyOf = (words: string): string => `(?:${wordsOf(words).join('|').replaceAll('_', ' ')})`;

/** What stands before the colon of a conventional commit, and names no part of the code. */
export const CHANGE_TYPES = wordSet('fix feat chore docs test refactor perf ci');

/** Words for the product as a whole or for a wish, which some file has by chance. */
export const VAGUE_STEMS = stems(`
  app application architecture best clean cleanup codebase easier error everything fast faster good handling issue
  maintainable modern modernize nice optimize performance practice problem project quality readable reliable rewrite
  robust secure security simple simplify slow speed system test tidy upgrade`);

export const DATA_STEMS = stems('field column attribute property schema migration database');
/** These ask for data only straight after a table's name. */
export const RECORD_STEMS = stems('entity table');
export const VIEW_STEMS = stems('page view template form screen show shown display ui html');
export const PAGE_STEMS = stems('page view template form screen');
/** What the page for one record is called. */
export const DETAIL_STEMS = stems('detail show');
export const FORM = stemOf('form');
/** What stands before a table's name in "add a nickname to each pet". */
export const ADDS_TO =
  /\b(?:add(?: \S+){1,6} to|(?:store|record|save)(?: \S+){1,6} (?:for|on))(?: (?:the|an?|each|every))?$/;

const REMAKE = anyOf(`rewrite re-write rewriting reimplement re-implement port porting migrate migrating convert
  converting translate rebuild redo overhaul modernize modernise restructure rearchitect`);
const ALTER = `(?:${REMAKE}|${anyOf('refactor reformat redesign replace rename upgrade update move switch change')})`;
const PRODUCT = anyOf('app application codebase code_base project repo repository monorepo');
const WHOLE = anyOf('whole entire complete full');
const ANY_WHOLE = `(?:${PRODUCT}|${anyOf('thing system product program code source stack site service library')})`;
const DETERMINER = '(?:(?:the|this|our|my) )?';
/** The noun ends here, and does not start another as in "project settings". */
const ENDS = `(?=$|[.,;:!?](?: |$)| [(-]| ${anyOf('to in into from as with using on onto and so for while over')}\\b)`;
const LANGUAGE = anyOf(`go golang rust python java kotlin scala typescript javascript ruby php swift dart elixir zig
  haskell clojure c c# c\\+\\+ f# \\.net node node\\.js (?:another|a_different|a_new)_(?:programming_)?language`);

export const WHOLE_PRODUCT = [
  new RegExp(`\\b${ALTER} (?:of )?${DETERMINER}${WHOLE} (?:\\S+ ){0,3}?${ANY_WHOLE}${ENDS}`),
  new RegExp(`\\b${REMAKE} (?:of |all (?:of )?)?${DETERMINER}(?:web )?${PRODUCT}${ENDS}`),
  new RegExp(`\\b${ALTER} (?:everything|it all|all of it|all (?:of )?${DETERMINER}(?:\\S+ )?(?:code|sources))${ENDS}`),
  new RegExp(`\\b${ALTER} (?:every|all|all the) (?:source )?files?${ENDS}`),
];

/** The first group is what is to be written anew. */
export const INTO_LANGUAGE = new RegExp(
  `\\b${REMAKE} ((?:\\S+ ){0,5}?)(?:from (?:\\S+ ){1,3})?(?:in|to|into) ${LANGUAGE}(?:${ENDS}|/| \\d)`,
);

/** The first group is what is to be exchanged, which may be a library. */
export const EXCHANGES = new RegExp(
  '\\b(?:upgrade|replace|swap|(?:migrate|move|switch)(?: away)? from) (?:to |the )?([a-z@][\\w@/.-]{2,60})' +
    '(?: \\S+)?(?: (?:to|with|for|from|by)\\b| v?\\d|$)',
);

export const EVERYWHERE = new RegExp(
  [
    '\\beverywhere\\b',
    `\\b${PRODUCT}[ -]wide\\b`,
    `\\b(?:across|throughout) ${DETERMINER}(?:${WHOLE} ${ANY_WHOLE}|${PRODUCT})${ENDS}`,
    `\\b(?:in|to|across|from) (?:every|all|all the) (?:source )?(?:files?|class(?:es)?|modules?)${ENDS}`,
  ].join('|'),
);

const UNIT = anyOf(`controller handler component template view model service route command adapter provider plugin
  repositor(?:y|ie) entit(?:y|ie) resolver middleware worker job`);
/** The first group is a kind of file. */
export const EVERY_UNIT = new RegExp(
  `\\b(?:${ALTER}|to|in|across|from|for|on) (?:all|every|each) (?:of )?${DETERMINER}(${UNIT}s?)${ENDS}`,
);
