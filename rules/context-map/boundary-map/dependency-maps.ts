import {
  type Block,
  baseName,
  compoundsIn,
  DIAGRAM_LANGUAGES,
  type GuidanceDocument,
  groupBy,
  unique,
  wordCount,
} from '../../../core/unstable.js';
import type { Reading } from '../shared/reading.js';
import type { Passage } from '../shared/statements.js';
import type { RepositoryMap } from './map.js';

const ARROW = /->|<-|=>|[→←↓↑▶►▼▲⇒⟶]/;
const TREE_BRANCH = /[├└]─{1,3} [\w-]*[./]/;
const LIST_MARK = /^\s*(?:\d{1,2}\.|[-*]) /;
const DESCRIBED_ENTRY = /^ *[\w./-]{1,100}(?:\/|\.[a-z]{1,4}) +(?:# )?(?:->|→|←|<-)(?: \w+){2}/m;
/** A module with less of the source than this is not a main one. */
const SMALLEST_SHARE = 0.02;
/** The modules that are shown must hold this much of the source together. */
const SMALLEST_COVER = 1 / 3;
const LONGEST_CAPTION = 60;
/** In words. */
const LONGEST_LABEL = 4;

/** Diagrams, tables and sections that show how the main modules depend on each other. */
export function readDependencyMaps(reading: Reading, map: RepositoryMap): Passage[] {
  const modules = moduleNames(reading, map);
  const modulesIn = (text: string) => unique(compoundsIn(text).flatMap((word) => modules.get(word) ?? []));
  const { sourceIn } = reading.places;
  const coversMain = (text: string) =>
    modulesIn(text).reduce((sum, path) => sum + sourceIn(path), 0) >= sourceIn(reading.lens.scope) * SMALLEST_COVER;
  const countModules = (text: string) => modulesIn(text).length;

  return reading.guidance.documents.flatMap((document) => {
    const { path, kind } = document;
    return reading.find(sectionsIn, document).flatMap((section) => {
      const shown = section.find(
        (block) => (isDiagram(block) || isChain(reading, block)) && countModules(block.text) >= 3,
      );
      // A skill about a build tool speaks of dependencies and of `web` or `shared`, whichever repository it is in.
      const isExplained = !shown && kind !== 'skill' && isAboutDependencies(reading, section, countModules);
      const found = isExplained ? section[0] : shown;
      if (!found || !coversMain(shown?.text ?? section.map(({ text }) => text).join(' '))) return [];
      return [{ text: found.section.at(-1) ?? found.text, location: { path, line: found.line } }];
    });
  });
}

function sectionsIn(reading: Reading, { path, blocks }: GuidanceDocument): [Block, ...Block[]][] {
  const body = blocks.filter(
    ({ kind, text, line }) => kind !== 'heading' && reading.isOwn({ text, location: { path, line } }),
  );
  return [...groupBy(body, (block) => block.section.join('\n')).values()];
}

function isDiagram({ kind, language = '', text }: Block): boolean {
  if (kind !== 'code' || !DIAGRAM_LANGUAGES.has(language || 'text') || text.includes('sequenceDiagram')) return false;
  // A directory tree may use arrows to set off its descriptions, and a list of steps to say what each one gives.
  if (TREE_BRANCH.test(text) || DESCRIBED_ENTRY.test(text)) return false;
  return text.split('\n').some(isDrawnLine);
}

/** An arrow in the middle of a sentence is a word. */
function isDrawnLine(line: string): boolean {
  const parts = line.split(ARROW);
  return parts.length > 1 && !LIST_MARK.test(line) && wordCount(line) <= parts.length * LONGEST_LABEL;
}

/** "Dependency direction: `web` → `api` → `core`." */
const isChain = ({ lexicon }: Reading, { text }: Block): boolean =>
  ARROW.test(text) && text.split(ARROW).length > 2 && lexicon.says('dependency-rule', text);

function isAboutDependencies(reading: Reading, section: [Block, ...Block[]], modulesIn: (text: string) => number) {
  const { lexicon } = reading;
  const [first] = section;
  const isTopic = (text: string) => lexicon.says('dependency-topic', text);
  const rows = section.filter(({ header = [] }) => header.slice(1).some(isTopic));
  if (rows.filter((row) => modulesIn(row.text) >= 2).length >= 2) return true;

  const opensWithIt = first.kind === 'paragraph' && lexicon.says('dependency-rule', first.text);
  const relates = ({ text }: Block) => modulesIn(text) >= 2 && (ARROW.test(text) || lexicon.says('dependency', text));
  if (opensWithIt || reading.isHeaded('dependency-topic', first)) return section.some(relates);
  // A caption such as "Module dependencies:" does the work of a heading.
  const isCaption = (text = '') => text.length <= LONGEST_CAPTION && /[:：]$/.test(text) && isTopic(text);
  return section.some((block, index) => isCaption(section[index - 1]?.text) && relates(block));
}

/** Each main module, by the name that people call it. */
function moduleNames({ places, files, whole }: Reading, map: RepositoryMap): Map<string, string> {
  const paths = [...map.entries.map((entry) => entry.path), ...whole.projects.main.map((it) => it.directory)];
  const main = paths.filter((path) => {
    const share = places.sourceIn(path) / places.sourceIn('');
    return share >= SMALLEST_SHARE && share < 1;
  });
  const nameOf = (path: string) => (files.isFile(path) ? baseName(path).replace(/\.\w+$/, '') : baseName(path));
  const names = main.map((path) => [nameOf(path).toLowerCase(), path] as const);
  // `acme-core` and `Acme.Core` are called "core" too.
  const shortNames = names.map(([name, path]) => [name.split(/[-_.]/).at(-1) ?? name, path] as const);
  return new Map([...shortNames, ...names].filter(([name]) => name !== 'src'));
}
