// The lines of guidance that concern some files.
import { memoize, uniqueBy } from '../../../core/collections.js';
import { scopeMatcher } from '../../../core/facts/agents/scopes.js';
import { isForOneTask } from '../../../core/facts/guidance/discovery.js';
import type { GuidanceDocument } from '../../../core/facts/guidance/types.js';
import { parseQuery } from '../../../core/facts/impact/query.js';
import { titleOf } from '../../../core/facts/impact/sources.js';
import type { Facts } from '../../../core/facts/types.js';
import type { BriefedLine } from '../../../core/model/experience.js';
import { isWithin } from '../../../core/paths.js';
import type { Block } from '../../../core/syntax/markup/types.js';
import { watcherOf } from '../../../core/syntax/path-filters.js';
import { excerpt } from '../../../core/text.js';

/** The closest tie comes first. */
const TIES: readonly BriefedLine['tie'][] = ['file', 'scope', 'folder', 'words'];
const MOST_LINES = 10;
const MOST_OF_A_TIE = { file: MOST_LINES, scope: 5, folder: 4, words: 3 };
const LONGEST_LINE = 240;
/** What is said of a folder with more of the sources than this is said of the repository. */
const BROAD_SHARE = 0.5;
const FEWEST_TO_BE_BROAD = 10;
const LEAST_SHARED_WORDS = 2;
const SHORT_GUIDE = 12;

type Found = BriefedLine & { weight: number };
type Test = (path: string) => boolean;

const isProse = ({ kind }: Block): boolean => kind !== 'heading' && kind !== 'code';

function lineAt(path: string, block: Block, line = block.line): Pick<BriefedLine, 'location' | 'text'> {
  const text = block.kind === 'code' ? (block.text.split('\n')[line - block.line] ?? '') : block.text;
  return { location: { path, line: block.kind === 'code' ? line : block.line }, text: excerpt(text, LONGEST_LINE) };
}

/** The lines that name one of the files or a folder above it. */
function byPath(guide: string, paths: readonly string[], facts: Facts, isBroad: Test) {
  return facts.references.pathsIn(guide).flatMap(({ match, block, line, form }): Found[] => {
    const target = match?.target;
    const about = target && paths.find((path) => isWithin(path, target));
    if (!target || !about || block.kind === 'heading') return [];
    if (about === target) return [{ ...lineAt(guide, block, line), about, tie: 'file', weight: 0 }];
    if (isBroad(target) || form === 'argument') return [];
    return [{ ...lineAt(guide, block, line), about, tie: 'folder', weight: target.split('/').length }];
  });
}

/** The lines with a code span that is a file's type, or a glob that takes it in. */
function bySpan({ path: guide, blocks }: GuidanceDocument, paths: readonly string[]): Found[] {
  function fits(span: string): Test {
    if (/^[\w./*{},-]+$/.test(span) && span.includes('*') && /\w/.test(span.replace(/\.\w+$/, ''))) {
      return watcherOf({ paths: [span.includes('/') ? span : `**/${span}`], ignored: [] });
    }
    return (path) => /^[A-Z]/.test(span) && span === titleOf(path);
  }
  return blocks.filter(isProse).flatMap((block): Found[] => {
    const [about] = block.spans.flatMap(({ kind, target }) => (kind === 'code' ? paths.filter(fits(target)) : []));
    return about ? [{ ...lineAt(guide, block), about, tie: 'file', weight: -1 }] : [];
  });
}

/** Whether a document loads for that file, and not for every file. */
function scopeOf({ path, directory, kind }: GuidanceDocument, { agents, knowledge }: Facts): Test {
  const rule = agents.instructions.find((file) => file.path === path && file.kind === 'rule');
  if (rule?.loading === 'by-path') {
    const keys = knowledge.agents.flatMap(({ folders = [] }) => folders.flatMap(({ scopeKey }) => scopeKey ?? []));
    const matchers = keys.map((key) => scopeMatcher(rule.directory, agents.open(path).data.get(key)));
    return (file) => matchers.some((matches) => matches(file));
  }
  const isLoaded = kind === 'nested' || rule?.loading === 'always';
  return (file) => isLoaded && directory !== '' && isWithin(file, directory);
}

export function guidanceFor(paths: readonly string[], task: string, facts: Facts): BriefedLine[] {
  const { guidance, impact } = facts;
  const query = parseQuery(task);
  const sharedWords = ({ text }: Block) =>
    (query.count(text) ?? []).filter((times, term) => times > 0 && query.terms[term]?.kind === 'word').length;
  const enoughWords = Math.max(LEAST_SHARED_WORDS, query.terms.filter(({ kind }) => kind === 'word').length / 2);
  const isBroad = memoize((folder: string) => {
    const held = impact.sources.filter((path) => isWithin(path, folder)).length;
    return held >= FEWEST_TO_BE_BROAD && held > BROAD_SHARE * impact.sources.length;
  });

  function linesOf(document: GuidanceDocument): Found[] {
    const near = paths.filter((path) => isWithin(path, document.directory));
    const prose = document.blocks.filter(isProse);
    const scoped = paths.find(scopeOf(document, facts));
    const lines = (tie: Found['tie'], about: string | undefined, blocks: readonly Block[]) =>
      about ? blocks.map((block) => ({ ...lineAt(document.path, block), about, tie, weight: sharedWords(block) })) : [];
    const isForAgents = document.agents !== undefined && (document.kind !== 'rule' || scoped !== undefined);
    const alike = isForAgents ? prose.filter((block) => sharedWords(block) >= enoughWords) : [];
    // Of a long guide, the first line shows where it is.
    const apt = prose.filter((block, at) => prose.length <= SHORT_GUIDE || at === 0 || sharedWords(block) > 1);
    return [
      // What a README or another package's guide says of a folder does not bear on one change.
      ...byPath(document.path, paths, facts, document.kind === 'readme' || near.length === 0 ? () => true : isBroad),
      ...bySpan(document, near),
      ...lines('scope', scoped, document.isPointer ? [] : apt),
      ...lines('words', near[0], alike),
    ];
  }

  const documents = guidance.documents.filter((document) => !isForOneTask(document) && document.kind !== 'linked');
  const found = documents.toSorted((a, b) => Number(!a.agents) - Number(!b.agents)).flatMap(linesOf);
  const closestFirst = found.sort((a, b) => TIES.indexOf(a.tie) - TIES.indexOf(b.tie) || b.weight - a.weight);
  const distinct = uniqueBy(closestFirst, ({ text }) => text);
  return TIES.flatMap((tie) => distinct.filter((line) => line.tie === tie).slice(0, MOST_OF_A_TIE[tie]))
    .slice(0, MOST_LINES)
    .map(({ weight: _, ...line }) => line);
}
