// Database migrations, and the checks and tests that apply them.

import type { CheckItem } from '../../../core/unstable.js';
import {
  APPLIED_AT_START,
  APPLIED_BY_TESTS,
  APPLIES_MIGRATIONS,
  baseName,
  CHANGES_SCHEMA,
  childPath,
  defineAnalysis,
  directoryOf,
  type Facts,
  groupBy,
  isAside,
  isWithin,
  MIGRATES_IN_CODE,
  MIGRATION_FILE,
  MIGRATION_FOLDER,
  RESETS_MACHINE,
  STARTS_APPLICATION,
  STARTS_DATABASES,
  TEST_DATABASE,
  toolboxOf,
} from '../../../core/unstable.js';

/** One folder of migrations. */
interface Migrations extends CheckItem {
  paths: readonly string[];
  /** The checks and tests that apply, lint or compare them. */
  gates: readonly CheckItem[];
  /** A test that was not opened may well apply them. */
  mayBeTested?: boolean;
}

const MOST_OPENED = 40;
const CODE = /\.(?:go|rs|py|[cm]?[jt]s|java|kt|cs|rb|php|ex|swift|dart)$/;

const SETS_UP_TESTS = /migrat|conftest|setup|main_test|helper|fixture|factory/i;
const OPENS_DATABASE = /migrat|database|db\b|^db|store|connect|^(?:main|lib|app|program|startup|server)\./i;
/** A module that implements migrations has no number in its name. */
const isVersionedMigration = (path: string): boolean =>
  MIGRATION_FOLDER.test(path) &&
  MIGRATION_FILE.test(path) &&
  /\d|versions\/|changelog/.test(path.slice(path.search(MIGRATION_FOLDER)));

function folderOf(path: string): string {
  const match = MIGRATION_FOLDER.exec(path);
  return match ? path.slice(0, match.index + match[0].length - 1) : directoryOf(path);
}

/** A module beside the migrations that applies them, and has tests beside it or opens the kind of database they use. */
function testedMigratorBeside(folder: string, { files }: Facts): string | undefined {
  const parent = directoryOf(folder);
  const modules = [folder, parent, childPath(parent, 'src')]
    .flatMap((directory) => files.children(directory).map((name) => childPath(directory, name)))
    .filter((path) => CODE.test(path) && !/\d{3}/.test(baseName(path)));
  const hasTests = modules.some((path) => files.roleOf(path) === 'tests');
  return modules.slice(0, MOST_OPENED).find((path) => {
    const text = files.peek(path) ?? '';
    return APPLIES_MIGRATIONS.test(text) && (hasTests || TEST_DATABASE.test(text));
  });
}

function migrationGates(facts: Facts, sample: string): CheckItem[] {
  const { checks, commands, files } = facts;
  const linting = checks.all.filter(({ effects }) => effects.includes('migration-check'));
  const applying = commands
    .runs('migrate', 'reset')
    .filter(({ tool, command }) => !RESETS_MACHINE.test(tool) && (command.job?.preMerge || command.runs.some(isTest)));
  const [tests] = commands.runs('test');
  const gates = [...linting, ...applying.map(({ tool, location, chain }) => ({ title: tool, location, chain }))];
  if (gates.length > 0 || !tests) return gates;

  if (APPLIED_BY_TESTS.test(files.peek(sample) ?? '') || sample.includes(APPLIED_AT_START)) {
    return [{ title: tests.tool, location: tests.location, chain: tests.chain }];
  }
  const test = () =>
    facts.tests.candidates
      .filter((candidate) => SETS_UP_TESTS.test(baseName(candidate)))
      .slice(0, MOST_OPENED)
      .find((candidate) =>
        [APPLIES_MIGRATIONS, STARTS_APPLICATION].some((sign) => sign.test(files.peek(candidate) ?? '')),
      );
  const path = testedMigratorBeside(folderOf(sample), facts) ?? test();
  return path === undefined ? [] : [{ title: path, location: { path, line: 1 } }];
}

const isTest = ({ effects }: { effects: readonly string[] }): boolean => effects.includes('test');

/** Tests that were not opened may start a database, or an application that migrates its own. */
function mayBeTested(folder: string, paths: readonly string[], facts: Facts): boolean {
  const { files, projects, tests } = facts;
  const plugins = toolboxOf(facts.knowledge.tools).tools.flatMap((tool) => tool.tests?.databasePlugins ?? []);
  const startsDatabase = (name: string) => STARTS_DATABASES.test(name) || plugins.includes(name.toLowerCase());
  if (projects.all.some(({ dependencies }) => dependencies.some(startsDatabase))) return true;
  if (tests.candidates.length === 0) return false;
  const directory = projects.owning(childPath(folder, '-'))?.directory ?? '';
  return paths
    .filter((path) => isWithin(path, directory) && CODE.test(path) && !isVersionedMigration(path))
    .filter((path) => OPENS_DATABASE.test(baseName(path)))
    .slice(0, MOST_OPENED)
    .some((path) => MIGRATES_IN_CODE.test(files.peek(path) ?? ''));
}

function findMigrations(facts: Facts): Migrations[] {
  const { files, lens } = facts;
  const paths = files.inRole('project').filter((path) => isWithin(path, lens.scope));
  const candidates = paths.filter(isVersionedMigration);
  const changesSchema = (path: string) => CHANGES_SCHEMA.some((pattern) => pattern.test(files.peek(path) ?? ''));
  return [...groupBy(candidates, folderOf)].slice(0, MOST_OPENED).flatMap(([folder, members]) => {
    const path = isAside(facts, members[0]) ? undefined : members.slice(0, 8).find(changesSchema);
    if (path === undefined) return [];
    const gates = migrationGates(facts, path);
    const found: Migrations = { title: folder, location: { path, line: 1 }, paths: members, gates };
    return gates.length > 0 ? found : { ...found, mayBeTested: mayBeTested(folder, paths, facts) };
  });
}

export const migrationsOf = defineAnalysis('migrations', findMigrations);
