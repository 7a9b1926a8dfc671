import { pinnedDownloads } from '../../catalog/ecosystems/c/cmake-downloads.js';
import { requirementLines, requirementsFiles } from '../../catalog/ecosystems/python/manifests.js';
import { captures } from '../../catalog/ecosystems/support.js';
import { unique } from '../../collections.js';
import { ancestry, baseName, childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Ecosystem, Project } from '../projects/types.js';
import { firstOf, withoutComments } from './area.js';
import type { Sighting } from './types.js';

interface Pinning {
  /** Each lockfile, with something that only one with real entries holds. Lockfiles are large, so none is parsed. */
  lockfiles: readonly (readonly [name: string, entry: RegExp])[];
  /** The file that gives every dependency an exact version, if one does. */
  exact?(project: Project, files: Files): string | undefined;
}

const TOML_PACKAGE = /^\[\[packages?\]\]/m;
const EXACT_VERSION = /^(?:=?v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?$|workspace:|file:|link:)/;
const FLOATING_VERSION = /^[[(].*,|[+*]$|^latest|^RELEASE$/i;
/** A few ranges among many exact versions, as for a peer that users choose, leave a build pinned. */
const FLOATING_SHARE = 0.2;

const MAIN_REQUIREMENTS = /^(?:requirements|base|default|common|main|prod|production)\.(?:txt|in)$/;
const LOCKED_GEM = /^ {4}\S+ \(\d/m;

const packageOf = (requirement: string): string =>
  (/^[\w.-]*/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[_.]/g, '-');

function exactPackageJson({ location }: Project, files: Files): string | undefined {
  const manifest = files.json(location.path);
  const entries = ['dependencies', 'devDependencies'].flatMap((key) => manifest.get(key).entries());
  const isExact = entries.length > 0 && entries.every(([, version]) => EXACT_VERSION.test(version.string() ?? ''));
  return isExact ? location.path : undefined;
}

function exactRequirements({ directory }: Project, files: Files): string | undefined {
  const areExact = (lines: string[]) => lines.length > 0 && lines.every((line) => /==[^*]{1,200}$| @ /.test(line));
  const pyproject = childPath(directory, 'pyproject.toml');
  const declared = files.toml(pyproject).get('project', 'dependencies').strings();
  if (areExact(declared)) return pyproject;
  const paths = requirementsFiles(directory, files).filter((path) => !/doc|lint|build|release/i.test(baseName(path)));
  const main = paths.filter((path) => MAIN_REQUIREMENTS.test(baseName(path)));
  const needed = unique([...declared, ...main.flatMap((path) => requirementLines(path, files))].map(packageOf));
  // A file for one extra or one tool pins little of what the product needs.
  const coversProduct = (lines: string[]) => {
    const pinned = new Set(lines.map(packageOf));
    return needed.filter((name) => pinned.has(name)).length >= needed.length / 2;
  };
  return paths.find((path) => {
    const lines = requirementLines(path, files);
    return areExact(lines) && (main.includes(path) || coversProduct(lines));
  });
}

/** A gem that supports several versions of Ruby keeps a lockfile for each. */
const lockedGemfile = ({ directory }: Project, files: Files): string | undefined =>
  files
    .under(childPath(directory, 'gemfiles'))
    .find((path) => path.endsWith('.lock') && holdsEntries(path, LOCKED_GEM, files));

/** For tools that install the very version that is written, unless it is written as a range. */
const exactUnlessFloating =
  (version: RegExp, ...sharedFiles: string[]) =>
  ({ directory, location }: Project, files: Files): string | undefined => {
    const shared = ancestry(directory).flatMap((folder) => sharedFiles.map((name) => childPath(folder, name)));
    const paths = [...shared.filter((path) => files.isFile(path)), location.path];
    const versions = paths.flatMap((path) => captures(withoutComments(files.text(path) ?? ''), version));
    const floating = versions.filter((written) => FLOATING_VERSION.test(written));
    return floating.length <= versions.length * FLOATING_SHARE ? paths[0] : undefined;
  };

const exactMaven = exactUnlessFloating(/<(?:[\w.-]{1,60}\.)?version>([^<]+)</g);
const exactGradle = exactUnlessFloating(/["'][\w.-]{1,100}:[\w.-]{1,100}:([^"'\n]+)/g, 'gradle/libs.versions.toml');

const PINNING: Record<Ecosystem, Pinning> = {
  javascript: {
    lockfiles: [
      ['pnpm-lock.yaml', /^(?:importers|packages|dependencies|devDependencies):/m],
      ['package-lock.json', /"(?:packages|dependencies)": ?\{\s{0,20}"/],
      ['npm-shrinkwrap.json', /"(?:packages|dependencies)": ?\{\s{0,20}"/],
      ['yarn.lock', /^ {2}version:? /m],
      ['bun.lock', /"(?:workspaces|packages)": ?\{\s{0,20}"/],
      ['bun.lockb', /bun/],
      ['deno.lock', /"(?:specifiers|remote|packages)"/],
    ],
    exact: exactPackageJson,
  },
  python: {
    lockfiles: [
      ['uv.lock', TOML_PACKAGE],
      ['poetry.lock', TOML_PACKAGE],
      ['pdm.lock', TOML_PACKAGE],
      ['pylock.toml', TOML_PACKAGE],
      ['Pipfile.lock', /"version"/],
      ['pixi.lock', /^packages:/m],
      ['conda-lock.yml', /^package:/m],
      ['requirements.lock', /==/],
    ],
    exact: exactRequirements,
  },
  go: { lockfiles: [['go.sum', / h1:/]], exact: ({ location }) => location.path },
  rust: { lockfiles: [['Cargo.lock', TOML_PACKAGE]] },
  jvm: {
    lockfiles: [['gradle.lockfile', /:\d/]],
    exact: (project, files) => (project.location.path.endsWith('.xml') ? exactMaven : exactGradle)(project, files),
  },
  dotnet: {
    lockfiles: [
      ['packages.lock.json', /"resolved"/],
      ['paket.lock', /\(\d/],
    ],
    exact: exactUnlessFloating(/\bVersion="([^"\n]+)/g, 'Directory.Packages.props'),
  },
  ruby: {
    lockfiles: [
      ['Gemfile.lock', LOCKED_GEM],
      ['gems.locked', LOCKED_GEM],
    ],
    exact: lockedGemfile,
  },
  php: { lockfiles: [['composer.lock', /"version"/]] },
  elixir: { lockfiles: [['mix.lock', /\{:(?:hex|git)/]] },
  c: {
    lockfiles: [
      ['conan.lock', /"requires"|"nodes"/],
      ['vcpkg.json', /"builtin-baseline"/],
      ['vcpkg-configuration.json', /"baseline"/],
      ['conanfile.txt', /^[\w-]+\/\d/m],
      // These lock system libraries, which is what a C project without a package manager depends on.
      ['flake.lock', /"narHash"/],
      ['pixi.lock', /^packages:/m],
    ],
    exact: pinnedDownloads,
  },
  swift: {
    lockfiles: [
      ['Package.resolved', /"revision"/],
      ['Podfile.lock', /^PODS:/m],
    ],
    // Swift writes no lockfile for a package that depends on nothing.
    exact: ({ tool, dependencies, location }) =>
      tool === 'swift' && dependencies.length === 0 ? location.path : undefined,
  },
  dart: { lockfiles: [['pubspec.lock', /^ {4}version: /m]] },
  // Zig names each dependency by its hash.
  zig: { lockfiles: [['build.zig.zon', /\.hash = |\.dependencies = \.\{\s{0,40}\}/]] },
};

function holdsEntries(path: string, entry: RegExp, files: Files): boolean {
  if (!files.isFile(path) || files.isOutOfSight(path)) return false;
  const text = files.peek(path);
  // What is too large to open, or binary, is not hollow.
  return text === undefined || entry.test(text);
}

/** The lockfile that covers a project, or its manifest of exact versions. */
export function findPinning(project: Project, files: Files): Sighting | undefined {
  const { lockfiles, exact } = PINNING[project.ecosystem];
  const inXcode = project.tool === 'xcodebuild' ? files.named('Package.resolved').filter(files.isOwn) : [];
  const lockfile =
    firstOf(ancestry(project.directory), (folder) =>
      firstOf(lockfiles, ([name, entry]) => {
        const path = childPath(folder, name);
        return holdsEntries(path, entry, files) ? path : undefined;
      }),
    ) ?? inXcode.find((path) => holdsEntries(path, /"revision"/, files));
  if (lockfile) return { location: { path: lockfile, line: 1 }, summary: `${lockfile} locks the dependencies.` };
  const path = exact?.(project, files);
  const how = project.dependencies.length > 0 ? 'gives dependencies exact versions' : 'leaves no version open';
  return path ? { location: { path, line: 1 }, summary: `${path} ${how}.` } : undefined;
}
