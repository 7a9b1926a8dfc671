// Reads a Gradle build as a whole: which subproject a task belongs to is not told apart.

import { groupBy } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { ancestry, baseName, childPath, directoryOf } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { enclosed, stringsIn } from '../../syntax/source-text.js';
import { lineFinder } from '../../text.js';
import { keptToFolders, mergedBy } from '../runners/kept-to.js';
import { cached } from '../runners/support.js';
import type { Mask } from '../runners/types.js';
import { GRADLE_PLUGINS, type GradlePlugin } from './gradle-plugins.js';

export interface GradleTask {
  name: string;
  location: Location;
  /** False where a task is only configured. */
  isDefinition: boolean;
  isTest: boolean;
  description?: string;
  dependsOn: string[];
  commandLine: string[];
}

export interface AppliedPlugin {
  plugin: GradlePlugin;
  location: Location;
  mask?: Mask;
  keptTo?: readonly string[];
}

export interface GradleBuild {
  plugins: AppliedPlugin[];
  tasks: Map<string, GradleTask[]>;
  /** Checks that a setting turns on, such as warnings as errors. */
  settings: { during: string; command: string; location: Location; keptTo?: readonly string[] }[];
}

interface BuildScript {
  code: string;
  at(offset: number): Location;
  /** A project's own build file bears on that project and those below it. Any other script may bear on all. */
  keptTo?: readonly string[];
}

const SETTINGS_FILES = ['settings.gradle', 'settings.gradle.kts'];
const BUILD_FILES = ['build.gradle', 'build.gradle.kts'];
export const GRADLE_FILES = [...SETTINGS_FILES, ...BUILD_FILES];
const CONVENTION_FOLDER = /(?:^|\/)(?:buildSrc|build-logic|build-plugins?|build-conventions)\//;
const CONVENTION_SOURCE = new RegExp(String.raw`${CONVENTION_FOLDER.source}.*\.(?:kt|groovy|java)$`);

