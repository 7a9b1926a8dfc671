// Repositories that are brought from their host. Each commit gets a folder that never changes once it has its name,
// so any number of scans can share a store without a lock.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize, once } from '../../collections.js';
import { sha256 } from '../../digest.js';
import { codeOf, messageOf } from '../../errors.js';
import { callRemote } from '../clone.js';
import type { CloneUrl } from '../clone-url.js';
import { GitError } from '../git.js';
import { openClone, parseRefs } from './local.js';
import type { SourceRepository } from './types.js';

const MOST_SECONDS = 120;
const STAY_ON_HOST = ['-c', 'http.followRedirects=false'];
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

export const isCommitId = (text: string): boolean => /^(?:[\da-f]{40}|[\da-f]{64})$/.test(text);

export function openRemote({ remote, address }: CloneUrl, store: string, scanned?: string): SourceRepository {
  const name = `${address.at(-1)?.replace(/[^\w-]/g, '')}-${sha256(address.join('/').toLowerCase(), 16)}`;
  const home = join(store, name);

  /** Runs git in a new, empty repository, so that the settings of none around the current folder apply. */
  function inScratch<T>(work: (call: (...args: string[]) => string, folder: string) => T): T {
    let folder: string | undefined;
    try {
      mkdirSync(store, { recursive: true, mode: 0o700 });
      const made = mkdtempSync(join(store, 'partial-'));
      folder = made;
      const call = (...args: string[]) =>
        callRemote(remote, [`--git-dir=${made}`, ...STAY_ON_HOST, ...args], {
          folder: made,
          seconds: MOST_SECONDS,
          scanned,
        });
      call('init', '--quiet', '--bare', '--template=');
      return work(call, made);
    } catch (error) {
      throw codeOf(error) ? new GitError(`the cache cannot be written (${codeOf(error)}).`) : error;
    } finally {
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }

  function bring(commit: string, ref: string): void {
    inScratch((call, folder) => {
      const fetch = (...flags: string[]) => call(...FETCH, ...flags, '--', remote.url, `${ref}:refs/source`);
      try {
        fetch('--depth=1');
      } catch (error) {
        // A server of plain files gives all of history or nothing.
        if (!messageOf(error).includes('shallow')) throw error;
        fetch();
      }
      if (call('rev-parse', 'refs/source^{commit}').trim() !== commit) throw new GitError('its ref moved meanwhile.');
      mkdirSync(home, { recursive: true });
      try {
        renameSync(folder, join(home, commit));
      } catch (error) {
        // Another scan was quicker.
        if (!existsSync(join(home, commit))) throw error;
      }
    });
  }

  const stored = memoize((commit: string) => openClone(join(home, commit), scanned));
  const lastListing = join(home, 'refs.txt');
  let isStale = false;

  /** Tags and branches move, so the host is asked once in each run. */
  function listRefs(): string {
    try {
      return inScratch((call, folder) => {
        const listing = call('ls-remote', '--', remote.url, 'HEAD', 'refs/heads/*', 'refs/tags/*');
        mkdirSync(home, { recursive: true });
        writeFileSync(join(folder, 'refs.txt'), listing);
        renameSync(join(folder, 'refs.txt'), lastListing);
        return listing;
      });
    } catch (error) {
      if (!existsSync(lastListing)) throw error;
      isStale = true;
      return readFileSync(lastListing, 'utf8');
    }
  }

  return {
    refs: once(() => parseRefs(listRefs())),
    at(commit, ref = commit) {
      if (!isCommitId(commit)) return undefined;
      if (!existsSync(join(home, commit))) bring(commit, ref);
      const source = stored(commit).at(commit);
      return source && { ...source, isStale: isStale && ref !== commit };
    },
  };
}
