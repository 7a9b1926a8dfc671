// The records of a fleet. The command reads them, and each worker asks it for those of the repository at hand.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, unique } from '../../core/collections.js';
import type { Settings } from '../../core/config/settings.js';
import { UsageError } from '../../core/errors.js';
import type { Observations } from '../../core/model/observations.js';
import { nameToShow, readAttested } from '../../core/observed/evidence-file.js';
import { connectionFrom } from '../../core/observed/github/connection.js';
import { isNamed } from '../../core/observed/repository.js';
import { isFolder } from '../../core/system/native-paths.js';
import { listOf } from '../../core/text.js';
import { combined } from '../records/read.js';
import { createHostReader } from './host-reader.js';
import type { Question } from './job.js';

export interface FleetRecordFlags {
  github?: boolean;
  evidence?: readonly string[];
  /** In seconds. */
  rateLimitWait: number;
}

export interface FleetRecords {
  answer(name: string, question: Question): Promise<Observations>;
  /** A word on the attested records that no scanned repository has claimed. */
  unclaimed(): string | undefined;
}

function filesIn(path: string): string[] {
  if (!isFolder(path)) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith('.json'));
  if (names.length === 0) throw new UsageError(`--evidence: the folder ${path} has no JSON file.`);
  return names.sort(compareText).map((name) => join(path, name));
}

/** Throws for a bad file or a missing token, before anything is scanned. */
export function openRecords(flags: FleetRecordFlags, settings: Settings, now: Date): FleetRecords {
  const files = (flags.evidence ?? []).flatMap(filesIn).map(readAttested);
  const host = flags.github && createHostReader(connectionFrom(process.env), settings, now, flags.rateLimitWait);
  const subjects = unique(files.flatMap(({ repository, records }) => [repository, ...records.map(({ of }) => of)]));
  const unclaimed = new Set(files.flatMap(({ records }) => records.map(({ of }) => of)));

  async function answer(name: string, { names, remote }: Question): Promise<Observations> {
    const own = new Set(subjects.filter((subject) => isNamed(subject, names)));
    for (const subject of own) unclaimed.delete(subject);
    const attested = files.map(({ repository, records, notes }) => ({
      records: records.filter(({ of }) => own.has(of)).map(({ record }) => record),
      notes: own.has(repository) ? notes : [],
    }));
    return combined([...attested, ...(host ? [await host(name, remote)] : [])], settings);
  }

  return {
    answer,
    unclaimed: () =>
      unclaimed.size > 0
        ? `--evidence has records of ${listOf([...unclaimed].map(nameToShow))}, which no scanned repository goes by.`
        : undefined,
  };
}
