import type { Location } from '../../model/evidence.js';

export type Ecosystem =
  | 'javascript'
  | 'python'
  | 'go'
  | 'rust'
  | 'jvm'
  | 'dotnet'
  | 'ruby'
  | 'php'
  | 'elixir'
  | 'c'
  | 'swift'
  | 'dart'
  | 'zig';

/** A folder with a manifest. Fixtures, examples, templates and vendored code have none. */
export interface Project {
  directory: string;
  ecosystem: Ecosystem;
  name?: string;
  /** The manifest. */
  location: Location;
  /** The ecosystem's own tool, such as `pnpm`, `uv` or `./gradlew`. */
  tool: string;
  /** It serves only the documentation site or a side tool, so it neither lifts nor lowers a level. */
  side: boolean;
  /** The names of its direct dependencies, development ones included. */
  dependencies: readonly string[];
  /** The ordinary commands that the manifest makes available. */
  commands: { install?: string; build?: string; test?: string };
}

export interface Projects {
  all: readonly Project[];
  /** Those that are not side projects. */
  main: readonly Project[];
  /** The repository's own program files that are not tests, documentation or side tools. */
  sourceFiles: readonly string[];
  /** The nearest project at or above a path. Of several in one folder, the one in the file's language. */
  owning(path: string): Project | undefined;
  /** The folders that a workspace lists as its members, fixtures and examples included. Empty for other projects. */
  members(project: Project): readonly string[];
}
