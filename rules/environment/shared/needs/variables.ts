import {
  type Area,
  baseName,
  COMPOSE_DEMAND,
  commonReads,
  composeFiles,
  filesNamed,
  isSetByCi,
  lineFinder,
  once,
  PLATFORM_VARIABLE,
  readsMatching,
  SYSTEM_VARIABLE,
  serving,
  type VariableRead,
  withoutComments,
} from '../../../../core/unstable.js';
import { isDevelopmentCompose } from '../development.js';
import { findConnectionSettings, isConnection } from './connection-settings.js';
import type { UndeclaredNeed } from './types.js';

const STARTUP_NAMES = new Set([
  ...['main', '__main__', 'index', 'app', 'application', 'program', 'server', 'bot', 'wsgi', 'asgi', 'boot'],
  ...['settings', 'config', 'env', 'environment', 'development', 'db', 'database'],
]);
/** In a program of so few files, a run loads them all. */
const SMALL_PROGRAM = 12;
/** Below these, an entry file belongs to one of many programs, or to one that only runs when deployed. */
const NOT_THE_RUN =
  /(?:^|\/)(?:lambdas?|functions|actions|deploy\w*|infra\w*|jobs|migrations|plugins|contrib|prod\w*)\//;
const DEEPEST = 3;
const MOST_FILES = 200;
const MOST_IN_FILE = 100;

/** The source files that every run is likely to load. */
export function startupPrograms({ projects, files, ecosystems }: Area): string[] {
  const { sourceFiles } = projects;
  const stemOf = (path: string) => baseName(path).replace(/\.\w+$/, '');
  const isNearTop = (path: string) =>
    path.slice(projects.owning(path)?.directory.length).split('/').filter(Boolean).length <= DEEPEST;
  const isLoaded = (path: string) =>
    sourceFiles.length <= SMALL_PROGRAM ||
    ecosystems.ofFile(path)?.variables?.alwaysLoaded?.test(path) ||
    (STARTUP_NAMES.has(stemOf(path).toLowerCase()) && isNearTop(path));
  return sourceFiles
    .filter((path) => isLoaded(path) && !NOT_THE_RUN.test(path) && files.roleOf(path) === 'project')
    .slice(0, MOST_FILES);
}

/** A file that a run loads, and the way to find the variables that it cannot do without. */
interface Loaded {
  path: string;
  needsIn(text: string): VariableRead[];
}

function loadedPrograms(area: Area, isNamed: (name: string, except: string) => boolean): Loaded[] {
  const isSmall = area.projects.sourceFiles.length <= SMALL_PROGRAM;
  return startupPrograms(area).map((path) => ({
    path,
    needsIn(text) {
      const { demands, reads = commonReads, sets } = area.ecosystems.ofFile(path)?.variables ?? {};
      // What is named elsewhere is no finding, and so not worth a parse.
      const isUnnamed = (name: string) => !isNamed(name, path);
      const bare = reads(text, (name) => isConnection(name) && isUnnamed(name));
      const needs = [...(demands?.(text, path, isUnnamed) ?? []), ...findConnectionSettings(bare, text, isSmall)];
      return needs.slice(0, MOST_IN_FILE).filter(({ name }) => !sets?.(name, text));
    },
  }));
}

function loadedSettings(area: Area): Loaded[] {
  const { files, ecosystems } = area;
  const exists = (name: RegExp) =>
    serving(
      area,
      files.own.filter((path) => name.test(path)),
    ).length > 0;
  const settings = ecosystems.all.flatMap(({ variables }) => variables?.settings ?? []);
  return settings.flatMap(({ files: names, pattern, overriddenBy }) => {
    const paths = filesNamed(area, ...names).filter((path) => files.roleOf(path) === 'project');
    if (paths.length === 0 || (overriddenBy && exists(overriddenBy))) return [];
    return paths.map((path) => ({ path, needsIn: readsMatching(pattern) }));
  });
}

/** The variables that a development run reads with no default. */
export function findRequiredVariables(
  area: Area,
  isNamed: (name: string, except: string) => boolean,
): UndeclaredNeed[] {
  const compose = composeFiles(area)
    .filter((path) => area.files.text(path)?.includes('?') && isDevelopmentCompose(area, path))
    .map((path) => ({ path, needsIn: readsMatching(COMPOSE_DEMAND) }));
  const provided = [
    SYSTEM_VARIABLE,
    PLATFORM_VARIABLE,
    ...area.ecosystems.all.flatMap(({ variables }) => variables?.provided ?? []),
  ];
  return [...loadedPrograms(area, isNamed), ...loadedSettings(area), ...compose].flatMap(({ path, needsIn }) => {
    const text = withoutComments(area.files.peek(path) ?? '', 'whole-line');
    const lineOf = once(() => lineFinder(text));
    return needsIn(text)
      .slice(0, MOST_IN_FILE)
      .filter(
        ({ name }) =>
          !isSetByCi(name, area.facts.knowledge.ciReaders) && !provided.some((pattern) => pattern.test(name)),
      )
      .map(
        ({ name, index }): UndeclaredNeed => ({ kind: 'variable', name, location: { path, line: lineOf()(index) } }),
      );
  });
}
