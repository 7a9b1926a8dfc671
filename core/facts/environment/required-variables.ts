import { once } from '../../collections.js';
import { baseName } from '../../paths.js';
import { lineFinder } from '../../text.js';
import { type Area, filesNamed, serving, withoutComments } from './area.js';
import { findConnectionSettings } from './connection-settings.js';
import { composeFiles, isDevelopmentCompose } from './containers.js';
import type { UndeclaredNeed } from './types.js';

const NAME = '([A-Z][A-Z0-9_]{2,80})';
const pattern = (source: string) => new RegExp(source.replace('NAME', NAME), 'gm');

/** A statement at the left margin runs whenever its file is loaded. */
const PYTHON = [
  pattern(String.raw`^(?![^\n]{0,200}\b(?:if|lambda)\b)\w[^\n]{0,120}?\benviron\[["']NAME["']\](?! ?=[^=])`),
];
const JAVASCRIPT = [
  pattern(String.raw`^if \(!process\.env\.NAME\)[\s{]{1,20}(?:throw |console\.error.{0,200}\s{1,20}process\.exit\(1)`),
  pattern(String.raw`^(?:export )?const (?<held>\w+) = process\.env\.NAME;?\s{1,4}if \(!\k<held>\)[\s{]{1,20}throw `),
];
const RUBY = [pattern(String.raw`^[\w.:]+ = ENV\.fetch\(["']NAME["']\)$`)];
const ELIXIR = [pattern(String.raw`\bSystem\.fetch_env!\("NAME"\)`)];
/** One level of indentation in the entry file is the body of a function such as `main`. */
const RUST = [pattern(String.raw`^ {4}let \w+ =\s{1,12}(?:std::)?env::var\("NAME"\)\s{0,12}\.(?:expect|unwrap)\(`)];
const GO = [
  pattern(String.raw`^\t(?<held>\w+) := os\.Getenv\("NAME"\)\n\tif \k<held> == "" \{\n\t\t(?:log\.Fatal|panic)`),
];
const SPRING = [pattern(String.raw`\$\{NAME\}`)];
const PRISMA = [pattern(String.raw`^ {1,8}url {1,20}= env\("NAME"\)`)];
const COMPOSE = [pattern(String.raw`\$\{NAME:?\?`)];

/** How a program demands a variable, by the ending of its file. */
const DEMANDS: readonly (readonly [RegExp, readonly RegExp[]])[] = [
  [/\.py$/, PYTHON],
  [/\.[cm]?[jt]s$/, JAVASCRIPT],
  [/\.rb$/, RUBY],
  [/^main\.rs$/, RUST],
  [/^main\.go$/, GO],
];
const STARTUP_NAMES = new Set([
  ...['main', '__main__', 'index', 'app', 'application', 'program', 'server', 'bot', 'wsgi', 'asgi', 'boot'],
  ...['settings', 'config', 'env', 'environment', 'development', 'db', 'database'],
]);
/** In a program of so few files, a run loads them all. */
const SMALL_PROGRAM = 12;
const PROVIDED = /^(?:CI|HOME|PATH|USER|PWD|SHELL|TMPDIR|HOSTNAME|LANG|NODE_ENV|APPDATA|OUT_DIR|TARGET)$/;
const PLATFORM = /^(?:GITHUB|RUNNER|INPUT|CI|CARGO|BUILDKITE|CIRCLE|VERCEL|KUBERNETES|LAMBDA|AWS_LAMBDA|XDG)_/;
/** Below these, an entry file belongs to one of many programs, or to one that only runs when deployed. */
const NOT_THE_RUN =
  /(?:^|\/)(?:lambdas?|functions|actions|deploy\w*|infra\w*|jobs|migrations|plugins|contrib|prod\w*)\//;
const DEEPEST = 3;
const MOST_FILES = 200;
const MOST_IN_FILE = 100;

/** The source files that every run is likely to load. */
export function startupPrograms({ projects, files }: Area): string[] {
  const { sourceFiles } = projects;
  const isNearTop = (path: string) =>
    path.slice(projects.owning(path)?.directory.length).split('/').filter(Boolean).length <= DEEPEST;
  const isLoaded = (path: string) =>
    sourceFiles.length <= SMALL_PROGRAM ||
    path.startsWith('config/initializers/') ||
    (STARTUP_NAMES.has(
      baseName(path)
        .replace(/\.\w+$/, '')
        .toLowerCase(),
    ) &&
      isNearTop(path));
  return sourceFiles
    .filter((path) => isLoaded(path) && !NOT_THE_RUN.test(path) && files.roleOf(path) === 'project')
    .slice(0, MOST_FILES);
}

function startupFiles(area: Area): (readonly [string, readonly RegExp[]])[] {
  const programs = startupPrograms(area).map(
    (path) => [path, DEMANDS.find(([ending]) => ending.test(baseName(path)))?.[1] ?? []] as const,
  );
  const named = (demands: readonly RegExp[], ...names: string[]) =>
    filesNamed(area, ...names).map((path) => [path, demands] as const);
  // With a profile of its own, development may override every placeholder.
  const hasProfiles =
    serving(
      area,
      area.files.own.filter((path) => /\/application-\w+\.\w+$/.test(path)),
    ).length > 0;
  return [
    ...programs,
    ...named(PRISMA, 'schema.prisma'),
    ...named(ELIXIR, 'dev.exs'),
    ...(hasProfiles ? [] : named(SPRING, 'application.properties', 'application.yml', 'application.yaml')),
  ].filter(([path]) => area.files.roleOf(path) === 'project');
}

/** The variables that a development run reads with no default. */
export function findRequiredVariables(area: Area): UndeclaredNeed[] {
  const compose = composeFiles(area)
    .filter((path) => area.files.text(path)?.includes('?') && isDevelopmentCompose(area, path))
    .map((path) => [path, COMPOSE] as const);
  return [...startupFiles(area), ...compose].flatMap(([path, demands]) => {
    const text = withoutComments(area.files.peek(path) ?? '');
    const demanded = demands.flatMap((demand) => [...text.matchAll(demand)]);
    const matches = [
      ...demanded.map((match) => ({ name: match.at(-1) ?? '', index: match.index })),
      ...findConnectionSettings(text, area.projects.sourceFiles.length <= SMALL_PROGRAM),
    ].slice(0, MOST_IN_FILE);
    const lineOf = once(() => lineFinder(text));
    return matches.flatMap(({ name, index }): UndeclaredNeed[] => {
      if (PROVIDED.test(name) || PLATFORM.test(name) || isGivenDefault(name, text)) return [];
      return [{ kind: 'variable', name, location: { path, line: lineOf()(index) } }];
    });
  });
}

const isGivenDefault = (name: string, text: string): boolean =>
  new RegExp(
    `(?:setdefault|Setenv|set_var)\\(["']${name}\\b|(?:env\\.${name}|${name}["']\\]) (?:\\?\\?|\\|\\|)?= `,
  ).test(text);
