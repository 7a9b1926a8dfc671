// Node.js runs files, not git objects. So a commit's code runs from a temporary copy of the commit, where all that it
// imports, requires or reads, under whatever name, is as the commit has it.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { codeOf, UsageError } from '../errors.js';
import { extractCommit, linkUnlessTaken } from '../snapshot/extract.js';
import { listIgnored } from '../snapshot/listing.js';
import type { Snapshot } from '../snapshot/types.js';
import { pathWithin, realPath } from '../system/native-paths.js';
import { linkPackages, type PackageFilter } from './installed-packages.js';

export interface CommitCopy {
  /** Where a path of the repository is in the copy, which is made when this is first asked. */
  fileOf(path: string): string;
  /** The other way. Undefined for a file outside the copy. */
  pathOf(file: string): string | undefined;
  /** Does the work with the copy as the current folder. */
  within<T>(work: () => Promise<T>): Promise<T>;
  /** Why a package that the text names was kept out of the copy. */
  withheldIn(text: string): string | undefined;
  /** The text, with paths from the root of the copy. */
  withoutFolder(text: string): string;
  remove(): void;
}

/**
 * With `isChanged`, the copy takes from the work tree only the installed packages that a change has no part in.
 * Without it, it takes all that git ignores.
 */
export function createCommitCopy(commit: Snapshot, isChanged?: PackageFilter): CommitCopy {
  const { root = '', git } = commit;
  let scratch: string | undefined;
  let withheld = new Map<string, string>();

  function folder(): string {
    try {
      return scratch === undefined ? fill() : join(scratch, 'commit');
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      throw new UsageError(`The commit could not be copied to the temporary folder (${codeOf(error)}).`);
    }
  }

  function fill(): string {
    scratch = realPath(mkdtempSync(join(tmpdir(), 'fluency-commit-')));
    process.once('exit', remove);
    // Node.js looks upwards for a module's type, and must not find that of the temporary folder.
    writeFileSync(join(scratch, 'package.json'), '{}');
    const top = join(scratch, 'commit');
    extractCommit(commit, top);
    withheld = linkPackages(commit, top, isChanged);
    for (const path of git && !isChanged ? listIgnored(git) : []) linkUnlessTaken(join(root, path), join(top, path));
    return top;
  }

  function remove(): void {
    process.off('exit', remove);
    if (scratch !== undefined) rmSync(scratch, { recursive: true, force: true });
  }

  async function within<T>(work: () => Promise<T>): Promise<T> {
    const current = process.cwd();
    const path = pathWithin(root, realPath(current));
    const twin = join(folder(), path ?? '');
    process.chdir(existsSync(twin) ? twin : folder());
    try {
      return await work();
    } finally {
      process.chdir(current);
    }
  }

  return {
    fileOf: (path) => join(folder(), path),
    pathOf: (file) => (scratch === undefined ? undefined : pathWithin(folder(), file)),
    within,
    withheldIn: (text) => [...withheld].find(([place]) => text.includes(place + sep))?.[1],
    withoutFolder: (text) => (scratch === undefined ? text : text.replaceAll(folder() + sep, '')),
    remove,
  };
}
