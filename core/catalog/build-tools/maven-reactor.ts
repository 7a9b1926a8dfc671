// The POMs of one Maven build, and the plugins that they declare.

import { groupBy, unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { childPath, directoryOf, joinPath } from '../../paths.js';
import type { XmlElement } from '../../syntax/data/xml.js';
import type { Files } from '../../syntax/files.js';
import { keptToFolders } from '../runners/kept-to.js';
import { cached } from '../runners/support.js';

/** A project or one of its active profiles. Both have a build, modules and properties. */
interface Section {
  path: string;
  element: XmlElement;
}

export interface Plugin {
  prefix: string;
  element: XmlElement;
  location: Location;
  /** It stands in `pluginManagement`, and runs only where it is also declared. */
  managed: boolean;
  /** The modules in which it runs. */
  keptTo?: readonly string[];
}

export const below = (element: XmlElement, ...names: string[]): XmlElement[] =>
  names.reduce(
    (level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  );

export const textAt = (element: XmlElement, ...names: string[]): string | undefined =>
  below(element, ...names)[0]?.text;

/** An element's opening tags and text, for finding a setting at any depth. */
export const flatten = ({ name, text, children }: XmlElement): string =>
  `<${name}>${text}${children.map(flatten).join('')}`;

export const prefixOf = (artifact: string): string => artifact.replace(/^maven-|(?:-maven)?-plugin$|-maven$/g, '');

export function pomAt(directory: string, given: string): string {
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

/** Gives the folders of some POMs, and of all that inherit from one of them. */
function createHeirFinder(files: Files, sections: readonly Section[]): (paths: readonly string[]) => string[] {
  const idAt = (path: string, ...names: string[]) => {
    const project = files.xml(path);
    return project && textAt(project, ...names, 'artifactId');
  };
  const children = groupBy(unique(sections.map(({ path }) => path)), (path) => idAt(path, 'parent'));
  return (paths) => {
    const heirs = new Set(paths);
    for (const path of heirs) for (const child of children.get(idAt(path) ?? '') ?? []) heirs.add(child);
    return [...heirs].map(directoryOf);
  };
}

/** The plugins that run in some module. A managed one runs where it is declared, and the compiler needs no declaring. */
function boundAmong(plugins: readonly Plugin[], heirsOf: (paths: readonly string[]) => string[]): Plugin[] {
  const declared = groupBy(
    plugins.filter(({ managed }) => !managed),
    ({ prefix }) => prefix,
  );
  return plugins.flatMap((plugin) => {
    const declaring = plugin.managed && plugin.prefix !== 'compiler' ? declared.get(plugin.prefix) : [plugin];
    if (!declaring) return [];
    return { ...plugin, keptTo: keptToFolders(heirsOf(declaring.map(({ location }) => location.path))) };
  });
}

/** The key is the POM's path and the chosen profiles, one to a line. */
export const readReactor = cached((files, key) => {
  const [pom = '', ...profiles] = key.split('\n');
  const sections = sectionsFrom(files, pom, profiles);
  const plugins = sections.flatMap(pluginsOf);
  const properties = sections
    .filter(({ path }) => path === pom)
    .flatMap(({ element }) => below(element, 'properties').flatMap(({ children }) => children));
  return { plugins, bound: boundAmong(plugins, createHeirFinder(files, sections)), properties };
});
