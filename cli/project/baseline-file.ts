import { lstatSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { joinPath } from '../../core/paths.js';
import { readPlainFile, readTextFile } from '../../core/snapshot/text-file.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { followLinks } from '../../core/system/links.js';
import { isInGitFolder, lookAt, namedPathWithin, pathWithin } from '../../core/system/native-paths.js';
import { type Baseline, DEFAULT_BASELINE, EMPTY_BASELINE, parseBaseline } from '../../features/baseline/format.js';
import { checkDestination } from '../destination.js';
import type { Project } from './open.js';

export interface BaselineFlags {
  /** False for `--no-baseline`. */
  baseline?: string | false;
  updateBaseline?: boolean;
  pruneBaseline?: boolean;
}

export interface BaselineFile {
  /** Its absolute path. */
  file: string;
  label: string;
  baseline: Baseline;
}

/** The baseline that the flag names, else the configuration, else the default file if the repository has one. */
export function openBaseline({ snapshot, settings }: Project, flags: BaselineFlags): BaselineFile | undefined {
  const isWritten = flags.updateBaseline || flags.pruneBaseline;
  if (flags.baseline === false) {
    if (isWritten) throw new UsageError('--no-baseline leaves no baseline to write.');
    return undefined;
  }
  const root = snapshot.root ?? process.cwd();
  const label = flags.baseline ?? settings.config.baseline ?? DEFAULT_BASELINE;
  const file = flags.baseline === undefined ? insideRepository(root, label, snapshot.resolve) : resolve(label);
  if (isWritten) checkDestination(file, [root], { mayBeLink: true });
  const text = contentOf(file, snapshot, flags.baseline !== undefined);
  if (typeof text === 'object') throw new UsageError(`${label}: ${text.problem}`);
  if (flags.updateBaseline && !text?.trim()) return { file, label, baseline: EMPTY_BASELINE };
  if (text !== undefined) return { file, label, baseline: parseBaseline(text, label) };
  if (!isWritten && (flags.baseline ?? settings.config.baseline) === undefined) return undefined;
  throw new UsageError(`The baseline ${label} does not exist. Write it with --update-baseline.`);
}

/** A staged scan is judged by the staged baseline, unless the user names a file that is not in the index. */
function contentOf(file: string, snapshot: Snapshot, isNamed: boolean): ReturnType<Snapshot['read']> {
  if (snapshot.kind === 'work-tree') return isNamed ? readTextFile(file) : readPlainFile(file);
  const path = namedPathWithin(snapshot.root ?? '', file);
  const stored = path === undefined ? undefined : snapshot.read(path);
  return stored ?? (isNamed ? readTextFile(file) : undefined);
}

/** The repository chooses this path, so it must not lead a read or a write out of it. */
function insideRepository(root: string, label: string, follow: (path: string) => string | undefined): string {
  // Windows also leaves a folder by `..\`, which is a plain name elsewhere.
  const named = joinPath('', label.replaceAll(sep, '/'));
  const path = named === undefined ? undefined : follow(named);
  const file = path ? join(root, path) : undefined;
  // The disk can have links that the snapshot does not list.
  const real = file && pathWithin(root, followLinks(file).destination);
  if (!file || !real || isInGitFolder(real) || lookAt(file, lstatSync)?.isFile() === false) {
    throw new UsageError(`The baseline ${label} must be a plain file inside the repository, and not in .git.`);
  }
  return file;
}
