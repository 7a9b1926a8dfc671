// A fleet's members are each other's sources.
import { dirname, join } from 'node:path';
import { type CloneUrl, parseCloneUrl } from '../../core/snapshot/clone-url.js';
import type { SourceLibrary } from '../../core/snapshot/sources/library.js';
import type { Sources } from '../../core/snapshot/sources/types.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Origin } from '../../features/fleet/members.js';
import { libraryFor } from '../project/sources.js';
import type { Job } from './job.js';

/** One for all of a worker's jobs, so that what they share is read once. */
let library: SourceLibrary | undefined;

function urlOf(origin: Origin): CloneUrl | undefined {
  if (!('url' in origin)) return undefined;
  const parsed = parseCloneUrl(origin.url);
  return parsed && { ...parsed, remote: origin };
}

export function sourcesOf({ flags, origin, origins, scratch }: Job, snapshot: Snapshot): Sources {
  library ??= libraryFor(flags, {
    members: {
      folders: origins.flatMap((each) => ('folder' in each ? each.folder : [])),
      urls: origins.flatMap((each) => urlOf(each) ?? []),
      store: join(dirname(scratch), 'sources'),
    },
  });
  return library(snapshot, urlOf(origin));
}
