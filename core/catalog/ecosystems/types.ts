import type { Location } from '../../model/evidence.js';
import type { KeyPath } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';

/** All that is known of one language and its package tools. Only the first four members are needed. */
export interface Ecosystem {
  id: string;
  /** The extensions of its program files, in lower case and with the dot. */
  extensions: readonly string[];
  /** The files that may be manifests. Of several in one folder, the first that reads is the project's. */
  manifests(files: Files): readonly string[];
  /** Undefined when the file describes no project. */
  read(path: string, files: Files): Manifest | undefined;

  /** The folder of a manifest's project, where that is not the manifest's own. */
  folderOf?(manifest: string): string;
  /** The member folders of the workspace in `directory`. */
  members?(directory: string, files: Files): string[];
  /** Whether the package of this manifest lets others import `subpath` below its name. */
  exportsSubpath?(manifest: string, subpath: string, files: Files): boolean;
  /** Names that show, unopened, that their folder holds a project. */
  projectMarkers?: readonly string[];
  /** A line of its code may start with `#`, as an attribute does. */
  hashIsCode?: boolean;
  /** A file of this name makes its folder a module. */
  moduleMarker?: string;
  /** Folders that hold what tests work on, unless they have a `code` folder. */
  testInputs?: { folders: RegExp; code: string };
  /** A test report names a package by its project's name and its folder. */
  reportsImportPaths?: boolean;
  /** JSON files in which its tools refuse comments and trailing commas. */
  strictJson?: readonly string[];
  /** Below these, folders spell the name of a package, such as `com/example`, and tell nothing of their role. */
  packageRoots?: RegExp;
  /** Program files with these names configure a tool, and are no part of the product. */
  settingsPrograms?: readonly string[];
  /** Folders of installed or copied packages, in lower case and with `_` for `-`. */
  vendoredFolders?: readonly string[];
  /** Dependencies that make a project a documentation site. */
  siteGenerators?: readonly string[];
  /** Folders that show their parent to be a native shell, which its own tool writes and builds. */
  hostApps?: readonly string[];
  /** It has no package manager of its own, and its makefiles are written by a build system. */
  usesSystemPackages?: boolean;
  /** Its files often only deploy a product in another language, and are projects only as most of the source. */
  oftenOnlyDeploys?: boolean;

  lockfiles?: readonly Lockfile[];
  /** Lockfiles of a project that lie neither in its folder nor above it. */
  strayLockfiles?(project: Project, files: Files): readonly string[];
  /** The file that gives every dependency an exact version, if one does. */
  exactVersions?(project: Project, files: Files): string | undefined;
  runtimes?: Runtimes;
  packageManagers?: PackageManagers;
  registries?: readonly RegistrySetting[];
  /** Where a framework is told which database to use in development. The first group is the engine. */
  databaseSettings?: readonly FileSetting[];
  /** Where a development server is told to forward to this machine. The first group is the port. */
  proxySettings?: readonly FileSetting[];
  variables?: VariableReader;
  imports?: ImportLanguage;
  tests?: TestConventions;
  /** How a project of this kind names its runtime and pins its dependencies, and its usual checks. */
  advice?: { runtime: string; pinning: string; linter?: string; scanner?: string; formatter?: string; clean?: string };
}

/** What a manifest says about its project. */
export interface Manifest {
  name?: string;
  /** The ecosystem's own tool, such as `pnpm`, `uv` or `./gradlew`. */
  tool: string;
  /** The names of its direct dependencies, development ones included. */
  dependencies: readonly string[];
  /** The ordinary commands that the manifest makes available. */
  commands: { install?: string; build?: string; test?: string };
  /** In place of its ecosystem's, for a tool with ways of its own. */
  advice?: { runtime: string; pinning: string };
}

/** A folder with a manifest. Fixtures, examples, templates and vendored code have none. */
export interface Project extends Manifest {
  directory: string;
  /** The `id` of its ecosystem. */
  ecosystem: string;
  /** The manifest. */
  location: Location;
  /** It serves only the documentation site or a side tool, so it neither lifts nor lowers a level. */
  side: boolean;
}

/** A lockfile, with something that only one with real entries holds. Lockfiles are large, so none is parsed. */
export type Lockfile = readonly [name: string, entry: RegExp];

