import { lstatSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../../../core/errors.js';
import { ancestry, joinPath } from '../../../core/paths.js';
import { isFolder, isInGitFolder, pathWithin } from '../../../core/system/native-paths.js';
import { excerpt } from '../../../core/text.js';

export const STORE = '.fluency';

/** False also for a name that the system refuses, where no folder can be made. */
function isVacant(path: string): boolean {
  try {
    return !lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return false;
  }
}

/**
 * The absolute path of a folder that the repository chooses, and which need not exist yet.
 * No link on the way may lead out of the repository, or into git's own files. `origin` starts the message of a refusal.
 */
export function folderInside(root: string, path: string, origin = ''): string {
  const refusal = (part: string) => new UsageError(`${origin}${excerpt(part)} must be a folder inside the repository.`);
  const folder = joinPath('', path.replaceAll('\\', '/'));
  if (folder === undefined || isInGitFolder(folder)) throw refusal(path);
  for (const part of ancestry(folder).reverse()) {
    const absolute = join(root, part);
    if (isVacant(absolute)) break;
    const target = isFolder(absolute) ? pathWithin(root, realpathSync.native(absolute)) : undefined;
    if (target === undefined || isInGitFolder(target)) throw refusal(part);
  }
  return join(root, folder);
}
