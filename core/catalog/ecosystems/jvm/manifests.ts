import { unique } from '../../../collections.js';
import { ancestry, childPath, directoryOf } from '../../../paths.js';
import { childElements, descendantElements } from '../../../syntax/data/xml.js';
import type { Files } from '../../../syntax/files.js';
import { captures, existingFolders } from '../support.js';
import type { Manifest } from '../types.js';

export const SETTINGS_FILES = ['settings.gradle.kts', 'settings.gradle'];
const COORDINATE = /["']([\w.-]{1,100}:[\w.-]{1,100})[:"']/g;
const ROOT_NAME = /rootProject\.name ?= ?["']([^"'\n]+)/;
const INCLUDE = /^[ \t]{0,16}include\b((?:[\s,(]{1,40}["'][^"'\n]{1,200}["'])+)/gm;
const MOVED_PROJECT = /projectDir ?= ?(?:new File|file)\([^"'\n]{0,40}["'](?:\$\{?\w+\}?\/)?([^"'\n]+)/g;

/** The committed wrapper as it is called from `directory`, else the tool itself. */
function wrapperOr(tool: string, wrapper: string, directory: string, files: Files): string {
  const levels = ancestry(directory).findIndex((folder) => files.isFile(childPath(folder, wrapper)));
  if (levels === -1) return tool;
  return `${'../'.repeat(levels) || './'}${wrapper}`;
}

const settingsOf = (directory: string, files: Files): string =>
  SETTINGS_FILES.map((name) => files.text(childPath(directory, name)) ?? '').join('\n');

export function readMaven(path: string, files: Files): Manifest | undefined {
  const pom = files.xml(path);
  if (pom?.name !== 'project' || pom.children.length === 0) return undefined;
  const tool = wrapperOr('mvn', 'mvnw', directoryOf(path), files);
  const coordinates = descendantElements(pom, 'dependency').map((dependency) =>
    ['groupId', 'artifactId'].map((part) => childElements(dependency, part)[0]?.text ?? '').join(':'),
  );
  return {
    name: childElements(pom, 'artifactId')[0]?.text,
    tool,
    dependencies: unique(coordinates),
    commands: { install: `${tool} dependency:resolve`, build: `${tool} package`, test: `${tool} test` },
  };
}

export function readGradle(path: string, files: Files): Manifest | undefined {
  const text = files.text(path);
  if (text === undefined) return undefined;
  const directory = directoryOf(path);
  const tool = wrapperOr('gradle', 'gradlew', directory, files);
  const catalog = files.text(childPath(directory, 'gradle/libs.versions.toml')) ?? '';
  return {
    name: ROOT_NAME.exec(settingsOf(directory, files))?.[1],
    tool,
    dependencies: captures(`${text}\n${catalog}`, COORDINATE),
    commands: { install: `${tool} dependencies`, build: `${tool} build`, test: `${tool} test` },
  };
}

export function readSbt(path: string, files: Files): Manifest | undefined {
  const text = files.text(path);
  if (text === undefined) return undefined;
  return {
    tool: 'sbt',
    dependencies: captures(text, /" %{1,3} "([A-Za-z][\w.-]*)"/g),
    commands: { install: 'sbt update', build: 'sbt compile', test: 'sbt test' },
  };
}

export function members(directory: string, files: Files): string[] {
  const modules = descendantElements(files.xml(childPath(directory, 'pom.xml')), 'module').map(({ text }) => text);
  const settings = settingsOf(directory, files);
  const included = captures(settings, INCLUDE).flatMap((list) => captures(list, /["']:?([^"']+)["']/g));
  const folders = included.map((name) => name.replaceAll(':', '/'));
  return existingFolders(files, directory, [...modules, ...folders, ...captures(settings, MOVED_PROJECT)]);
}
