// What one session of an agent has been told. It is kept in the temporary folder, as one empty file for each thing.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sha256 } from '../../core/digest.js';
import { codeOf } from '../../core/errors.js';

export interface Memory {
  has(key: string): boolean;
  /** Of several hooks that run at once, one gets `new`. `lost`: nothing can be kept on this machine. */
  add(key: string): 'new' | 'known' | 'lost';
  clear(): void;
}

export function openMemory(...owner: string[]): Memory {
  const folder = join(tmpdir(), `fluency-hook-${sha256(JSON.stringify(owner), 32)}`);
  const fileOf = (key: string) => join(folder, sha256(key, 32));
  return {
    has: (key) => existsSync(fileOf(key)),
    add(key) {
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(fileOf(key), '', { flag: 'wx' });
        return 'new';
      } catch (error) {
        return codeOf(error) === 'EEXIST' && existsSync(fileOf(key)) ? 'known' : 'lost';
      }
    },
    clear() {
      if (existsSync(folder)) rmSync(folder, { recursive: true, force: true });
    },
  };
}
