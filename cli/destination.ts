// The files that the user names for writing. A repository must not be able to send such a write elsewhere.
import { fstatSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { UsageError } from '../core/errors.js';
import { findTopLevel, openGit } from '../core/snapshot/git.js';
import { writeAtomically } from '../core/system/atomic-write.js';
import { followLinks, type Link } from '../core/system/links.js';
import { isInGitFolder, pathWithin, realPath } from '../core/system/native-paths.js';
import { writeToDescriptor } from './streams.js';

/** The repository that brought a link. Undefined for the user's own, which git does not track. */
function ownerOf({ path }: Link, scanned: readonly string[]): string | undefined {
  const folder = realPath(dirname(path));
  const top = findTopLevel(folder);
  const pathspec = `:(literal,icase)${basename(path)}`;
  if (top && openGit(folder).text(['ls-files', '--', pathspec]) !== '') return top;
  // Where git does not know the scanned folder, as with an unpacked archive, any link may have come with it.
  const root = scanned.map(realPath).find((each) => pathWithin(each, folder) !== undefined);
  return root && (!top || openGit(root).text(['ls-files', '--', '.']) === '') ? root : undefined;
}

/**
 * Throws when a link of a repository leads `file` out of it or into `.git`, or would have another file replaced.
 * `mayBeLink` is for a file that is read first, and so is known to be of its kind.
 */
export function checkDestination(file: string, scanned: readonly string[], { mayBeLink = false } = {}): void {
  const { destination, links } = followLinks(file);
  for (const link of links) {
    const owner = ownerOf(link, scanned);
    if (owner === undefined) continue;
    const inside = pathWithin(owner, destination);
    const refusal = (what: string) =>
      new UsageError(`Will not write ${file}: the repository's link ${pathWithin(owner, link.path)} ${what}.`);
    if (inside === undefined) throw refusal('leads out of it');
    if (isInGitFolder(inside)) throw refusal('leads into .git');
    if (link.isLast && !mayBeLink) throw refusal(`would have ${inside} replaced`);
  }
}

/** The descriptor that this process was given for the file, as by `>> log`, where replacing it would lose the log. */
function descriptorFor(file: string): number | undefined {
  try {
    const target = statSync(file, { bigint: true });
    const named = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(file)?.[1];
    if (named && target.isFile()) return Number(named);
    return [1, 2].find((descriptor) => {
      const { dev, ino } = fstatSync(descriptor, { bigint: true });
      return ino !== 0n && ino === target.ino && dev === target.dev;
    });
  } catch {
    return undefined;
  }
}

/** Writes a file that the user named. `scanned` are the folders that the command looks at. */
export function writeNamedFile(file: string, text: string, scanned: readonly string[]): void {
  checkDestination(file, scanned);
  const descriptor = descriptorFor(file);
  if (descriptor === undefined) writeAtomically(file, text);
  else writeToDescriptor(descriptor, text, file);
}
