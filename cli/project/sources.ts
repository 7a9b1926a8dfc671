import { join } from 'node:path';
import { openSourceLibrary, type SourceLibrary, type SourceOptions } from '../../core/snapshot/sources/library.js';
import type { Sources } from '../../core/snapshot/sources/types.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { cacheFolder } from '../../core/system/cache-folder.js';
import type { ProjectFlags } from '../flags.js';

type SourceFlags = Pick<ProjectFlags, 'sources' | 'fetch'>;

const libraries = new WeakMap<SourceFlags, SourceLibrary>();

/** Only flags say where sources come from. No configuration does. */
export function libraryFor({ sources, fetch }: SourceFlags, members?: SourceOptions['members']): SourceLibrary {
  return openSourceLibrary({ folders: sources, cache: fetch ? join(cacheFolder(), 'sources') : undefined, members });
}

/** The sources of a repository. Calls with the same `flags` object share what has been read. */
export function sourcesFor(flags: SourceFlags, scanned: Pick<Snapshot, 'git'>): Sources {
  const library = libraries.get(flags) ?? libraryFor(flags);
  libraries.set(flags, library);
  return library(scanned);
}
