// A fleet's members are each other's sources.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { once } from '../../core/collections.js';
import type { Settings } from '../../core/config/settings.js';
import { type CloneUrl, parseCloneUrl } from '../../core/snapshot/clone-url.js';
import type { SourceLibrary } from '../../core/snapshot/sources/library.js';
import type { Sources } from '../../core/snapshot/sources/types.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Origin } from '../../features/fleet/members.js';
import type { ProjectFlags } from '../flags.js';
import { libraryFor } from '../project/sources.js';
import { fleetSettings, type Job } from './job.js';

/** One for all of a worker's jobs, so that what they share is read once. */
let library: SourceLibrary | undefined;

function urlOf(origin: Origin): CloneUrl | undefined {
  if (!('url' in origin)) return undefined;
  const parsed = parseCloneUrl(origin.url);
  return parsed && { ...parsed, remote: origin };
}

function openLibrary(flags: ProjectFlags, origins: readonly Origin[], store: string): SourceLibrary {
  const folders = origins.flatMap((each) => ('folder' in each ? each.folder : []));
  return libraryFor(flags, { members: { folders, urls: origins.flatMap((each) => urlOf(each) ?? []), store } });
}

/** Without a `snapshot`, those of the fleet as a whole. */
export function sourcesOf({ flags, origin, origins, scratch }: Job, snapshot?: Snapshot): Sources {
  library ??= openLibrary(flags, origins, join(dirname(scratch), 'sources'));
  return snapshot ? library(snapshot, urlOf(origin)) : library({});
}

/** The command's own settings, whose preset may be a member's too. */
export async function settingsAmong(origins: readonly Origin[], flags: ProjectFlags): Promise<Settings> {
  let store: string | undefined;
  const sources = once(() => {
    store = mkdtempSync(join(tmpdir(), 'fluency-fleet-'));
    return openLibrary(flags, origins, store)({});
  });
  try {
    return await fleetSettings(flags, sources);
  } finally {
    if (store) rmSync(store, { recursive: true, force: true, maxRetries: 5 });
  }
}
