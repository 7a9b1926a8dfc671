import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { globby } from 'globby';
import { layerNamedBy } from '../../catalog/tests/layers.js';
import { compareText, groupBy, unique } from '../../collections.js';
import { codeOf, messageOf, UsageError } from '../../errors.js';
import type { Facts } from '../../facts/types.js';
import type { Observations, TestReportRecord } from '../../model/observations.js';
import { roundTo, sum } from '../../numbers.js';
import { ancestry, isWithin } from '../../paths.js';
import { isFolder, namedPathWithin } from '../../system/native-paths.js';
import { secondsIn, timeIn } from '../../time.js';
import { createLocator, type Placement } from './locate.js';
import { type CaseGroup, type JunitReport, parseJunit } from './parse.js';

interface JunitRequest {
  /** Files, folders or globs, from the current folder. */
  patterns: readonly string[];
  root: string;
  facts: Facts;
  now: Date;
}

type PlacedGroup = CaseGroup & Placement;

async function filesMatching(pattern: string): Promise<string[]> {
  // An empty glob would match every file.
  if (pattern === '') throw new UsageError('--junit: the name is empty.');
  const found = existsSync(pattern);
  if (found && !isFolder(pattern)) return [resolve(pattern)];
  const glob = process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern;
  const options = { absolute: true, dot: true, followSymbolicLinks: false, ignore: ['**/node_modules/**'] };
  const listing = found ? globby('**/*.xml', { ...options, cwd: pattern }) : globby(glob, options);
  const files = await listing.catch((error) => {
    throw new UsageError(`--junit: "${pattern}" could not be searched (${codeOf(error) ?? messageOf(error)}).`);
  });
  if (files.length === 0) throw new UsageError(`--junit: no file matches "${pattern}".`);
  return files.map((file) => resolve(file));
}

/** A report outside the repository goes by its name alone, so that no path of this machine is kept. */
const labelOf = (file: string, root: string): string => namedPathWithin(root, file) ?? basename(file);

export async function readJunit({ patterns, root, facts, now }: JunitRequest): Promise<Observations> {
  const files = unique((await Promise.all(patterns.map(filesMatching))).flat()).sort(compareText);
  const locate = createLocator(facts);
  const records: TestReportRecord[] = [];
  const notes: string[] = [];
  const faults: string[] = [];
  for (const file of files) {
    const source = labelOf(file, root);
    const report = await parseJunit(file).catch((error) => {
      faults.push(`${source} could not be read: ${codeOf(error) ?? messageOf(error)}.`);
    });
    if (!report) continue;
    const groups = report.groups.map((group) => ({ ...group, ...locate(group.name) }));
    if (groups.length === 0) notes.push(`${source} holds no test cases, and earns nothing.`);
    else if (report.hidesFailure)
      notes.push(`${source} tells of a failure that none of its cases has. It earns nothing.`);
    else if (groups.every(({ isForeign }) => isForeign)) {
      notes.push(`${source} is of another repository: none of its tests is here. It earns nothing.`);
    } else records.push(...recordsOf(groups, report, source, timeOf(report, file, now), facts));
  }
  if (faults.length === files.length) throw new UsageError(`--junit: ${faults[0]}`);
  return { records, notes: [...faults, ...notes] };
}

/** Mocha writes the date as HTTP does, and TestNG ends it with the name of a zone, which is passed over. */
function timeOf({ timestamp = '' }: JunitReport, file: string, now: Date): string {
  const asDate = new Date(timestamp);
  const isHttpDate = timestamp.endsWith(' GMT') && asDate.toUTCString() === timestamp;
  const stated = timeIn(isHttpDate ? asDate.toISOString() : timestamp.replace(/ ?[A-Z]{3,5}$/, ''));
  return stated ?? new Date(Math.min(statSync(file).mtimeMs, now.getTime())).toISOString();
}

function recordsOf(groups: PlacedGroup[], report: JunitReport, source: string, time: string, { projects }: Facts) {
  const usual = source.includes('failsafe-reports/') ? 'integration' : (layerNamedBy(source) ?? 'unit');
  const layers = groupBy(groups, ({ layer }) => layer ?? usual);
  return [...layers].map(([layer, members]): TestReportRecord => {
    const total = (key: Exclude<keyof CaseGroup, 'name'>) => sum(members.map((it) => it[key]));
    const seconds =
      layers.size === 1 ? (report.seconds ?? total('seconds')) : Math.min(total('seconds'), report.seconds ?? Infinity);
    const owners = members.map(({ path }) =>
      path === undefined ? '' : (projects.owning(`${path}/-`)?.directory ?? ''),
    );
    return {
      kind: 'test-report',
      reader: 'junit',
      source,
      time,
      layer,
      tests: total('tests'),
      failures: total('failures'),
      skipped: total('skipped'),
      seconds: secondsIn(roundTo(seconds, 3)),
      directory: ancestry(owners[0] ?? '').find((folder) => owners.every((owner) => isWithin(owner, folder))),
    };
  });
}
