// The files that must follow the best matches, though the task's words say little of them.
import { uniqueBy } from '../../collections.js';
import { baseName } from '../../paths.js';
import { createNaming } from './naming.js';
import { type Page, pagesOf } from './pages.js';
import type { Corpus } from './signals.js';
import { type StoredEntity, storedEntityOf } from './stored-entity.js';
import type { RankedFile } from './types.js';

/** The scores that companions are raised to. The last lies outside the blast radius, unless that is widened. */
const SCORES = { entity: 100, page: 80, schema: 60, likely: 45 };
const LEADING_SCORE = 50;
const MOST_LEADERS = 3;
const MATCHES_AHEAD = 5;
const MOST_FOLLOWERS = 3;

function entityFiles({ table, schemas, home }: StoredEntity): RankedFile[] {
  return [
    ...(home ? [{ path: home, score: SCORES.entity, because: `it defines the entity of the table ${table}` }] : []),
    ...schemas.map((path) => ({ path, score: SCORES.schema, because: `it declares the table ${table}` })),
  ];
}

function pageFiles({ path, renderer, isAskedFor }: Page): RankedFile[] {
  const because = renderer ? `${baseName(renderer)} renders it` : 'it is a page of the entity';
  if (!isAskedFor) return [{ path, score: SCORES.likely, because }];
  const page = { path, score: SCORES.page, because };
  return renderer ? [page, { path: renderer, score: SCORES.likely, because: `it renders ${baseName(path)}` }] : [page];
}

/** Files of any kind that the leaders name, or usually change with. */
function followersOf(leaders: readonly string[], paths: readonly string[], corpus: Corpus) {
  const names = createNaming(corpus);
  const { log, isSecondary } = corpus;
  const supporting = paths.filter(isSecondary);
  return leaders.flatMap((leader) => [
    ...[...log.coChangedWith(leader), ...log.dataChangedWith(leader)].map((path) => ({
      path,
      because: `it usually changes with ${baseName(leader)}`,
    })),
    ...supporting
      .filter((path) => names(leader, path))
      .map((path) => ({ path, because: `${baseName(leader)} names it` })),
  ]);
}

/** Each file keeps the highest score that it was given. */
const merged = (files: readonly RankedFile[]): RankedFile[] =>
  uniqueBy(
    files.toSorted((a, b) => b.score - a.score),
    ({ path }) => path,
  );

export function withCompanions(
  task: string,
  ranked: readonly RankedFile[],
  paths: readonly string[],
  corpus: Corpus,
): RankedFile[] {
  const leaders = ranked
    .slice(0, MOST_LEADERS)
    .filter(({ score }) => score >= LEADING_SCORE)
    .map(({ path }) => path);
  const entity = storedEntityOf(task, ranked, corpus);
  const users = entity?.home ? corpus.graph.importersOf(entity.home) : [];

  const matching = ranked.map(({ path }) => path);
  const pages = pagesOf(task, { programs: [...leaders, ...users], matching, entity }, corpus);
  const files = merged([...ranked, ...(entity ? entityFiles(entity) : []), ...pages.flatMap(pageFiles)]);

  // A tie alone is weaker than a match, so followers come after the first five files and the likely companions.
  const ahead = files.filter(({ score }, place) => place < MATCHES_AHEAD || score >= SCORES.likely);
  const score = Math.min(SCORES.likely, ahead.at(-1)?.score ?? 0);
  const followers = uniqueBy(followersOf(leaders, paths, corpus), ({ path }) => path)
    .filter(({ path }) => !ahead.some((file) => file.path === path))
    .slice(0, MOST_FOLLOWERS);
  return merged([...files, ...followers.map((follower) => ({ ...follower, score }))]);
}
