import { createHash } from 'node:crypto';

const SHA1_LENGTH = 40;

/** Whether git would store these bytes under this id. The id's length tells which hash the repository uses. */
export function hasBlobId(bytes: Uint8Array, id: string): boolean {
  const hash = createHash(id.length === SHA1_LENGTH ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}
