import { join } from 'node:path';
import { UsageError } from '../../core/errors.js';
import type { Issue, MxPolicy } from '../../core/model/mx.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { isFolder, realPath } from '../../core/system/native-paths.js';
import type { Tracker } from '../../features/mx/github.js';
import { readIssueFolder } from '../../features/mx/issues/markdown.js';
import { folderInside, STORE } from '../../features/mx/storage/folders.js';

export interface IssueFlags {
  github?: boolean;
  /** A folder of Markdown issues. */
  issues?: string;
}

const DEFAULT_ISSUES = `${STORE}/issues`;

/** The issues in the folder that the flag names, else the configuration, else the default one if it is there. */
export function folderIssues(
  snapshot: Snapshot,
  flags: IssueFlags,
  policy: MxPolicy,
): { issues?: Issue[]; notes: string[] } {
  const read = (folder: string, named: string, origin: string) => {
    if (!isFolder(folder)) throw new UsageError(`${origin}: there is no folder ${named}.`);
    return readIssueFolder(realPath(folder), snapshot);
  };
  if (flags.issues !== undefined) return read(flags.issues, flags.issues, '--issues');
  const { root = '' } = snapshot;
  if (policy.issues !== undefined)
    return read(folderInside(root, policy.issues, 'mx.issues: '), policy.issues, 'mx.issues');
  if (!isFolder(join(root, DEFAULT_ISSUES))) return { notes: [] };
  return readIssueFolder(realPath(folderInside(root, DEFAULT_ISSUES)), snapshot);
}

/** Undefined without `--github`, which is the only way to the network. */
export async function trackerFor(snapshot: Snapshot, flags: IssueFlags): Promise<Tracker | undefined> {
  if (!flags.github) return undefined;
  const [{ connect }, { createTracker }] = await Promise.all([
    import('../records/github.js'),
    import('../../features/mx/github.js'),
  ]);
  const { client, remote } = connect(snapshot);
  return createTracker(client, remote);
}

export const joinIssues = (...trackers: (readonly Issue[] | undefined)[]): Issue[] | undefined =>
  trackers.some(Boolean) ? trackers.flatMap((issues) => issues ?? []) : undefined;
