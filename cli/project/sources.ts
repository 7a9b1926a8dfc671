import { join } from 'node:path';
import { openSourceLibrary, type SourceLibrary, type SourceOptions } from '../../core/snapshot/sources/library.js';
import type { Sources } from '../../core/snapshot/sources/types.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { cacheFolder } from '../../core/system/cache-folder.js';
import type { ProjectFlags } from '../flags.js';

type SourceFlags = Pick<ProjectFlags, 'sources' | 'fetch'> & Pick<SourceOptions, 'login'>;

const libraries = new WeakMap<SourceFlags, SourceLibrary>();

/** Only flags say where sources come from. No configuration does. */
export function libraryFor(
  { sources, fetch, login }: SourceFlags,
  around: Pick<SourceOptions, 'root' | 'members'>,
): SourceLibrary {
  const cache = fetch ? join(cacheFolder(), 'sources') : undefined;
  return openSourceLibrary({ ...around, folders: sources, cache, login });
}

/** The sources of a repository. Calls with the same `flags` object share what has been read. */
export function sourcesFor(flags: SourceFlags, scanned: Pick<Snapshot, 'git' | 'root'>): Sources {
  const library = libraries.get(flags) ?? libraryFor(flags, { root: scanned.root });
  libraries.set(flags, library);
  return library(scanned);
}
