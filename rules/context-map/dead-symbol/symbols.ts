import {
  defineAnalysis,
  type Facts,
  type GuidanceDocument,
  groupBy,
  isCompoundName,
  unique,
  WHOLE,
} from '../../../core/unstable.js';
import { type PlacedClaim, placeClaim } from '../shared/claims/passages.js';
import { agentDocuments } from '../shared/claims/report.js';

const CODE_SPAN = /`([^`\n]+)`/g;
/** A name with its qualifiers, and then its arguments, its arity, its value or its type's parameters. */
const SYMBOL = /^(?:[@$#.%&]|<|new )?((?:\w+(?:\.|::|#|->))*\w+)(?:[!?]?(?:\(.*\)|\/\d)?|<.*>|=\S*| ?\/?>|\{\})$/;
const MODULE_PATH = /^[a-z]\w*(?:\.[a-z]\w*){2,}/;
const FILE_ENDING = /\.[a-z]{1,4}$/;

export interface SymbolClaim extends PlacedClaim {
  /** With its qualifiers. */
  spelling: string;
}

/** A code span that is one symbol claims each name in it, and the module that it starts with. */
export function symbolsIn({ path, blocks }: GuidanceDocument): SymbolClaim[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'code') return [];
    return [...block.text.matchAll(CODE_SPAN)].flatMap(({ 1: code = '', index }) => {
      const spelling = FILE_ENDING.test(code) ? '' : (SYMBOL.exec(code)?.[1] ?? '');
      const names = [...spelling.split(/\W+/).filter(isCompoundName), ...(MODULE_PATH.exec(spelling) ?? [])];
      return names.map((name) => ({ ...placeClaim(path, block, index + 1 + code.indexOf(name), name), spelling }));
    });
  });
}

const search = defineAnalysis('removed-symbols', (facts) => {
  const claims = agentDocuments(facts).flatMap(symbolsIn);
  const names = groupBy(
    claims.filter(({ text }) => isCompoundName(text)),
    ({ text }) => text,
  );
  const mentions = [...names].map(([name, group]) => {
    const documents = unique(group.map(({ location }) => location.path));
    return [name, { documents, spelling: unique(group.map(({ spelling }) => spelling)).join(' ') }] as const;
  });
  return facts.past.searchNames(new Map(mentions));
});

/** One search serves every scope and agent. */
export const searchSymbols = (facts: Facts) => search(facts.through(WHOLE));
