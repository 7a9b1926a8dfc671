import { join } from 'node:path';
import { memoize } from '../../core/collections.js';
import { CodeRefused, isCode } from '../../core/config/trust.js';
import { messageOf, UsageError } from '../../core/errors.js';
import { joinPath } from '../../core/paths.js';
import type { Target } from '../../core/snapshot/locate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { withChanges } from '../../core/snapshot/overlay.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { type Baseline, DEFAULT_BASELINE } from '../../features/baseline/format.js';
import type { ProjectFlags } from '../flags.js';
import { openBaseline } from '../project/baseline-file.js';
import { type Project, settingsFor } from '../project/open.js';
import { sourcesFor } from '../project/sources.js';
import { remembering } from './remembering-git.js';

/** The repository as a scan would open it. Only saved text configures it, so nothing runs because it was typed. */
export interface SavedState {
  project: Project;
  baseline?: Baseline;
  /** The files that the settings and the baseline came from, or would. */
  settingsFiles: ReadonlySet<string>;
  /** Why a scan would stop. The project then has the default settings. */
  problem?: string;
}

/** `drafts` are files that an editor holds and the disk does not have yet. */
export async function openSaved({ root, scope }: Target, flags: ProjectFlags, drafts: string[]): Promise<SavedState> {
  const disk = await openSnapshot({ root });
  const snapshot = forManyScans(disk, drafts);
  const settingsFiles = new Set<string>();
  const read: Snapshot['read'] = (path) => {
    settingsFiles.add(disk.resolve(path) ?? path);
    return disk.read(path);
  };
  try {
    const settings = await settingsFor({ ...disk, read }, scope, flags).catch((error) => {
      if (!(error instanceof CodeRefused)) requireFirstCode(disk, settingsFiles);
      throw error;
    });
    requireFirstCode(disk, settingsFiles);
    const project = { snapshot, scope, settings, sources: sourcesFor({ ...flags }, disk), now: flags.now };
    settingsFiles.add(joinPath('', settings.config.baseline ?? DEFAULT_BASELINE) ?? '');
    return { project, settingsFiles, baseline: openBaseline(project, {})?.baseline };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const settings = await settingsFor(disk, scope, { config: false });
    return { project: { snapshot, scope, settings }, settingsFiles, problem: messageOf(error) };
  }
}

export const isIgnoredByGit = ({ git }: Snapshot, path: string): boolean =>
  Boolean(git?.text(['check-ignore', '--', `./${path}`]));

const codeAsRun = new Map<string, unknown>();

/** Node.js loads a module once, so a later text of it cannot take effect. */
function requireFirstCode({ root = '', read }: Snapshot, paths: ReadonlySet<string>): void {
  for (const path of paths) {
    const file = join(root, path);
    if (!isCode({ file, label: path })) continue;
    if (!codeAsRun.has(file)) codeAsRun.set(file, read(path));
    if (codeAsRun.get(file) !== read(path))
      throw new UsageError(`${path} has changed. Restart the server to apply it.`);
  }
}

function forManyScans(disk: Snapshot, drafts: readonly string[]): Snapshot {
  const added = drafts
    .filter((path) => !disk.entries.has(path) && !isIgnoredByGit(disk, path))
    .map((path) => ({ path, content: new Uint8Array() }));
  const listed = added.length > 0 ? withChanges(disk, added) : disk;
  return { ...listed, resolve: memoize(listed.resolve), git: disk.git && remembering(disk.git) };
}
