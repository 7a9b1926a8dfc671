import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CONFIG_FILES } from '../../core/config/sources.js';
import { UsageError } from '../../core/errors.js';
import { ancestry } from '../../core/paths.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { readPlainFile } from '../../core/snapshot/text-file.js';
import { isFolder, pathWithin, realPath } from '../../core/system/native-paths.js';
import { excerpt } from '../../core/text.js';
import type { ProjectFlags } from '../flags.js';
import type { MetricsRequest } from '../mx/metrics.js';
import { openProject, type Project } from '../project/open.js';
import { libraryFor } from '../project/sources.js';

export type ServerFlags = ProjectFlags & Omit<MetricsRequest, 'window' | 'save'>;

/** What a server was started on. */
export interface Workspace {
  root: string;
  flags: ServerFlags;
  settings: Project['settings'];
  /** The real path of a folder that a call names. Throws for one outside the server's own. */
  folderOf(path?: string): string;
  /** The files as they are now, with the configuration as it was at the start. */
  open(path?: string): Promise<Project>;
  hasNewConfiguration(): boolean;
}

export async function openWorkspace(start: string | undefined, flags: ServerFlags): Promise<Workspace> {
  const { snapshot, scope, settings } = await openProject(start, flags);
  const { root = '' } = snapshot;
  const home = join(root, scope);

  function folderOf(path = '.'): string {
    const real = realPath(resolve(home, path));
    if (pathWithin(home, real) === undefined) {
      throw new UsageError(`${excerpt(path)} lies outside the folder that the server was started in.`);
    }
    if (!isFolder(real)) throw new UsageError(`There is no folder ${excerpt(path)}.`);
    return real;
  }

  const candidates = ancestry(scope).flatMap((folder) => CONFIG_FILES.map((name) => join(root, folder, name)));
  const stampOf = () =>
    JSON.stringify([settings.source && readPlainFile(settings.source.file), candidates.map(existsSync)]);
  const loaded = stampOf();

  return {
    root,
    flags,
    settings,
    folderOf,
    open: async (path) => {
      const folder = pathWithin(root, folderOf(path)) ?? '';
      const current = await openSnapshot({ root });
      // The refs of a source move while a server runs, so nothing of them is kept between calls.
      const sources = libraryFor(flags, { root })(current);
      return { scope: folder, snapshot: current, sources, settings, now: flags.now };
    },
    hasNewConfiguration: () => flags.config !== false && stampOf() !== loaded,
  };
}
