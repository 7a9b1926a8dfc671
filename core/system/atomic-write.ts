import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, messageOf, UsageError } from '../errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
};

/** A failed write, as one line that names the cause. */
export function writeFailure(target: string, error: unknown): UsageError {
  const code = codeOf(error) ?? messageOf(error);
  return new UsageError(`Could not write ${target} (${code})${CAUSES[code] ? `: ${CAUSES[code]}` : ''}.`);
}

/** False when this user may not give a file away. */
function takeOwnerAndMode(file: string, { uid, gid, mode }: Stats): boolean {
  const own = statSync(file);
  try {
    if (own.uid !== uid || own.gid !== gid) chownSync(file, uid, gid);
  } catch {
    return false;
  }
  chmodSync(file, mode);
  return true;
}

function replace(file: string, content: string | Uint8Array, existing?: Stats): void {
  mkdirSync(dirname(file), { recursive: true });
  const temporary = join(dirname(file), `.${basename(file)}.${randomBytes(6).toString('hex')}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: existing ? 0o600 : 0o666 });
    if (!existing || takeOwnerAndMode(temporary, existing)) {
      renameSync(temporary, file);
      return;
    }
  } finally {
    rmSync(temporary, { force: true });
  }
  // Only writing in place keeps this file's owner. The copy has shown that there is room.
  writeFileSync(file, content, { flush: true });
}

/**
 * Replaces a file in one step, so that a full disk or a killed process leaves the old one whole. Its owner and mode
 * stay. Links are followed, so the caller must know that the repository has put none on the way.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced.
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else replace(existing ? realpathSync.native(path) : path, content, existing);
  } catch (error) {
    throw writeFailure(path, error);
  }
}
