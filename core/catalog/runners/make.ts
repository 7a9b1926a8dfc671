import { directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { type Makefile, readMakefile, type Target } from '../../syntax/make/makefile.js';
import { spacedRecipeIn } from '../../syntax/make/spaced-recipe.js';
import { expandMake, stemOf } from '../../syntax/make/variables.js';
import { isAssignment, parseArguments, splitAssignment } from '../../syntax/shell/arguments.js';
import { setOptions } from '../../syntax/shell/options.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { wordsOf } from '../../text.js';
import type { Invocation } from '../tools/types.js';
import { cached, callAt, combine, fileIn, folderAfter, nowhere, ownFiles, undefinedTask, unseen } from './support.js';
import type { Expansion, Script, Task, TaskRunner } from './types.js';

const NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
const GENERATORS = wordsOf(`Makefile.am Makefile.in Makefile.PL configure configure.ac configure.py CMakeLists.txt
  premake5.lua extconf.rb config.m4`);
const VALUED = wordsOf('-C --directory -f --file --makefile -I -o -W');
const RECIPE_PREFIX = /^[\s@+-]*/;

interface Loaded extends Makefile {
  directory: string;
  tasks: Map<string, Task>;
}

/** Targets that people ask for by name, as against files and patterns. */
function isCommand({ name }: Target, phony: ReadonlySet<string>): boolean {
  return !/[%$]|^\./.test(name) && (phony.has(name) || !/[./]/.test(name));
}

const load = cached((files, key): Loaded => {
  const [directory = '', ...paths] = key.split('\0');
  const makefile = readMakefile(files, paths, directory);
  const phony = new Set(makefile.targets.get('.PHONY')?.prerequisites);
  const tasks = [...makefile.targets.values()]
    .filter((target) => isCommand(target, phony))
    .map(({ name, location, description }) => {
      const task = { runner: 'make', name, command: quoteWords(['make', name]), directory, location, description };
      return [name, task] as const;
    });
  return { ...makefile, directory, tasks: new Map(tasks) };
});

/** Make uses `%: shared-%` only where another rule makes the prerequisite, and never twice in one chain. */
function leadsSomewhere({ targets }: Makefile, rule: Target, stem: string): boolean {
  if (rule.name !== '%') return true;
  const isMade = (name: string) =>
    targets.has(name) || [...targets.keys()].some((pattern) => pattern !== '%' && stemOf(name, pattern));
  const forwarded = rule.prerequisites.filter((word) => word.includes('%') && !/[./]/.test(word));
  return forwarded.every((word) => isMade(word.replace('%', () => stem)));
}

function findTarget(makefile: Makefile, name: string): { target: Target; stem: string } | undefined {
  const exact = makefile.targets.get(name);
  if (name === '.DEFAULT') return exact && { target: exact, stem: '' };
  if (exact && (exact.recipe.length > 0 || exact.prerequisites.length > 0)) return { target: exact, stem: '' };
  for (const target of makefile.targets.values()) {
    const stem = target.recipe.length > 0 ? stemOf(name, target.name) : undefined;
    if (stem && leadsSomewhere(makefile, target, stem)) return { target, stem };
  }
  return exact && { target: exact, stem: '' };
}

/** One call of Make. */
interface Run {
  makefile: Loaded;
  /** The options and assignments that a prerequisite is made with. */
  carried: string[];
  overrides: Map<string, string>;
  env: Map<string, string>;
  ignoresErrors: boolean;
}

function recipeOf(target: Target, automatic: Map<string, string>, run: Run): Script[] {
  const { makefile, overrides, env } = run;
  const scopes = [automatic, overrides, target.variables, makefile.variables];
  const lookUp = (name: string) =>
    scopes.find((scope) => scope.has(name))?.get(name) ?? env.get(name)?.replaceAll('$', '$$$$');
  const expand = (text: string) => expandMake(text, lookUp);
  const settings = { errexit: makefile.targets.has('.POSIX'), pipefail: false };
  setOptions(wordsOf(expand('$(SHELL) $(.SHELLFLAGS)')), settings);
  const exported = [...makefile.exported].filter((name) => makefile.variables.has(name));
  const shared = {
    ...settings,
    directory: makefile.directory,
    env: Object.fromEntries(exported.map((name) => [name, expand(`$(${name})`)])),
  };
  const lines = target.recipe.flatMap((line) =>
    // A canned recipe holds several lines, each with its own prefix.
    expand(line.text)
      .split(/(?<!\\)\n/)
      .map((text): Script => {
        const prefix = RECIPE_PREFIX.exec(text)?.[0] ?? '';
        const reason = prefix.includes('-') ? 'a leading `-`' : run.ignoresErrors && 'make --ignore-errors';
        const mask = reason ? { reason, location: line.location } : undefined;
        return { ...line, ...shared, text: text.slice(prefix.length), mask };
      }),
  );
  const [first] = lines;
  if (!first || !makefile.targets.has('.ONESHELL')) return lines;
  return [{ ...first, text: lines.map((line) => line.text).join('\n') }];
}

function make(name: string, run: Run, files: Files): Expansion {
  const { makefile } = run;
  const path = joinPath(makefile.directory, name) ?? '';
  const found = findTarget(makefile, name) ?? (files.exists(path) ? undefined : findTarget(makefile, '.DEFAULT'));
  if (!found) {
    if (files.exists(path)) return { steps: [] };
    // Make's built-in rules build a program or an object from a source file of the same name.
    const isImplicit = /[./]/.test(name) || ['.c', '.cc', '.cpp'].some((extension) => files.isFile(path + extension));
    return undefinedTask(name, makefile.complete && !isImplicit);
  }
  const { target, stem } = found;
  const prerequisites = target.prerequisites.map((word) => word.replace('%', () => stem));
  const automatic = { '@': name, '*': stem, '<': prerequisites[0] ?? '', '^': prerequisites.join(' ') };
  const before = prerequisites
    .filter(
      (word) => word !== name && (makefile.targets.has(word) || (!/[./]/.test(word) && findTarget(makefile, word))),
    )
    .map((word) => callAt(target.location, makefile.directory, ['make', ...run.carried, word]));
  const task = makefile.tasks.get(name);
  return {
    steps: [...before, ...recipeOf(target, new Map(Object.entries(automatic)), run)],
    tasks: task ? [task] : [],
  };
}

function defaultGoals({ variables, targets }: Makefile): string[] {
  const named = expandMake(variables.get('.DEFAULT_GOAL') ?? '', (name) => variables.get(name));
  return named ? [named] : [...targets.keys()].filter((name) => !/^\.|%/.test(name)).slice(0, 1);
}

const mayBeGenerated = (files: Files) => files.named(...NAMES, ...GENERATORS).length > 0 || files.submodules.length > 0;

function expand({ argv, env, directory: start }: Invocation, files: Files): Expansion | undefined {
  const parsed = parseArguments(argv.slice(1), VALUED);
  if (parsed.has('--version', '-v', '--help', '-h', '-n', '--dry-run')) return undefined;
  const assignments = parsed.operands.filter(isAssignment);
  // A number is the value of `-j`.
  const goals = parsed.operands.filter((word) => !isAssignment(word) && !/^\d+$/.test(word));
  const directory = folderAfter(files, start, parsed.values('-C', '--directory'));
  if (directory === undefined) return unseen(...goals);
  const named = parsed.values('-f', '--file', '--makefile');
  const paths = named.length === 0 ? [fileIn(files, directory, NAMES)] : named.map((file) => joinPath(directory, file));
  if (!paths.some((path) => path !== undefined && files.isFile(path)))
    return mayBeGenerated(files) ? unseen(...goals) : nowhere(...goals);

  const makefile = load(files, [directory, ...paths].join('\0'));
  const ignoresErrors = parsed.has('-i', '--ignore-errors');
  const run = {
    makefile,
    carried: [...named.flatMap((file) => ['-f', file]), ...(ignoresErrors ? ['-i'] : []), ...assignments],
    overrides: new Map(assignments.map(splitAssignment)),
    env: new Map(Object.entries(env)),
    ignoresErrors,
  };
  return combine((goals.length > 0 ? goals : defaultGoals(makefile)).map((goal) => make(goal, run, files)));
}

export const makeRunner: TaskRunner = {
  id: 'make',
  programs: ['make', 'gmake', 'mingw32-make'],
  takesOnlyVariables: true,
  // Automake, CMake and MakeMaker.
  generated: {
    sources: ['Makefile.am', 'Makefile.in', 'CMakeLists.txt', 'Makefile.PL'],
    testTasks: ['check', 'distcheck', 'test'],
  },
  malformed: (files) =>
    files
      .named('Makefile', 'GNUmakefile')
      .filter(files.isOwn)
      .flatMap((path) => spacedRecipeIn(path, files)),
  tasks: (files) =>
    ownFiles(files, ...NAMES).flatMap((path) => [...load(files, `${directoryOf(path)}\0${path}`).tasks.values()]),
  expand,
};