const PLUGIN_USES = [
  /\b(?:id|apply|findPlugin)[ (]{1,2}(?:plugin ?[:=] ?)?["']([\w.-]{1,100})["'].*/g,
  /\b(?:alias|apply|id)\(libs\.plugins\.([\w.]{1,100}).*/g,
  /\bapply(?:<|\()(\w{1,60}Plugin)\b.*/g,
  /^[ \t]{0,16}(checkstyle|pmd|codenarc)[ \t]{0,16}$/gm,
  /\bplugins ?\{[^{}\n]{0,200}\b(checkstyle|pmd|codenarc)\b/g,
];
const DEFINITIONS = [
  /^[ \t]{0,16}task[ (]["']?(\w{1,80})/gm,
  /\b(?:tasks\.(?:register|create)(?:<\w{1,60}>)?|register<JvmTestSuite>)\(["']([\w-]{1,80})["'](?! ?\+)/g,
  /\bval (\w{1,80}) by (?:tasks\.(?:registering|creating)|registering\(JvmTestSuite)/g,
  /\b(\w{1,80})\(JvmTestSuite\)/g,
];
const CONFIGURATIONS = [
  /\btasks\.(?:named|getByName)(?:<\w{1,60}>)?\(["'](\w{1,80})/g,
  /^[ \t]{0,16}(?:tasks\.)?(check|build|test|classes|compileJava) ?\{/gm,
  /\b(\w{1,80})\.dependsOn\b/g,
];
const SETTINGS: readonly (readonly [RegExp, during: string, command: string])[] = [
  [/["']-Werror["']/, 'compileJava', 'javac -Werror'],
  [/\ballWarningsAsErrors(?: ?= ?|\.set\()(?!false| )/, 'compileKotlin', 'kotlinc -Werror'],
  [/\bfindsecbugs\b/, 'check', 'findsecbugs'],
];
/** Statements of one kind in a script, and calls of one method in a task. Both are far above real use. */
const MOST_STATEMENTS = 500;
const MOST_CALLS = 50;
const NOT_TASK_NAMES = ['tasks', 'named', 'project', 'testing', 'suites', 'get', 'it'];
const IGNORES_FAILURES = /\b(?:is)?[iI]gnoreFailures(?: ?= ?|\.set\(| )true/;

/** The folder of the build that a command in `directory` starts. */
export function gradleRoot(files: Files, directory: string): string | undefined {
  const holding = (names: string[]) =>
    ancestry(directory).find((folder) => names.some((name) => files.isFile(childPath(folder, name))));
  return holding(SETTINGS_FILES) ?? holding(BUILD_FILES);
}

function matchesIn(code: string, patterns: readonly RegExp[]): RegExpExecArray[] {
  return patterns
    .flatMap((pattern) => [...code.matchAll(pattern)].slice(0, MOST_STATEMENTS))
    .sort((a, b) => a.index - b.index);
}

/** The rest of the statement at `offset`: its line, and the block or list that opens on it. */
function statementAt(code: string, offset: number, opener: string): string {
  const [line = ''] = code.slice(offset, offset + 400).split('\n');
  const start = line.indexOf(opener);
  return start === -1 ? line : line.slice(0, start + 1) + enclosed(code, offset + start);
}

function argumentsOf(body: string, method: RegExp): string[] {
  return [...body.matchAll(method)].slice(0, MOST_CALLS).map(({ 0: name, index }) => {
    const start = index + name.length;
    return body[start] === '(' ? enclosed(body, start) : statementAt(body, start, '[');
  });
}

function taskAt(script: BuildScript, match: RegExpExecArray, isDefinition: boolean): GradleTask {
  const body = statementAt(script.code, match.index, match[0].endsWith('dependsOn') ? '(' : '{');
  const [head = ''] = body.split('{');
  const literalsOf = (method: RegExp) =>
    argumentsOf(body, method).flatMap((text) => stringsIn(text).map(({ value }) => value));
  const named = argumentsOf(body, /\bdependsOn\b/g).flatMap((text) => text.match(/\b\w+\b(?!:)/g) ?? []);
  return {
    name: match[1] ?? '',
    location: script.at(match.index),
    isDefinition,
    isTest: isDefinition && /[<(, :](?:Test|JvmTestSuite)\b/.test(head),
    description: literalsOf(/\bdescription\b/g)[0],
    dependsOn: named.filter((name) => !NOT_TASK_NAMES.includes(name)),
    commandLine: literalsOf(/\bcommandLine\b/g),
  };
}

function maskOf(scripts: readonly BuildScript[], block: string | undefined): Mask | undefined {
  if (!block) return undefined;
  for (const { code, at } of scripts) {
    const start = code.indexOf(`${block} {`);
    if (start !== -1 && IGNORES_FAILURES.test(statementAt(code, start, '{'))) {
      return { reason: 'ignoreFailures', location: at(start) };
    }
  }
  return undefined;
}

function pluginsIn({ code, at, keptTo }: BuildScript): AppliedPlugin[] {
  return matchesIn(code, PLUGIN_USES).flatMap(({ 0: statement, 1: id = '', index }) => {
    if (/\bapply[ (]false/.test(statement)) return [];
    const plain = id.toLowerCase().replace(/[._-]/g, '');
    const plugin = GRADLE_PLUGINS.find(({ names }) => names.some((name) => plain.includes(name)));
    return plugin ? { plugin, location: at(index), keptTo } : [];
  });
}

function settingsIn({ code, at, keptTo }: BuildScript): GradleBuild['settings'] {
  return SETTINGS.flatMap(([pattern, during, command]) => {
    const offset = code.search(pattern);
    return offset === -1 ? [] : { during, command, location: at(offset), keptTo };
  });
}

export const readGradleBuild = cached((files, root): GradleBuild => {
  const isScript = (path: string) => /\.gradle(?:\.kts)?$/.test(path) || CONVENTION_SOURCE.test(path);
  const scripts = files
    .under(root)
    .filter((path) => isScript(path) && files.isOwn(path))
    .map((path): BuildScript => {
      const code = withoutComments(files.text(path) ?? '', 'slash');
      const lineAt = lineFinder(code);
      const isOfProject = BUILD_FILES.includes(baseName(path)) && !CONVENTION_FOLDER.test(path);
      const keptTo = isOfProject ? keptToFolders([directoryOf(path)]) : undefined;
      return { code, keptTo, at: (offset) => ({ path, line: lineAt(offset) }) };
    });
  const tasks = scripts.flatMap((script) => [
    ...matchesIn(script.code, DEFINITIONS).map((match) => taskAt(script, match, true)),
    ...matchesIn(script.code, CONFIGURATIONS).map((match) => taskAt(script, match, false)),
  ]);
  const plugins = mergedBy(scripts.flatMap(pluginsIn), ({ plugin }) => plugin);
  const isOptional = scripts.some(({ code }) => /\b(?:isE|e)nforceCheck(?: ?= ?| )false/.test(code));
  return {
    plugins: plugins.map(({ plugin, location, keptTo }) => ({
      plugin: isOptional && plugin.block === 'spotless' ? { ...plugin, during: undefined } : plugin,
      location,
      keptTo,
      mask: maskOf(scripts, plugin.block),
    })),
    tasks: groupBy(tasks, ({ name }) => name),
    settings: mergedBy(scripts.flatMap(settingsIn), ({ command }) => command),
  };
});
