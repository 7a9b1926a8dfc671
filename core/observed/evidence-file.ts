import { existsSync, statSync } from 'node:fs';
import { isRecord } from '../collections.js';
import { refuseNewer } from '../config/format-version.js';
import { configError, requireValid } from '../config/validation.js';
import { messageOf, UsageError } from '../errors.js';
import { jsonProblem } from '../json-problem.js';
import type { Observations, ObservedRecord } from '../model/observations.js';
import { readTextFile } from '../snapshot/text-file.js';
import { countOf, excerpt, jsonIn, listOf, wordSet } from '../text.js';
import { evidence as validate } from './evidence-validator.cjs';
import { impossibleIn } from './impossible.js';
import { isNamed } from './repository.js';

const FORMAT_VERSION = 1;

interface EvidenceFile {
  repository: string;
  records: (ObservedRecord & { repository?: string })[];
  notes?: string[];
}

export function serializeEvidence({ records, notes }: Observations, repository: string): string {
  // How a record was first read is left out, since whoever edits the file could claim anything.
  const saved = records.map(({ reader: _, ...record }) => record);
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, repository, records: saved, notes }, null, 2)}\n`;
}

/** Throws unless saving to `file` would lose nothing but earlier evidence, of a format that is known. */
export function requireReplaceable(file: string): void {
  // A device or a pipe has nothing to lose, and reading it could wait for ever.
  if (!existsSync(file) || !statSync(file).isFile()) return;
  const text = readTextFile(file);
  if (typeof text === 'string' && text.trim() === '') return;
  const value = typeof text === 'string' ? jsonIn(text) : undefined;
  refuseNewer(value, FORMAT_VERSION, file);
  const refusal = (what: string) =>
    new UsageError(`--save-evidence would replace ${file}, ${what}. Give another name.`);
  if (!isRecord(value) || value.formatVersion !== FORMAT_VERSION || !Array.isArray(value.records)) {
    throw refusal('which is no evidence file');
  }
  // Saving always writes `notes`.
  if (value.records.length > 0 && !value.notes) throw refusal('whose records it did not save');
}

/** No reader makes these, so an evidence file may hold the only copy. */
const HAND_WRITTEN = wordSet(
  'cold-start rollback audit-trail effectiveness layer-added coverage rule-update auto-repair',
);

/** Adds what a person put into the earlier `file`, unless the same source has spoken of the same thing again. */
export function withHandWritten(observations: Observations, file: string): Observations {
  const text = existsSync(file) && statSync(file).isFile() ? readTextFile(file) : undefined;
  if (typeof text !== 'string' || text.trim() === '') return observations;
  const own = parse(file).records.filter(({ kind }) => HAND_WRITTEN.has(kind));
  const isRenewed = ({ kind, source }: ObservedRecord) =>
    observations.records.some((record) => record.kind === kind && record.source === source);
  return { ...observations, records: [...own.filter((record) => !isRenewed(record)), ...observations.records] };
}

function parse(file: string): EvidenceFile {
  const text = readTextFile(file);
  if (text === undefined) throw new UsageError(`--evidence: there is no file ${file}.`);
  if (typeof text !== 'string') throw new UsageError(`${file}: ${text.problem}`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file} is not valid JSON: ${jsonProblem(text) ?? excerpt(messageOf(error))}`);
  }
  refuseNewer(value, FORMAT_VERSION, file);
  requireValid(validate, value, file);
  return value as EvidenceFile;
}

interface Attested {
  repository: string;
  /** Each with the name of the repository that it is of. */
  records: { of: string; record: ObservedRecord }[];
  notes: string[];
}

export function readAttested(file: string): Attested {
  const { repository, records, notes = [] } = parse(file);
  const checked = records.map(({ repository: of = repository, ...record }, index) => {
    const impossible = impossibleIn(record);
    if (impossible) throw configError(file, `records.${index}.${impossible.key}`, impossible.problem);
    return { of, record: { ...record, reader: 'attested' as const } };
  });
  return { repository, records: checked, notes };
}

/** A name may be a URL with credentials. */
export const nameToShow = (name: string): string => excerpt(name.replace(/\/\/[^/]*@/, '//'));

/** `names` are those of the scanned repository. */
export function readEvidence(file: string, names: readonly string[]): Observations {
  const { repository, records, notes } = readAttested(file);
  const others = records.map(({ of }) => of).filter((name) => !isNamed(name, names));
  const whose = listOf([...new Set(others)].map(nameToShow));
  const count = countOf(others.length, 'attested record');
  const foreign = `Nothing is earned by ${count} of another repository (${whose}). This one is ${names[0]}.`;
  return {
    records: records.filter(({ of }) => isNamed(of, names)).map(({ record }) => record),
    notes: [...(isNamed(repository, names) ? notes : []), ...(others.length > 0 ? [foreign] : [])],
  };
}