/** `pin`: the version to install. `range`: those allowed. `minimum`: the oldest allowed. */
export type VersionKind = 'pin' | 'range' | 'minimum';

/** A version inside a larger file: under a key of JSON, YAML or TOML, or in a pattern's first group. */
export type VersionField = readonly [file: string, runtime: string, kind: VersionKind, place: KeyPath | RegExp];

export interface Runtime {
  name: string;
  /** What version managers call it. */
  tools: readonly string[];
  /** Files that hold nothing but its version. */
  files?: readonly string[];
  /** What container images and the set-up steps of CI call it. */
  images?: readonly string[];
  /** How many parts of a version name a line of releases. Two, unless given. */
  lineParts?: number;
  /** Its version stands in a comment. */
  inComment?: boolean;
}

export interface Runtimes {
  known: readonly Runtime[];
  fields?: readonly VersionField[];
  /** Fields of files that are known by their ending. */
  fieldsByEnding?: readonly VersionField[];
  /** Where those files are looked for. Unless given, only the manifest is. */
  filesOf?(project: Project, files: Files): readonly string[];
  /** Its versions name vendors, feature bands or language levels, which do not compare. */
  incomparable?: boolean;
}

/** For an ecosystem in which several tools compete to install. */
export interface PackageManagers {
  /** The language's name in a message. */
  language: string;
  /** The manager that writes each lockfile. */
  lockfiles: ReadonlyMap<string, string>;
  /** The manager that the manifest asks for. */
  declared?(project: Project, files: Files): { value: string; location: Location } | undefined;
  /** A command line that installs the project's dependencies, and nothing else. */
  plainInstall?: RegExp;
  /** Managers of which one can write the other's lockfile. */
  companions?: readonly string[];
}

/** A setting in files of these names. Its pattern is global. */
export interface FileSetting {
  files: readonly string[];
  pattern: RegExp;
}

/** Where a package manager is told to install from. The first group is the host. */
export interface RegistrySetting extends FileSetting {
  /** The variable that holds the token for a host which is not the public one. Gets the text with its comments. */
  tokenFor?(host: string, text: string): string | undefined;
  publicHost?: RegExp;
  /** How the names of the packages that come from a host start. Empty when all do. */
  prefixFor?(host: string, text: string): string;
}

/** A variable's name, and the offset at which a text reads it. */
export interface VariableRead {
  name: string;
  index: number;
  /** The read itself fails when the variable is not set. */
  throws?: boolean;
}

/** How programs read their environment. A reader may pass over a text that reads no wanted variable. */
export interface VariableReader {
  /** The reads that stop the program as soon as the file is loaded. */
  demands?(text: string, path: string, isWanted: (name: string) => boolean): VariableRead[];
  /** The reads that give no default. */
  reads?(text: string, isWanted: (name: string) => boolean): VariableRead[];
  /** Whether the program gives the variable a value itself. */
  sets?(name: string, text: string): boolean;
  /** Settings files that a development run loads. The last group is a variable that they demand. */
  settings?: readonly (FileSetting & { overriddenBy?: RegExp })[];
  /** Program files that every run loads, whatever they are called. */
  alwaysLoaded?: RegExp;
  /** Variables that the toolchain sets. */
  provided?: RegExp;
}

export interface ImportContext {
  files: Files;
  projects: { all: readonly Project[]; owning(path: string): Project | undefined };
  /** The source files in this language. */
  sources: readonly string[];
  isSource(path: string): boolean;
  textOf(path: string): string;
}

/** Reads one language's imports. */
export interface ImportLanguage {
  /** Of the files that it reads. */
  extensions: readonly string[];
  /** A file names each file that it uses. False where it can use one without a word, or by a bare name. */
  complete: boolean;
  /** Gives the function that lists what one file imports. Paths that are no source files are dropped afterwards. */
  createReader(context: ImportContext): (path: string, text: string) => readonly string[];
}

/** How tests are written, and where they lie. */
export interface TestConventions {
  /** Tests are kept in projects of their own. */
  inOwnProjects?: boolean;
  /** Only files that end so are tests, and each sees only the package in its own folder. */
  packageTestEnding?: string;
  /** A source file's text without the tests that stand in it. */
  withoutInline?(text: string): string;
  /** A setting of the manifest which turns on, by default, tests that need the network. */
  networkDefault?(project: Project, files: Files): { name: string; location: Location } | undefined;
}
