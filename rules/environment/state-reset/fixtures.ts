import {
  type Area,
  baseName,
  directoryOf,
  FOLDERS_ARE_NAMESPACES,
  HOLDS_NO_DATA,
  INLINE_SNAPSHOT,
  INLINE_SNAPSHOT_LIBRARIES,
  isTestFolder,
  isWithin,
  LOGGER_SETTINGS,
  lineMatching,
  NO_DATA_FOLDER,
  SEED_CLASS,
  SETTINGS_AMONG_DATA,
  SNAPSHOT_FILE,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf, type Sighting } from '../shared/area.js';

const DATA_FILE =
  /\.(?:json|jsonl|ya?ml|csv|tsv|txt|xml|sql|html|toml|gz|zip|png|pdf|bin|dat|out|test|expected|result)$/;
const CERTIFICATE = /\.(?:pem|crt|der|p12)$/;
const REGRESSION_FOLDER = /(?:^|\/)regress\//;
const SAMPLES_OF_TESTS = /(?:^|\/)(?:tests?|spec)\/(?:samples|examples)\//;
const SEED_FILE = /(?:^|\/)(?:seeds?|seeders|sample[_-]data)(?:\.\w+$|\/)/i;
const MIGRATION = /migrat|schema|quer(?:y|ies)/i;
const MOST_OPENED = 20;
const MOST_TESTS = 100;

/** In a compiled product, a folder such as `TestData` is a namespace. */
const isProductCode = (path: string): boolean =>
  path.startsWith('src/') && FOLDERS_ARE_NAMESPACES.test(path) && !isTestFolder(directoryOf(path));

function kindOf({ files }: Area, path: string): string | undefined {
  const role = SAMPLES_OF_TESTS.test(path) && files.roleOf(path) === 'example' ? 'tests' : files.roleOf(path);
  if (role === 'vendored' || role === 'example' || role === 'template' || role === 'docs') return undefined;
  if (NO_DATA_FOLDER.test(path) || LOGGER_SETTINGS.test(baseName(path))) return undefined;
  if (SNAPSHOT_FILE.test(path)) return 'A snapshot';
  if (SETTINGS_AMONG_DATA.test(baseName(path)) && role !== 'fixture') return undefined;
  if (role === 'fixture') return isProductCode(path) ? undefined : 'A fixture';
  if (SEED_FILE.test(path) || SEED_CLASS.test(path)) return 'Seed data';
  const isData = DATA_FILE.test(path) || CERTIFICATE.test(path);
  return isData && (role === 'tests' || REGRESSION_FOLDER.test(path)) ? 'Test data' : undefined;
}

/** Committed fixtures, snapshots or seeds. */
export const fixturesOf = defineAreaAnalysis('fixtures', (area): Sighting | undefined => {
  const { files, scope } = area;
  for (const path of files.under(scope)) {
    const kind = HOLDS_NO_DATA.test(baseName(path)) ? undefined : kindOf(area, path);
    if (kind === undefined || files.peek(path)?.trim() === '') continue;
    return { location: { path, line: 1 }, summary: `${kind} is committed: ${path}.` };
  }
  const dumps = files.own.filter((path) => path.endsWith('.sql') && !MIGRATION.test(path) && isWithin(path, scope));
  const dump = dumps.slice(0, MOST_OPENED).find((path) => /^INSERT INTO /im.test(files.peek(path) ?? ''));
  return dump ? { location: { path: dump, line: 1 }, summary: `${dump} holds sample data.` } : findInlineSnapshot(area);
});

function findInlineSnapshot({ files, whole, projects, scope }: Area): Sighting | undefined {
  if (!projects.main.some(({ dependencies }) => dependencies.some((name) => INLINE_SNAPSHOT_LIBRARIES.has(name))))
    return undefined;
  const tests = whole.tests.candidates.filter((path) => isWithin(path, scope)).slice(0, MOST_TESTS);
  return firstOf(tests, (path) => {
    const line = lineMatching(files.peek(path) ?? '', INLINE_SNAPSHOT);
    return line === undefined ? undefined : { location: { path, line }, summary: `${path} holds inline snapshots.` };
  });
}
