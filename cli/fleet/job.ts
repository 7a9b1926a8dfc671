// What the command and its workers say to each other.
import { join } from 'node:path';
import type { Settings } from '../../core/config/settings.js';
import { sha256 } from '../../core/digest.js';
import type { Observations } from '../../core/model/observations.js';
import type { RepositoryRow } from '../../core/model/overview.js';
import type { Remote } from '../../core/observed/repository.js';
import type { Gate } from '../../core/scoring/gate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Sources } from '../../core/snapshot/sources/types.js';
import type { Member, Origin } from '../../features/fleet/members.js';
import type { ProjectFlags } from '../flags.js';
import { settingsFor } from '../project/open.js';

export interface Job extends Member {
  flags: ProjectFlags;
  /** Where every member is, in whichever shard. */
  origins: readonly Origin[];
  gate: Gate;
  /** A path that does not exist yet, for a clone. */
  scratch: string;
  wantsReports: boolean;
  /** Whether to ask the command for the repository's records. */
  hasRecords: boolean;
}

/** Who the repository at hand is. The command replies with an `Answer`. */
export interface Question {
  names: string[];
  remote?: Remote;
}

export type Answer = { observations: Observations } | { refusal: string };

export interface Result {
  row: RepositoryRow;
  reports?: { html: string; json: string };
}

/** They are resolved against no files at all, so no scanned repository has a say. */
export async function fleetSettings(flags: ProjectFlags, sources: () => Sources): Promise<Settings> {
  return settingsFor(
    await openSnapshot({ files: {} }),
    '',
    { ...flags, config: flags.config ?? false },
    undefined,
    sources,
  );
}

/** The digest keeps apart the names that differ only in letter case or punctuation. */
export function reportFile(folder: string, name: string, extension: string): string {
  const plain =
    name
      .replace(/[^A-Za-z\d]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 80) || 'repository';
  return join(folder, `${plain}-${sha256(name, 8)}.${extension}`);
}
