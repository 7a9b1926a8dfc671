import type { Git } from './git.js';
import type { Entry } from './types.js';

const KIND_OF_MODE = new Map<string, Entry['kind']>([
  ['120000', 'symlink'],
  ['160000', 'submodule'],
]);

function entryOf(mode: string, objectId: string, sparse = false): Entry {
  return { kind: KIND_OF_MODE.get(mode) ?? 'file', executable: mode === '100755', objectId, sparse };
}

const recordsOf = (output: Uint8Array): string[] => new TextDecoder().decode(output).split('\0').filter(Boolean);

function splitRecord(record: string): { fields: string[]; path: string } {
  const tab = record.indexOf('\t');
  return { fields: record.slice(0, tab).split(' '), path: record.slice(tab + 1) };
}

export interface IndexListing {
  entries: Map<string, Entry>;
  untracked: string[];
}

/** The index. With `asOnDisk`, less the files that were deleted since, and with the untracked ones beside it. */
export function listIndex(git: Git, { asOnDisk }: { asOnDisk: boolean }): IndexListing {
  const diskFlags = asOnDisk ? ['--deleted', '--others', '--exclude-standard'] : [];
  const listing: IndexListing = { entries: new Map(), untracked: [] };
  for (const record of recordsOf(git.bytes(['ls-files', '-z', '-t', '--stage', '--cached', ...diskFlags]))) {
    if (record.startsWith('? ')) {
      listing.untracked.push(record.slice(2));
      continue;
    }
    // Such as `H 100644 <id> 0\t<path>`. Fixed offsets spare splitting each of what may be 200,000 records.
    const tab = record.indexOf('\t');
    const [tag, mode, objectId, path] = [
      record[0],
      record.slice(2, 8),
      record.slice(9, tab - 2),
      record.slice(tab + 1),
    ];
    if (tag === 'R') listing.entries.delete(path);
    else listing.entries.set(path, entryOf(mode, objectId, tag === 'S'));
  }
  return listing;
}

export function listCommit(git: Git, commit: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const record of recordsOf(git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]))) {
    const { fields, path } = splitRecord(record);
    const [mode = '', , objectId = ''] = fields;
    entries.set(path, entryOf(mode, objectId));
  }
  return entries;
}
