import { groupBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import type { Fleet } from '../../core/model/overview.js';
import { assembleFleet } from './assemble.js';
import { readFleet } from './fleet-file.js';

type Part = Fleet & Required<Pick<Fleet, 'shard'>> & { file: string };

function readPart(file: string): Part {
  const { shard, ...fleet } = readFleet(file);
  if (!shard || shard.index > shard.count) throw new UsageError(`${file}: It was not written with --shard.`);
  return { ...fleet, shard, file };
}

/** Joins the JSON of every shard of one run. A part that is missing, repeated or judged otherwise is an error. */
export function mergeShards(files: readonly string[]): Fleet {
  const parts = files.map(readPart);
  const [first] = parts;
  if (!first) throw new UsageError('--merge needs the JSON file of each shard.');
  const { count, settings } = first.shard;
  for (const { file, shard, toolVersion } of parts) {
    if (toolVersion !== first.toolVersion)
      throw new UsageError(`${file} was written by version ${toolVersion}, and ${first.file} by ${first.toolVersion}.`);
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
  const { agent, overrides, records, toolVersion } = first;
  return { ...assembleFleet(rows, { agent, overrides, records }), toolVersion };
}
