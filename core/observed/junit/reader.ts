import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { globby } from 'globby';
import { compareText, groupBy, unique } from '../../collections.js';
import { codeOf, messageOf, UsageError } from '../../errors.js';
import { layerNamedBy } from '../../facts/tests/layers.js';
import type { Facts } from '../../facts/types.js';
import { roundTo, sum } from '../../numbers.js';
import { ancestry, isWithin } from '../../paths.js';
import { namedPathWithin } from '../../system/native-paths.js';
import type { Observations, TestReportRecord } from '../types.js';
import { createLocator, type Placement } from './locate.js';
import { type CaseGroup, type JunitReport, parseJunit } from './parse.js';

export interface JunitRequest {
  /** Files, folders or globs, from the current folder. */
  patterns: readonly string[];
  root: string;
  facts: Facts;
  now: Date;
}

type PlacedGroup = CaseGroup & Placement;

async function filesMatching(pattern: string): Promise<string[]> {
  const found = statSync(pattern, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return [resolve(pattern)];
  const glob = process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern;
  const options = { absolute: true, dot: true, followSymbolicLinks: false, ignore: ['**/node_modules/**'] };
  const files = await (found ? globby('**/*.xml', { ...options, cwd: pattern }) : globby(glob, options));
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
    else if (groups.every(({ isForeign }) => isForeign)) {
      notes.push(`${source} is of another repository: none of its tests is here. It earns nothing.`);
    } else records.push(...recordsOf(groups, report, source, timeOf(report, file, now), facts));
  }
  if (faults.length === files.length) throw new UsageError(`--junit: ${faults[0]}`);
  return { records, notes: [...faults, ...notes] };
}

/** A time without a zone is read as UTC, so that it does not depend on the machine. */
function timeOf({ timestamp = '' }: JunitReport, file: string, now: Date): string {
  const stated = Date.parse(/T[\d:.]+$/.test(timestamp) ? `${timestamp}Z` : timestamp);
  return new Date(Number.isNaN(stated) ? Math.min(statSync(file).mtimeMs, now.getTime()) : stated).toISOString();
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
      seconds: roundTo(seconds, 3),
      directory: ancestry(owners[0] ?? '').find((folder) => owners.every((owner) => isWithin(owner, folder))),
    };
  });
}
