import {
  defineAnalysis,
  type Facts,
  type GuidanceDocument,
  groupBy,
  isCompoundName,
  unique,
  WHOLE,
} from '../../../core/unstable.js';
import { isDisowned, type PlacedClaim, placeClaim } from '../shared/claims/passages.js';
import { agentDocuments } from '../shared/claims/report.js';

const CODE_SPAN = /`([^`\n]+)`/g;
/** A name with its qualifiers, and then its arguments, its arity, its value or its type's parameters. */
const SYMBOL = /^(?:[@$#.%&]|<|new )?((?:\w+(?:\.|::|#|->))*\w+)(?:[!?]?(?:\(.*\)|\/\d)?|<.*>|=\S*| ?\/?>|\{\})$/;
const FILE_ENDING = /\.[a-z]{1,4}$/;

/** A code span that is one symbol claims each name in it. */
export function symbolsIn({ path, blocks }: GuidanceDocument): PlacedClaim[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'code') return [];
    return [...block.text.matchAll(CODE_SPAN)].flatMap(({ 1: code = '', index }) => {
      const symbol = FILE_ENDING.test(code) ? '' : (SYMBOL.exec(code)?.[1] ?? '');
      const names = symbol.split(/\W+/).filter(isCompoundName);
      return names.map((name) => placeClaim(path, block, index + 1 + code.indexOf(name), name));
    });
  });
}

const search = defineAnalysis('removed-symbols', (facts) => {
  const claims = agentDocuments(facts).flatMap(symbolsIn);
  const live = [...groupBy(claims, ({ text }) => text)].filter(([, group]) => !group.every(isDisowned));
  const mentions = live.map(([name, group]) => [name, unique(group.map(({ location }) => location.path))] as const);
  return facts.past.searchNames(new Map(mentions));
});

/** One search serves every scope and agent. */
export const searchSymbols = (facts: Facts) => search(facts.through(WHOLE));
