import { groupBy } from '../../collections.js';
import { childPath, isWithin } from '../../paths.js';
import { ecosystemOfFile } from '../projects/sources.js';
import type { Ecosystem, Project } from '../projects/types.js';
import type { Area } from './area.js';
import { findPinning } from './pinning.js';
import type { RuntimeVersion, Sighting, Stack } from './types.js';

/** The share of the source from which a language is one of the repository's main ones. */
const MAIN_SHARE = 0.25;

const ADVICE: Record<Ecosystem, Stack['advice']> = {
  javascript: { runtime: '`engines` in package.json, or a version file', pinning: "the package manager's lockfile" },
  python: { runtime: '`requires-python` or `.python-version`', pinning: 'a lockfile or fully pinned requirements' },
  go: { runtime: 'a `go` line in go.mod', pinning: 'go.sum' },
  rust: { runtime: '`rust-version` or rust-toolchain.toml', pinning: 'Cargo.lock' },
  jvm: { runtime: 'a Java release or toolchain in the build file', pinning: 'exact versions in place of ranges' },
  dotnet: { runtime: 'global.json', pinning: 'exact package versions or packages.lock.json' },
  ruby: { runtime: '`.ruby-version`', pinning: 'Gemfile.lock' },
  php: { runtime: 'a `php` requirement in composer.json', pinning: 'composer.lock' },
  elixir: { runtime: 'an `elixir` requirement in mix.exs', pinning: 'mix.lock' },
  c: { runtime: 'a compiler version or language standard', pinning: 'a Nix or Conan lockfile, or a vcpkg baseline' },
  swift: { runtime: '`.swift-version`', pinning: 'Package.resolved' },
  dart: { runtime: '`environment.sdk` in pubspec.yaml', pinning: 'pubspec.lock' },
  zig: { runtime: '`minimum_zig_version` in build.zig.zon', pinning: 'build.zig.zon with a hash for each dependency' },
};

const OTHER_MANIFESTS = new Set([
  ...['MODULE.bazel', 'WORKSPACE', 'vcpkg.json', 'conanfile.txt', 'conanfile.py', 'xmake.lua', 'platformio.ini'],
  ...['deps.edn', 'project.clj', 'stack.yaml', 'package.yaml', 'dune-project', 'rebar.config', 'gleam.toml'],
  ...['Project.toml', 'DESCRIPTION', 'cpanfile', 'shard.yml', 'foundry.toml', 'elm.json', 'versions.tf'],
]);
const OTHER_MANIFEST_ENDING = /\.(?:cabal|rockspec|opam|nimble|vcxproj)$/;

export function findOtherManifest({ files, scope }: Area): Sighting | undefined {
  const path = files
    .children(scope)
    .filter((name) => OTHER_MANIFESTS.has(name) || OTHER_MANIFEST_ENDING.test(name))
    .map((name) => childPath(scope, name))
    .find((candidate) => files.isFile(candidate) && files.text(candidate) !== undefined);
  return path
    ? { location: { path, line: 1 }, summary: `${path} is a manifest of a kind that is not read.` }
    : undefined;
}

const largestFirst = <Key, T>(groups: Map<Key, T[]>) => [...groups].sort(([, a], [, b]) => b.length - a.length);

/** For each main language, the project that holds most of its source. */
function leadingProjects({ projects }: Area): Project[] {
  const { main, sourceFiles, owning } = projects;
  const languages = largestFirst(groupBy(sourceFiles, ecosystemOfFile));
  const leading = languages
    .filter(([, sources], rank) => rank === 0 || sources.length >= sourceFiles.length * MAIN_SHARE)
    .flatMap(([ecosystem, sources]) => {
      const candidates = main.filter((project) => project.ecosystem === ecosystem);
      const owners = largestFirst(groupBy(sources, owning)).map(([owner]) => owner);
      const largest = owners.find((owner) => owner?.ecosystem === ecosystem);
      return candidates.find(({ directory }) => directory === largest?.directory) ?? candidates[0] ?? [];
    });
  // A manifest at the top speaks for source that is in another language, or not written yet.
  const fallback = main.filter(({ directory }) => directory === '' || sourceFiles.length === 0);
  return leading.length > 0 ? leading : fallback.slice(0, 1);
}

/** The outermost workspace that lists a project, else the project itself. */
function workspaceOf(project: Project, { projects }: Area): Project {
  const lists = (other: Project) =>
    other.ecosystem === project.ecosystem &&
    isWithin(project.directory, other.directory) &&
    projects.members(other).includes(project.directory);
  return projects.main.find(lists) ?? project;
}

export function readStacks(area: Area, runtimes: readonly RuntimeVersion[]): Stack[] {
  return leadingProjects(area).map((leading) => {
    const project = workspaceOf(leading, area);
    const versions = runtimes.filter(({ ecosystem }) => ecosystem === project.ecosystem);
    const pinned = findPinning(leading, area.files);
    return {
      project,
      runtime: versions.find(({ directory }) => isWithin(leading.directory, directory)) ?? versions[0],
      pinned: pinned && (findPinning(project, area.files) ?? pinned),
      advice: ADVICE[project.ecosystem],
    };
  });
}
