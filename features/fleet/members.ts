// The repositories of a fleet, before they are scanned.

import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { groupBy, uniqueBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { parseCloneUrl, type Remote } from '../../core/snapshot/clone-url.js';
import { hasGitDirectory } from '../../core/snapshot/git.js';
import { readTextFile } from '../../core/snapshot/text-file.js';
import { realPath } from '../../core/system/native-paths.js';

export type Origin = { folder: string } | Remote | { problem: string };

/** A repository whose name is not settled, since another may want the same. */
export interface Candidate {
  origin: Origin;
  /** The parts of its address. Two with the same parts are one repository. */
  address: readonly string[];
  /** How many of the last parts its name has at least. */
  nameLength: number;
  /** In bytes, as a guess at how long it takes. */
  size: number;
}

export interface Member extends Pick<Candidate, 'origin' | 'size'> {
  name: string;
}

/** A fault here is left for the scan, which reports it in the repository's row. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function folderCandidate(folder: string): Candidate {
  const address = realPath(folder).split(sep);
  const size = attempt(() => statSync(join(folder, '.git', 'index')).size) ?? 0;
  return { origin: { folder }, address, nameLength: 1, size };
}

/** A folder that is no repository, and holds some, stands for those. */
export function fromFolder(folder: string): Candidate[] {
  const names = hasGitDirectory(folder) ? [] : (attempt(() => readdirSync(folder)) ?? []);
  const held = names.map((name) => join(folder, name)).filter(hasGitDirectory);
  return (held.length > 0 ? held : [folder]).map(folderCandidate);
}

/** One URL to a line. A line that is none is named by its place, since it may hold a password. */
export function fromList(file: string): Candidate[] {
  const text = readTextFile(file);
  if (typeof text !== 'string') throw new UsageError(`--list ${file}: ${text?.problem ?? 'It does not exist.'}`);
  return text.split(/\r?\n/).flatMap((line, index): Candidate[] => {
    const written = line.replace(/(?:^|\s)#.*/, '').trim();
    if (written === '') return [];
    const parsed = parseCloneUrl(written);
    if (parsed)
      return [{ origin: parsed.remote, address: parsed.address, nameLength: parsed.isHosted ? 2 : 1, size: 0 }];
    const problem = 'It is not an https, http, ssh, git or file URL of a repository.';
    return [{ origin: { problem }, address: `${file}:${index + 1}`.split(sep), nameLength: 1, size: 0 }];
  });
}

/** Drops repeats, and gives each the shortest end of its address that no other has. */
export function nameAll(candidates: readonly Candidate[]): Member[] {
  const named = uniqueBy(candidates, ({ address }) => address.join('/')).map((candidate) => ({ ...candidate }));
  const nameOf = ({ address, nameLength }: Candidate) => address.slice(-nameLength).join('/') || '/';
  for (;;) {
    const clashing = [...groupBy(named, nameOf).values()].filter((group) => group.length > 1).flat();
    const growing = clashing.filter(({ address, nameLength }) => nameLength < address.length);
    if (growing.length === 0)
      return named.map((each) => ({ name: nameOf(each), origin: each.origin, size: each.size }));
    for (const candidate of growing) candidate.nameLength++;
  }
}
