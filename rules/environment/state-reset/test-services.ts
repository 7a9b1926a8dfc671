import { serviceNamedIn } from '../../../core/catalog/services/table.js';
import { unique } from '../../../core/collections.js';
import { type Area, firstOf, serves, withoutComments } from '../../../core/facts/environment/area.js';
import type { Sighting } from '../../../core/facts/environment/types.js';
import { baseName, isWithin } from '../../../core/paths.js';
import { excerpt, lineMatching } from '../../../core/text.js';

/** Libraries that start a real server for a test and remove it afterwards. */
const PROVISIONERS = [
  /testcontainers|dockertest|gnomock|Aspire\.Hosting\.Testing/i,
  /embedded[-_.]?postgres|pgtestdb|pg[-_]embed|(?:mongodb|redis)-memory-server/i,
  /pytest[-_](?:docker|postgresql|mysql|redis|databases)|testing\.postgresql/i,
];

/** What a test's own code does to a service that it made, and what else the file must then hold. */
const LIFECYCLES: readonly { what: string; sign: RegExp; also?: RegExp }[] = [
  // A name that is filled in is one that the test chose.
  { what: 'a database', sign: /\bDROP (?:DATABASE|SCHEMA) (?:IF EXISTS )?[\\"'` ]{0,4}(?:[{$%+]|#\{)/i },
  { what: 'a database', sign: /\bcreate_database\(/, also: /\bdrop_database\(/ },
  { what: 'a database', sign: /#\[sqlx::test/ },
  {
    what: 'a container',
    sign: /["'`]docker["'`][\s\S]{0,80}["'`]run\b|[(]["'`]docker (?:run|compose up)|\.containers\.run\(/,
    also: /["'` ](?:rm|stop|kill|down)["'` ]|\.(?:remove|stop)\(/,
  },
];
const SUPPORT_NAME =
  /conftest|fixture|setup|helper|container|support|harness|postgres|mysql|database|(?:^|[._])(?:db|pg)[._]/i;
const MOCKED = /\b(?:vi|jest)\.mock\(|\bmock\.patch|\bMagicMock\b|sqlmock/;
const POSTGRES_CLIENT = /^(?:pg|asyncpg|psycopg.{0,10}|Npgsql.{0,40})$|\/(?:pgx|pq)\b/;
const MOST_SUPPORT_FILES = 60;
const MOST_TEST_FILES = 500;

const TESTS_NEED =
  /\b(?:tests?|suite) (?:\w+ )?(?:requires?|needs?|depends? on|runs? against|connects? to)\b[^.\n]{0,80}/i;
const OUTSIDE = /\b(?:internet|network access|api key|credentials|staging|shared|live|account)\b/i;
const NOT_DEFAULT =
  /\b(?:integration|e2e|end-to-end|acceptance|live|smoke|some|these|those|that|which|if|when|no|not|never)\b/i;

function testPrograms({ files, facts, ecosystems, scope }: Area): string[] {
  const inTests = files.inRole('tests').filter(ecosystems.ofFile);
  return unique([...facts.tests.candidates, ...inTests]).filter((path) => isWithin(path, scope));
}

export function findProvisioning(area: Area): Sighting | undefined {
  const { files, projects } = area;
  const programs = testPrograms(area);
  const support = programs.filter((path) => SUPPORT_NAME.test(baseName(path))).slice(0, MOST_SUPPORT_FILES);
  const library = PROVISIONERS.find((pattern) =>
    projects.main.some(({ dependencies }) => dependencies.some((name) => pattern.test(name))),
  );
  const likely = library ? programs.filter((path) => /integration|e2e|IT\./.test(path)) : [];
  const paths = unique([...support, ...likely, ...(library ? programs : [])]).slice(0, MOST_TEST_FILES);
  files.prefetch(paths);

  return firstOf(paths, (path) => {
    const written = files.peek(path) ?? '';
    const used = PROVISIONERS.find((pattern) => pattern.test(written));
    const lifecycle = LIFECYCLES.find(({ sign, also = sign }) => sign.test(written) && also.test(written));
    const pattern = used ?? (MOCKED.test(written) ? undefined : lifecycle?.sign);
    // An attribute in Rust starts like a comment.
    const line = pattern && lineMatching(path.endsWith('.rs') ? written : withoutComments(written), pattern);
    if (!line) return undefined;
    return { location: { path, line }, summary: `Tests create and remove ${used ? 'a service' : lifecycle?.what}.` };
  });
}

export function findServiceInUse({ projects }: Area): string | undefined {
  const names = projects.main.flatMap(({ dependencies }) => dependencies);
  return firstOf(names, (name) => serviceNamedIn(POSTGRES_CLIENT.test(name) ? 'postgres' : name))?.name;
}

function defaultNetworkFeature({ files, projects, ecosystems }: Area): Sighting | undefined {
  const feature = firstOf(projects.main, (project) =>
    ecosystems.withId(project.ecosystem)?.tests?.networkDefault?.(project, files),
  );
  return feature && { location: feature.location, summary: `The feature \`${feature.name}\` is on by default.` };
}

export function findSharedService(area: Area): Sighting | undefined {
  const documents = area.facts.guidance.documents.filter(({ directory }) => serves(area, directory));
  const stated = firstOf(documents, ({ path, blocks }) =>
    firstOf(blocks, ({ text, line, section }) => {
      const need = TESTS_NEED.exec(text);
      if (!need || !OUTSIDE.test(need[0])) return undefined;
      const lead = text.slice(Math.max(0, need.index - 60), need.index);
      if (NOT_DEFAULT.test([path, ...section, lead, need[0].slice(0, 30)].join(' '))) return undefined;
      return { location: { path, line }, summary: `Guidance says: "${excerpt(need[0])}".` };
    }),
  );
  return stated ?? defaultNetworkFeature(area);
}
