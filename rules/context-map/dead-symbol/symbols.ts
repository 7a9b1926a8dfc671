import {
  defineAnalysis,
  type Facts,
  type GuidanceDocument,
  groupBy,
  isCompoundName,
  isWithin,
  memoize,
  memoizeWeakly,
  unique,
  WHOLE,
} from '../../../core/unstable.js';
import { type PlacedClaim, placeClaim } from '../shared/claims/passages.js';
import { agentDocuments } from '../shared/claims/report.js';

const CODE_SPAN = /`([^`\n]+)`/g;
/** A name with its qualifiers, and then its arguments, its arity, its value or its type's parameters. */
const SYMBOL = /^(?:[@$#.%&]|<|new )?((?:\w+(?:\.|::|#|->))*\w+)(?:[!?]?(?:\(.*\)|\/\d)?|<.*>|=\S*| ?\/?>|\{\})$/;
const MODULE_PATH = /^[a-z]\w*(?:\.[a-z]\w*){2,}/;
const NEAR = 200;
const MOST_HINTS = 3;
const FILE_ENDING = /\.[a-z]{1,4}$/;

/** A code span that is one symbol claims each name in it, and the module that it starts with. */
function readSymbols({ path, blocks }: GuidanceDocument): PlacedClaim[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'code') return [];
    return [...block.text.matchAll(CODE_SPAN)].flatMap(({ 1: code = '', index }) => {
      const spelling = FILE_ENDING.test(code) ? '' : (SYMBOL.exec(code)?.[1] ?? '');
      const names = [...spelling.split(/\W+/).filter(isCompoundName), ...(MODULE_PATH.exec(spelling) ?? [])];
      return names.map((name) => placeClaim(path, block, index + 1 + code.indexOf(name), name));
    });
  });
}

export const symbolsIn = memoizeWeakly(readSymbols);

/** The code spans around a claim, which may name its class or its file. */
function codeNear({ block, offset }: PlacedClaim): string {
  const spans = [...block.text.matchAll(CODE_SPAN)];
  return spans.filter(({ index }) => Math.abs(index - offset) < NEAR).join(' ');
}

/** A document that moves often leaves a link or a pointer in its old place. */
function formerPaths({ files, guidance }: Facts): (path: string) => string[] {
  const links = files.own.filter(files.isSymlink).map((link) => ({ link, target: files.resolve(link) ?? link }));
  const entrypoints = guidance.entrypoints.map(({ path }) => path);
  return (path) => [
    ...links.flatMap(({ link, target }) => (isWithin(path, target) ? `${link}${path.slice(target.length)}` : [])),
    ...entrypoints,
  ];
}

const mentionsOf = defineAnalysis('symbol-mentions', (facts) => {
  const formerly = memoize(formerPaths(facts));
  const claims = agentDocuments(facts)
    .flatMap((document) => symbolsIn(document))
    .filter(({ text }) => isCompoundName(text));
  const documentsOf = (some: readonly PlacedClaim[]) =>
    unique(some.map(({ location }) => location.path)).flatMap((path) => [path, ...formerly(path)]);
  const byName = groupBy(claims, ({ text }) => text);
  return { byName, names: [...byName.keys()], documentsOf };
});

const search = defineAnalysis('removed-symbols', (facts) => {
  const { byName, names, documentsOf } = mentionsOf(facts);
  return facts.past.searchNames(names, (name) => {
    const group = byName.get(name) ?? [];
    return { documents: documentsOf(group), context: group.slice(0, MOST_HINTS).map(codeNear).join(' ') };
  });
});

/** One search serves every scope and agent. */
export const searchSymbols = (facts: Facts) => search(facts.through(WHOLE));

export function prepareSymbolSearch(facts: Facts): Promise<void> {
  const whole = facts.through(WHOLE);
  const { byName, names, documentsOf } = mentionsOf(whole);
  const claims = [...whole.past.unseenAmong(names)].flatMap((name) => byName.get(name) ?? []);
  return whole.past.prefetchAhead(unique(documentsOf(claims)));
}
