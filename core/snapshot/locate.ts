import { UsageError } from '../errors.js';
import { pathWithin, realDirectory } from '../system/native-paths.js';
import { findTopLevel, isGitDirectory, openGit } from './git.js';

export interface Target {
  /** The absolute path of the repository. */
  root: string;
  /** The folder to score within it. Empty for all of it. */
  scope: string;
}

/** The root is `root` when given, else the git top level above `path`, else `path` itself. */
export function locate(path: string | undefined, root?: string): Target {
  const directory = realDirectory(path ?? root ?? '.');
  if (isGitDirectory(directory))
    throw new UsageError(`${path ?? root ?? '.'} is a git directory, with no work tree to scan.`);
  const top = root === undefined ? (findTopLevel(directory) ?? directory) : realDirectory(root);
  const scope = pathWithin(top, directory);
  if (scope === undefined) throw new UsageError(`${path} lies outside the root, ${root}.`);
  // A folder that git ignores is no package of the repository around it.
  if (scope !== '' && root === undefined && isIgnored(top, scope)) return { root: directory, scope: '' };
  return { root: top, scope };
}

function isIgnored(root: string, directory: string): boolean {
  return openGit(root).text(['check-ignore', '--quiet', '--', `./${directory}/`]) !== undefined;
}
