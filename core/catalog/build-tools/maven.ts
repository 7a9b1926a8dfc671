import { uniqueBy } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { childPath, directoryOf, joinPath } from '../../paths.js';
import type { XmlElement } from '../../syntax/data/xml.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import { cached } from '../runners/support.js';
import type { Call, TaskRunner } from '../runners/types.js';
import { MAVEN_GOALS, MAVEN_PHASES, MAVEN_SETTINGS } from './maven-plugins.js';
import { pluginCall } from './plugin-call.js';

const VALUED = [
  '-f',
  '--file',
  '-P',
  '--activate-profiles',
  '-pl',
  '--projects',
  '-s',
  '--settings',
  '-T',
  '-D',
  '-rf',
];
/** These only look like `-f` with a value. */
const FAILURE_MODES = ['-fae', '-ff', '-fn'];
const TOLERANT = /<(failOnViolation|failOnError|failBuild)>false/;

/** A project or one of its active profiles. Both have a build, modules and properties. */
interface Section {
  path: string;
  element: XmlElement;
}

interface Plugin {
  prefix: string;
  element: XmlElement;
  location: Location;
  /** It stands in `pluginManagement`, and runs only where it is also declared. */
  managed: boolean;
}

const below = (element: XmlElement, ...names: string[]): XmlElement[] =>
  names.reduce(
    (level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  );

const textAt = (element: XmlElement, ...names: string[]): string | undefined => below(element, ...names)[0]?.text;

/** An element's opening tags and text, for finding a setting at any depth. */
const flatten = ({ name, text, children }: XmlElement): string => `<${name}>${text}${children.map(flatten).join('')}`;

const prefixOf = (artifact: string): string => artifact.replace(/^maven-|(?:-maven)?-plugin$|-maven$/g, '');

function pomAt(directory: string, given: string): string {
  const path = joinPath(directory, given) ?? '';
  return path.endsWith('.xml') ? path : childPath(path, 'pom.xml');
}

function isActive(profile: XmlElement, chosen: readonly string[]): boolean {
  const id = textAt(profile, 'id') ?? '';
  if (chosen.includes(`!${id}`)) return false;
  const [activation] = below(profile, 'activation');
  if (chosen.includes(id) || !activation) return chosen.includes(id);
  const property = textAt(activation, 'property', 'name');
  if (property) return property.startsWith('!') || property === 'env.CI';
  return (
    textAt(activation, 'activeByDefault') === 'true' ||
    activation.children.some(({ name }) => name === 'jdk' || name === 'file')
  );
}

/** The POM, its parents in this repository and its modules, with their active profiles. */
function sectionsFrom(files: Files, start: string, profiles: readonly string[]): Section[] {
  const paths = new Set([start]);
  const sections: Section[] = [];
  for (const path of paths) {
    const project = files.isFile(path) ? files.xml(path) : undefined;
    if (!project) continue;
    const elements = [project, ...below(project, 'profiles', 'profile').filter((each) => isActive(each, profiles))];
    sections.push(...elements.map((element) => ({ path, element })));
    const parents = below(project, 'parent').map((parent) => textAt(parent, 'relativePath') ?? '..');
    const modules = elements.flatMap((element) => below(element, 'modules', 'module').map(({ text }) => text));
    for (const other of [...parents, ...modules].filter(Boolean)) paths.add(pomAt(directoryOf(path), other));
  }
  return sections;
}

function pluginsOf({ path, element: section }: Section): Plugin[] {
  const read = (managed: boolean, ...names: string[]) =>
    below(section, ...names, 'plugins', 'plugin').map((element) => ({
      prefix: prefixOf(textAt(element, 'artifactId') ?? ''),
      element,
      location: { path, line: element.line },
      managed,
    }));
  return [...read(false, 'build'), ...read(true, 'build', 'pluginManagement')];
}

/** The key is the POM's path and the chosen profiles, one to a line. */
const readReactor = cached((files, key) => {
  const [pom = '', ...profiles] = key.split('\n');
  const sections = sectionsFrom(files, pom, profiles);
  const plugins = sections.flatMap(pluginsOf);
  const declared = new Set(['compiler', ...plugins.filter(({ managed }) => !managed).map(({ prefix }) => prefix)]);
  const properties = sections
    .filter(({ path }) => path === pom)
    .flatMap(({ element }) => below(element, 'properties').flatMap(({ children }) => children));
  return { plugins, bound: plugins.filter(({ prefix }) => declared.has(prefix)), properties };
});

function definedProperties(definitions: readonly string[]): [string, string][] {
  return definitions.map((each) => each.split('=')).map(([name = '', value = 'true']) => [name, value]);
}

interface Build {
  directory: string;
  reaches(phase: string | undefined): boolean;
  isSet(property: string): boolean;
}

function goalCall(plugin: Plugin, goal: string, build: Build, phase?: string): Call[] {
  const known = MAVEN_GOALS.find((each) => each.plugin === plugin.prefix && each.goals.includes(goal));
  if (!known || (phase !== 'direct' && !build.reaches(phase ?? known.phase))) return [];
  if ([`${plugin.prefix}.skip`, ...(known.skippedBy ?? [])].some(build.isSet)) return [];
  if (textAt(plugin.element, 'configuration', 'skip') === 'true') return [];
  const tolerance = TOLERANT.exec(flatten(plugin.element))?.[1];
  const mask = tolerance ? { reason: `${tolerance} false`, location: plugin.location } : undefined;
  return [{ ...pluginCall(known.command, plugin.location, build.directory), mask }];
}

function boundCalls(plugin: Plugin, build: Build): Call[] {
  const executions = below(plugin.element, 'executions', 'execution').flatMap((execution) =>
    below(execution, 'goals', 'goal').flatMap(({ text }) => goalCall(plugin, text, build, textAt(execution, 'phase'))),
  );
  const settings = MAVEN_SETTINGS.filter((each) => each.plugin === plugin.prefix && build.reaches(each.phase))
    .filter(({ marker }) => marker.test(flatten(plugin.element)) && !build.isSet(`${plugin.prefix}.skip`))
    .map(({ command }) => pluginCall(command, plugin.location, build.directory));
  return [...executions, ...settings];
}

/** A goal such as `spotless:check` or `group:artifact:version:goal`. Its plugin need not be in the POM. */
function directCalls(goal: string, plugins: readonly Plugin[], pom: string, build: Build): Call[] {
  const parts = goal.split(':');
  if (parts.length < 2) return [];
  const prefix = prefixOf((parts.length > 2 ? parts[1] : parts[0]) ?? '');
  const element = { name: 'plugin', line: 1, attributes: {}, text: '', children: [] };
  const plugin = plugins.find((each) => each.prefix === prefix) ?? {
    prefix,
    element,
    location: { path: pom, line: 1 },
    managed: false,
  };
  return goalCall(plugin, parts.at(-1)?.split('@')[0] ?? '', build, 'direct');
}

export const maven: TaskRunner = {
  id: 'maven',
  programs: ['mvn', 'mvnw', 'mvnw.cmd', 'mvnd'],
  launchers: ['mvnw'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const words = [...wordsOf(files.text(childPath(directory, '.mvn/maven.config')) ?? ''), ...argv.slice(1)];
    const { operands, values } = parseArguments(
      words.filter((word) => !FAILURE_MODES.includes(word)),
      VALUED,
    );
    const pom = pomAt(directory, values('-f', '--file')[0] ?? '.');
    const project = files.isFile(pom) ? files.xml(pom) : undefined;
    if (!project) return undefined;

    const profiles = values('-P', '--activate-profiles')
      .flatMap((list) => list.split(','))
      .filter(Boolean);
    const reactor = readReactor(files, [pom, ...profiles].join('\n'));
    const properties = new Map([
      ...reactor.properties.map(({ name, text }): [string, string] => [name, text]),
      ...definedProperties(values('-D')),
    ]);
    const goals = operands.length > 0 ? operands : wordsOf(textAt(project, 'build', 'defaultGoal') ?? '');
    const last = Math.max(-1, ...goals.map((goal) => MAVEN_PHASES.indexOf(goal)));
    const build: Build = {
      directory: directoryOf(pom),
      reaches: (phase = '') => MAVEN_PHASES.slice(0, last + 1).includes(phase),
      isSet: (property) => properties.get(property) === 'true',
    };

    const calls = [
      ...reactor.bound.flatMap((plugin) => boundCalls(plugin, build)),
      ...goals.flatMap((goal) => directCalls(goal, reactor.plugins, pom, build)),
    ];
    const strict = reactor.properties.find(({ name }) => name === 'maven.compiler.failOnWarning');
    if (strict && build.isSet(strict.name) && build.reaches('compile')) {
      calls.push(pluginCall('javac -Werror', { path: pom, line: strict.line }, build.directory));
    }
    // The tool table cannot see a default goal.
    if (operands.length === 0 && build.reaches('test') && !build.isSet('skipTests')) {
      calls.push(pluginCall('junit test', { path: pom, line: project.line }, build.directory));
    }
    return { steps: uniqueBy(calls, (call) => call.argv.join(' ')), alsoTool: true };
  },
};
