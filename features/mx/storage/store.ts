// Each record is a file of its own that is never rewritten, so writers need no lock and branches never conflict.

import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ValidateFunction } from 'ajv';
import { compareText, isRecord } from '../../../core/collections.js';
import { refuseNewer } from '../../../core/config/format-version.js';
import { requireValid } from '../../../core/config/validation.js';
import { codeOf, messageOf, UsageError } from '../../../core/errors.js';
import type { Diagnostic } from '../../../core/model/evidence.js';
import type { FrontierSnapshot } from '../../../core/model/frontier.js';
import type { MxEvent, MxSnapshot } from '../../../core/model/mx.js';
import { readTextFile } from '../../../core/snapshot/text-file.js';
import { writeAtomically } from '../../../core/system/atomic-write.js';
import { jsonIn } from '../../../core/text.js';
import { byTime, timeIn } from '../../../core/time.js';
import { folderInside, STORE } from './folders.js';
import { frontierSnapshot, mxEvent, mxSnapshot } from './validators.cjs';

const FORMAT_VERSION = 1;

/** A writer looks for a newer format in so many of the latest files, which keeps a hook quick. */
const CHECKED_BEFORE_WRITING = 20;

interface Stored {
  events: MxEvent;
  frontier: FrontierSnapshot;
  metrics: MxSnapshot;
}

type Shelf = keyof Stored;

const SHELVES: Record<Shelf, { extension: '.json' | '.jsonl'; validate: ValidateFunction }> = {
  events: { extension: '.jsonl', validate: mxEvent },
  frontier: { extension: '.jsonl', validate: frontierSnapshot },
  metrics: { extension: '.json', validate: mxSnapshot },
};

export interface Store {
  /** Oldest first. Throws for a file of a newer format. */
  read<S extends Shelf>(shelf: S): Stored[S][];
  /** Writes nothing when the shelf has a record of this time and `key`. Throws for one that is not valid. */
  add<S extends Shelf>(shelf: S, record: Stored[S], key: string): { path: string; isNew: boolean };
  /** What was skipped so far. */
  diagnostics(): Diagnostic[];
}

/** `root` is the real path of the repository. */
export function openStore(root: string): Store {
  const skipped = new Map<string, Diagnostic>();
  const skip = (diagnostic: Diagnostic) => skipped.set(`${diagnostic.path}:${diagnostic.line}`, diagnostic);

  /** A name that starts with a dot is what a killed writer left. */
  function pathsOn(shelf: Shelf): string[] {
    const folder = `${STORE}/${shelf}`;
    const absolute = folderInside(root, folder);
    try {
      const names = readdirSync(absolute).filter((name) => /^[^.]/.test(name) && /\.jsonl?$/.test(name));
      return names.sort(compareText).map((name) => `${folder}/${name}`);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw new UsageError(`${folder} could not be read (${codeOf(error) ?? messageOf(error)}).`);
    }
  }

  function recordsIn(shelf: Shelf, path: string): unknown[] {
    const file = join(root, path);
    const isPlain = lstatSync(file, { throwIfNoEntry: false })?.isFile() !== false;
    const text = (isPlain ? readTextFile(file) : { problem: 'It is not a plain file.' }) ?? '';
    if (typeof text !== 'string') {
      skip({ kind: 'unreadable', path, message: `It was skipped. ${text.problem}` });
      return [];
    }
    if (text.trim() === '') skip({ kind: 'malformed', path, message: 'It was skipped: it is empty.' });
    return (path.endsWith('.jsonl') ? text.split('\n') : [text]).flatMap((content, index) => {
      if (content.trim() === '') return [];
      const value = jsonIn(content);
      refuseNewer(value, FORMAT_VERSION, path);
      const problem = problemOf(value, shelf);
      if (problem) skip({ kind: 'malformed', path, line: index + 1, message: `It was skipped: ${problem}` });
      return problem ? [] : [value];
    });
  }

  return {
    read: <S extends Shelf>(shelf: S) =>
      (pathsOn(shelf).flatMap((path) => recordsIn(shelf, path)) as Stored[S][]).sort(byTime),
    add(shelf, record, key) {
      const { extension } = SHELVES[shelf];
      const stored = { formatVersion: FORMAT_VERSION, ...record };
      const problem = problemOf(stored, shelf);
      if (problem) throw new UsageError(`Nothing was stored: ${problem}`);
      for (const path of pathsOn(shelf).slice(-CHECKED_BEFORE_WRITING)) recordsIn(shelf, path);

      const path = `${STORE}/${shelf}/${record.time.replace(/[:.]/g, '-')}-${key}${extension}`;
      const isNew = !lstatSync(join(root, path), { throwIfNoEntry: false });
      const indent = extension === '.json' ? 2 : undefined;
      if (isNew) writeAtomically(join(root, path), `${JSON.stringify(stored, null, indent)}\n`);
      return { path, isNew };
    },
    diagnostics: () => [...skipped.values()],
  };
}

function problemOf(value: unknown, shelf: Shelf): string | undefined {
  if (!isRecord(value)) return 'it is not a whole JSON object.';
  try {
    requireValid(SHELVES[shelf].validate, value, '');
  } catch (error) {
    return messageOf(error).replace(/^: /, '');
  }
  return timeIn(String(value.time)) ? undefined : 'time: there is no such time.';
}
