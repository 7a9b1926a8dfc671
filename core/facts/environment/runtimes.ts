import { baseName, childPath } from '../../paths.js';
import type { DataNode, KeyPath } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { lineFinder } from '../../text.js';
import type { Ecosystem } from '../projects/types.js';
import { type Area, filesNamed, homeOf, serving, withoutComments } from './area.js';
import type { RuntimeVersion } from './types.js';

interface Runtime {
  runtime: string;
  ecosystem: Ecosystem;
  /** What mise and asdf call it. */
  tools: readonly string[];
  /** Files that hold nothing but its version. */
  files?: readonly string[];
}

const RUNTIMES = [
  { runtime: 'Node.js', ecosystem: 'javascript', tools: ['node', 'nodejs'], files: ['.nvmrc', '.node-version'] },
  { runtime: 'Bun', ecosystem: 'javascript', tools: ['bun'], files: ['.bun-version'] },
  { runtime: 'Deno', ecosystem: 'javascript', tools: ['deno'], files: ['.dvmrc'] },
  { runtime: 'VS Code', ecosystem: 'javascript', tools: [] },
  { runtime: 'Python', ecosystem: 'python', tools: ['python'], files: ['.python-version'] },
  { runtime: 'Go', ecosystem: 'go', tools: ['go', 'golang'], files: ['.go-version'] },
  { runtime: 'Rust', ecosystem: 'rust', tools: ['rust'], files: ['rust-toolchain'] },
  { runtime: 'Java', ecosystem: 'jvm', tools: ['java'], files: ['.java-version'] },
  { runtime: '.NET', ecosystem: 'dotnet', tools: ['dotnet', 'dotnet-core'] },
  { runtime: 'Ruby', ecosystem: 'ruby', tools: ['ruby'], files: ['.ruby-version'] },
  { runtime: 'PHP', ecosystem: 'php', tools: ['php'], files: ['.php-version'] },
  { runtime: 'Elixir', ecosystem: 'elixir', tools: ['elixir'], files: ['.exenv-version'] },
  { runtime: 'C or C++', ecosystem: 'c', tools: ['clang', 'gcc'] },
  { runtime: 'Swift', ecosystem: 'swift', tools: ['swift'], files: ['.swift-version'] },
  { runtime: 'Dart', ecosystem: 'dart', tools: ['dart'] },
  { runtime: 'Flutter', ecosystem: 'dart', tools: ['flutter'] },
  { runtime: 'Zig', ecosystem: 'zig', tools: ['zig'], files: ['.zigversion', '.zig-version'] },
] as const satisfies readonly Runtime[];

/** A version inside a larger file: under a key of JSON, YAML or TOML, or in a pattern's first group. */
type Field = [file: string, runtime: RuntimeName, kind: RuntimeVersion['kind'], place: KeyPath | RegExp];
type RuntimeName = (typeof RUNTIMES)[number]['runtime'];

const MAVEN_JAVA = /<(?:[\w.]{0,30}(?:compiler\.\w+|(?:java|jdk)\.?[vV]ersion)|release|source|jvmTarget)>(\d[\d.]*)</;
const GRADLE_JAVA =
  /(?:LanguageVersion\.of|jvmT(?:oolchain|arget)|Compatibility|options\.release)[^\d\n]{1,40}(\d[\d._]*)/;
const DOTNET_TARGET = /<TargetFrameworks?>[^<]{0,80}?(net[a-z]{0,8}\d[^<]*)</;

