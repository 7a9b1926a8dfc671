// The templates that show what a task changes.
import { VIEW_FILE } from '../../catalog/ecosystems/source-shapes.js';
import { GENERIC_STEMS } from '../../catalog/languages/english/stems.js';
import { DETAIL_STEMS, FORM, PAGE_STEMS, VIEW_STEMS } from '../../catalog/languages/english/tasks.js';
import { unique } from '../../collections.js';
import { sum } from '../../numbers.js';
import { baseName, directoryOf } from '../../paths.js';
import { createNaming } from './naming.js';
import { type Corpus, stemsIn } from './signals.js';
import type { StoredEntity } from './stored-entity.js';

export interface Page {
  path: string;
  /** The program that names it. */
  renderer?: string;
  /** The task asks for something to be shown, and this page fits it best. */
  isAskedFor: boolean;
}

const MOST_PAGES = 3;
/** What each word of a page's name and folder adds. In "the owner page", "owner" is the page's title. */
const FIT = { title: 2, asked: 1, detail: 0, other: -0.3 };

const nameOf = (path: string): string[] =>
  unique(stemsIn(`${baseName(directoryOf(path))} ${baseName(path).split('.', 1)[0]}`));

/** The pages that one of the programs renders or that are filed under the entity's name, best first. */
export function pagesOf(
  task: string,
  { programs, matching, entity }: { programs: string[]; matching: string[]; entity?: StoredEntity },
  corpus: Corpus,
): Page[] {
  const asked = stemsIn(task);
  const isShown = asked.some((stem) => VIEW_STEMS.has(stem));
  if (!isShown && !entity) return [];
  const titles = asked.filter((_, at) => asked.slice(at + 1, at + 3).some((next) => PAGE_STEMS.has(next)));
  function worthOf(stem: string): number {
    if (titles.includes(stem)) return FIT.title;
    if (asked.includes(stem) && !GENERIC_STEMS.has(stem) && !VIEW_STEMS.has(stem)) return FIT.asked;
    return DETAIL_STEMS.has(stem) ? FIT.detail : FIT.other;
  }

  const names = createNaming(corpus);
  const isFiledUnder = (path: string) => entity?.stems.every((stem) => nameOf(path).includes(stem));
  const pages = matching
    .filter((path) => VIEW_FILE.test(path))
    .map((path) => ({ path, renderer: programs.find((program) => names(program, path)) }))
    .filter(({ path, renderer }) => renderer ?? isFiledUnder(path))
    .map((page) => ({ ...page, fit: sum(nameOf(page.path).map(worthOf)) }))
    .sort((a, b) => b.fit - a.fit);
  // A new field is entered somewhere, whether or not the task says so.
  const form = pages.filter(({ path }) => isFiledUnder(path) && nameOf(path).includes(FORM)).slice(0, 1);
  return unique([...pages.slice(0, 1), ...form, ...pages])
    .slice(0, MOST_PAGES)
    .map(({ path, renderer }, place) => ({ path, renderer, isAskedFor: isShown && place === 0 }));
}
