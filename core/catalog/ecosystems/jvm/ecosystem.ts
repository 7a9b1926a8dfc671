import { baseName, childPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { exactUnlessFloating, hostAfter, manifestsNamed, variablePattern } from '../support.js';
import type { Ecosystem, Project } from '../types.js';
import { imports } from './imports.js';
import { members, readGradle, readMaven, readSbt, SETTINGS_FILES } from './manifests.js';

const MAVEN_JAVA = /<(?:[\w.]{0,30}(?:compiler\.\w+|(?:java|jdk)\.?[vV]ersion)|release|source|jvmTarget)>(\d[\d.]*)</;
const GRADLE_JAVA =
  /(?:LanguageVersion\.of|jvmT(?:oolchain|arget)|Compatibility|options\.release)[^\d\n]{1,40}(\d[\d._]*)/;
const SPRING_SETTINGS = ['application.properties', 'application.yml', 'application.yaml'];

const exactMaven = exactUnlessFloating(/<(?:[\w.-]{1,60}\.)?version>([^<]+)</g);
const exactGradle = exactUnlessFloating(/["'][\w.-]{1,100}:[\w.-]{1,100}:([^"'\n]+)/g, 'gradle/libs.versions.toml');

/** Gradle builds keep shared settings in scripts of their own. */
function sharedGradleScripts({ directory, location }: Project, files: Files): string[] {
  if (!location.path.includes('.gradle')) return [];
  return ['gradle', 'buildSrc', 'build-logic']
    .flatMap((name) => files.under(childPath(directory, name)))
    .filter((path) => !baseName(path).startsWith('build.gradle'));
}

export const jvm: Ecosystem = {
  id: 'jvm',
  extensions: ['.java', '.kt', '.scala', '.groovy'],
  testInputs: { folders: /(?:^|\/)src\/(?:it|test\/resources)$/, code: 'java' },
  manifests: manifestsNamed('pom.xml', 'build.gradle.kts', 'build.gradle', ...SETTINGS_FILES, 'build.sbt'),
  read(path, files) {
    if (path.endsWith('.xml')) return readMaven(path, files);
    return path.endsWith('.sbt') ? readSbt(path, files) : readGradle(path, files);
  },
  members,
  projectMarkers: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
  packageRoots: /(?:^|\/)src\/[^/]+\/(?:java|kotlin|scala|groovy)\//,
  runtimes: {
    known: [{ name: 'Java', tools: ['java'], files: ['.java-version'] }],
    fields: [
      ['pom.xml', 'Java', 'minimum', MAVEN_JAVA],
      ['build.gradle', 'Java', 'minimum', GRADLE_JAVA],
      ['build.gradle.kts', 'Java', 'minimum', GRADLE_JAVA],
      ['libs.versions.toml', 'Java', 'minimum', /^(?:java|jdk|jvm)[\w-]{0,12} ?= ?"(\d[\d.]*)"/m],
      ['gradle-daemon-jvm.properties', 'Java', 'pin', /^toolchainVersion=(\d+)/m],
      ['.sdkmanrc', 'Java', 'pin', /^java=(\S+)/m],
    ],
    fieldsByEnding: [
      ['.gradle', 'Java', 'minimum', GRADLE_JAVA],
      ['.gradle.kts', 'Java', 'minimum', GRADLE_JAVA],
    ],
    filesOf: sharedGradleScripts,
    incomparable: true,
  },
  registries: [{ files: ['pom.xml'], pattern: hostAfter(String.raw`<repositories>[\s\S]{0,300}?<url>`) }],
  databaseSettings: [{ files: SPRING_SETTINGS, pattern: /\bjdbc:(\w+):/g }],
  variables: {
    // With a profile of its own, development may override every placeholder.
    settings: [
      {
        files: SPRING_SETTINGS,
        pattern: variablePattern(String.raw`\$\{NAME\}`),
        overriddenBy: /\/application-\w+\.\w+$/,
      },
    ],
  },
  tests: { inOwnProjects: true },
  exactVersions: (project, files) =>
    (project.location.path.endsWith('.xml') ? exactMaven : exactGradle)(project, files),
  lockfiles: [['gradle.lockfile', /:\d/]],
  imports,
  advice: {
    runtime: 'a Java release or toolchain in the build file',
    pinning: 'exact versions in place of ranges',
    linter: 'Checkstyle or Spotless',
    scanner: 'OSV-Scanner',
    formatter: 'Spotless',
  },
};
