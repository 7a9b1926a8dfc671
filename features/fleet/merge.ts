import { groupBy } from '../../core/collections.js';
import { requireValid } from '../../core/config/validation.js';
import { UsageError } from '../../core/errors.js';
import type { Fleet } from '../../core/model/overview.js';
import { readTextFile } from '../../core/snapshot/text-file.js';
import { VERSION } from '../../core/version.js';
import { assembleFleet } from './assemble.js';
import { fleet as validateFleet } from './fleet-validator.cjs';

type Part = Fleet & Required<Pick<Fleet, 'shard'>> & { file: string };

function parse(file: string): unknown {
  const text = readTextFile(file);
  if (typeof text !== 'string') throw new UsageError(`${file}: ${text?.problem ?? 'It does not exist.'}`);
  try {
    return JSON.parse(text);
  } catch {
    throw new UsageError(`${file}: It is not JSON.`);
  }
}

function readPart(file: string): Part {
  const document = parse(file);
  requireValid(validateFleet, document, file);
  const { shard, ...fleet } = document as Fleet;
  if (!shard || shard.index > shard.count) throw new UsageError(`${file}: It was not written with --shard.`);
  if (fleet.toolVersion !== VERSION) {
    throw new UsageError(`${file}: It was written by version ${fleet.toolVersion}, and this is ${VERSION}.`);
  }
  return { ...fleet, shard, file };
}

/** Joins the JSON of every shard of one run. A part that is missing, repeated or judged otherwise is an error. */
export function mergeShards(files: readonly string[]): Fleet {
  const parts = files.map(readPart);
  const [first] = parts;
  if (!first) throw new UsageError('--merge needs the JSON file of each shard.');
  const { count, settings } = first.shard;
  for (const { file, shard } of parts) {
    if (shard.count !== count)
      throw new UsageError(`${file} is one of ${shard.count} shards, and ${first.file} of ${count}.`);
    if (shard.settings !== settings)
      throw new UsageError(`${file} was scanned with other settings than ${first.file}.`);
  }
  const byIndex = groupBy(parts, ({ shard }) => shard.index);
  for (let index = 1; index <= count; index++) {
    const given = byIndex.get(index)?.length ?? 0;
    if (given !== 1) throw new UsageError(`Shard ${index}/${count} is ${given === 0 ? 'missing' : 'given twice'}.`);
  }
  const rows = parts.flatMap(({ repos }) => repos);
  const repeated = [...groupBy(rows, ({ name }) => name)].find(([, group]) => group.length > 1);
  if (repeated) throw new UsageError(`Two shards hold ${repeated[0]}.`);
  return assembleFleet(rows, { agent: first.agent, overrides: first.overrides });
}
