import type { Project } from '../../catalog/ecosystems/types.js';

export type { Project };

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