const FIELDS: readonly Field[] = [
  ['package.json', 'Node.js', 'range', ['engines', 'node']],
  ['package.json', 'Node.js', 'pin', ['volta', 'node']],
  ['package.json', 'Node.js', 'range', /"runtime": ?\{\s{0,40}"name": ?"node",\s{0,40}"version": ?"([^"]+)/],
  ['package.json', 'Bun', 'range', ['engines', 'bun']],
  ['package.json', 'Bun', 'pin', /"packageManager": ?"bun@([\d.]+)/],
  ['package.json', 'VS Code', 'range', ['engines', 'vscode']],
  ['.npmrc', 'Node.js', 'pin', /^use-node-version ?= ?(\S+)/m],
  ['pyproject.toml', 'Python', 'range', ['project', 'requires-python']],
  ['pyproject.toml', 'Python', 'range', ['tool', 'poetry', 'dependencies', 'python']],
  ['setup.py', 'Python', 'range', /python_requires ?= ?["']([^"'\n]+)/],
  ['setup.cfg', 'Python', 'range', /^python_requires ?= ?(.+)/m],
  ['Pipfile', 'Python', 'pin', ['requires', 'python_version']],
  ['environment.yml', 'Python', 'range', /- python ?([=<>][^\s#]+)/],
  ['runtime.txt', 'Python', 'pin', /^python-(\S+)/],
  ['go.mod', 'Go', 'minimum', /^go (\d\S*)/m],
  ['go.work', 'Go', 'minimum', /^go (\d\S*)/m],
  ['rust-toolchain.toml', 'Rust', 'pin', ['toolchain', 'channel']],
  ['rust-toolchain', 'Rust', 'pin', /^channel ?= ?"([^"\n]+)/m],
  ['Cargo.toml', 'Rust', 'minimum', /^rust-version ?= ?["']([^"'\n]+)/m],
  ['pom.xml', 'Java', 'minimum', MAVEN_JAVA],
  ['build.gradle', 'Java', 'minimum', GRADLE_JAVA],
  ['build.gradle.kts', 'Java', 'minimum', GRADLE_JAVA],
  ['libs.versions.toml', 'Java', 'minimum', /^(?:java|jdk|jvm)[\w-]{0,12} ?= ?"(\d[\d.]*)"/m],
  ['gradle-daemon-jvm.properties', 'Java', 'pin', /^toolchainVersion=(\d+)/m],
  ['.sdkmanrc', 'Java', 'pin', /^java=(\S+)/m],
  ['global.json', '.NET', 'minimum', ['sdk', 'version']],
  ['Directory.Build.props', '.NET', 'range', DOTNET_TARGET],
  ['Gemfile', 'Ruby', 'range', /^ruby[ (]["']([^"'\n]+)/m],
  ['composer.json', 'PHP', 'range', ['require', 'php']],
  ['composer.json', 'PHP', 'minimum', ['config', 'platform', 'php']],
  ['mix.exs', 'Elixir', 'range', /\belixir: "([^"\n]+)/],
  ['CMakeLists.txt', 'C or C++', 'minimum', /(?:\bCMAKE_C(?:XX)?_STANDARD |\bc(?:xx)?_std_)(\d+)/],
  ['Package.swift', 'Swift', 'minimum', /swift-tools-version: ?([\d.]+)/],
  ['pubspec.yaml', 'Dart', 'range', ['environment', 'sdk']],
  ['.fvmrc', 'Flutter', 'pin', /"flutter": ?"([^"\n]+)/],
  ['build.zig.zon', 'Zig', 'minimum', /\.minimum_zig_version = "([^"\n]+)/],
];

/** Fields of files that are known by their ending. */
const FIELDS_BY_ENDING: readonly Field[] = [
  ['proj', '.NET', 'range', DOTNET_TARGET],
  ['.gemspec', 'Ruby', 'range', /required_ruby_version ?= ?[^"'\n]{0,30}["']([^"'\n]+)/],
  ['.gradle', 'Java', 'minimum', GRADLE_JAVA],
  ['.gradle.kts', 'Java', 'minimum', GRADLE_JAVA],
  ['.pbxproj', 'Swift', 'minimum', /SWIFT_VERSION = ([\d.]+)/],
];

const MISE_FILES = ['mise.toml', '.mise.toml', '.rtx.toml'];
const MISE_CONFIG = /(?:^|\/)\.?mise\/config\.toml$/;
/** A name such as `stable` or `latest` moves, so it pins nothing. A named LTS line does not. */
const NAMES_A_VERSION = /\d|^lts\/[a-z]/;

export const miseFiles = (area: Area): string[] => [
  ...filesNamed(area, ...MISE_FILES),
  ...filesNamed(area, 'config.toml').filter((path) => MISE_CONFIG.test(path)),
];

export const runtimeOfTool = (tool: string): Runtime | undefined =>
  RUNTIMES.find(({ tools }: Runtime) => tools.includes(tool.replace(/^core:/, '')));

function dataOf(files: Files, path: string): DataNode {
  if (path.endsWith('.json')) return files.json(path);
  return path.endsWith('.yaml') ? files.yaml(path) : files.toml(path);
}

function versionAt(
  runtime: Runtime,
  kind: RuntimeVersion['kind'],
  version: string,
  path: string,
  line: number,
): RuntimeVersion[] {
  if (!NAMES_A_VERSION.test(version)) return [];
  const location = { path, line };
  return [
    {
      runtime: runtime.runtime,
      ecosystem: runtime.ecosystem,
      version: version.trim(),
      kind,
      directory: homeOf(path),
      location,
    },
  ];
}

function readField(files: Files, path: string, [, name, kind, place]: Field): RuntimeVersion[] {
  const runtime = RUNTIMES.find((candidate) => candidate.runtime === name);
  if (!runtime) return [];
  if (place instanceof RegExp) {
    const written = files.text(path) ?? '';
    // Swift keeps its version in a comment.
    const text = name === 'Swift' ? written : withoutComments(written);
    const match = place.exec(text);
    return match ? versionAt(runtime, kind, match[1] ?? '', path, lineFinder(text)(match.index)) : [];
  }
  const node = dataOf(files, path).get(...place);
  const version = node.string();
  return version === undefined ? [] : versionAt(runtime, kind, version, path, node.location.line);
}

function readVersionFile(files: Files, path: string, runtime: Runtime): RuntimeVersion[] {
  const lines = withoutComments(files.text(path) ?? '').split('\n');
  const index = lines.findIndex((line) => line.trim() !== '');
  return index === -1 ? [] : versionAt(runtime, 'pin', lines[index] ?? '', path, index + 1);
}

function readToolVersions(files: Files, path: string): RuntimeVersion[] {
  return (files.text(path) ?? '').split('\n').flatMap((line, index) => {
    const [tool = '', version = ''] = line.trim().split(/\s+/);
    const runtime = runtimeOfTool(tool);
    return runtime ? versionAt(runtime, 'pin', version, path, index + 1) : [];
  });
}

function readMise(files: Files, path: string): RuntimeVersion[] {
  const tools = files.toml(path).get('tools').entries();
  return tools.flatMap(([tool, node]) => {
    const runtime = runtimeOfTool(tool);
    const version = node.strings()[0] ?? node.get('version').string() ?? '';
    return runtime ? versionAt(runtime, 'pin', version, path, node.location.line) : [];
  });
}

export function readRuntimes(area: Area): RuntimeVersion[] {
  const { files, projects } = area;
  const neighbours = serving(
    area,
    projects.main.flatMap(({ directory, location, ecosystem }) => {
      if (ecosystem === 'ruby') return files.children(directory).map((name) => childPath(directory, name));
      if (!location.path.includes('.gradle')) return [location.path];
      // Gradle builds keep shared settings in scripts of their own.
      return ['gradle', 'buildSrc', 'build-logic'].flatMap((name) => files.under(childPath(directory, name)));
    }),
  );
  const endingIn = (ending: string) =>
    neighbours.filter((path) => path.endsWith(ending) && !baseName(path).startsWith('build.gradle'));
  return [
    ...RUNTIMES.flatMap((runtime: Runtime) =>
      filesNamed(area, ...(runtime.files ?? [])).flatMap((path) => readVersionFile(files, path, runtime)),
    ),
    ...filesNamed(area, '.tool-versions').flatMap((path) => readToolVersions(files, path)),
    ...miseFiles(area).flatMap((path) => readMise(files, path)),
    ...FIELDS.flatMap((field) => filesNamed(area, field[0]).flatMap((path) => readField(files, path, field))),
    ...FIELDS_BY_ENDING.flatMap((field) => endingIn(field[0]).flatMap((path) => readField(files, path, field))),
  ];
}
