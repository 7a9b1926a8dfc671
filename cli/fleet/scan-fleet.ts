import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { addPackFolders, packFolders } from '../../core/config/installed-packs.js';
import { sha256 } from '../../core/digest.js';
import { UsageError } from '../../core/errors.js';
import type { Fleet, RepositoryRow, Shard } from '../../core/model/overview.js';
import type { Gate } from '../../core/scoring/gate.js';
import { realPath } from '../../core/system/native-paths.js';
import { searchPath } from '../../core/system/processes.js';
import { countOf, listOf } from '../../core/text.js';
import { assembleFleet } from '../../features/fleet/assemble.js';
import { type Candidate, fromFolder, fromList, type Member, nameAll } from '../../features/fleet/members.js';
import { isInShard } from '../../features/fleet/shards.js';
import { repositories } from '../../formatters/overview/columns.js';
import { writeNamedFile } from '../destination.js';
import type { ProjectFlags } from '../flags.js';
import { notify } from '../output.js';
import { gateFor } from '../project/gate.js';
import { type Result, reportFile } from './job.js';
import { runJobs } from './pool.js';
import type { FleetRecordFlags } from './records.js';
import { settingsAmong } from './sources.js';

export interface FleetRequest extends ProjectFlags, Gate, FleetRecordFlags {
  folders: readonly string[];
  list?: readonly string[];
  org?: readonly string[];
  shard?: Shard;
  jobs?: number;
  timeout: number;
  /** The folder for each repository's own report. */
  reports?: string;
}

async function fromGitHub(login: string): Promise<Candidate[]> {
  const { connectionFrom } = await import('../../core/observed/github/connection.js');
  const { fromOrganisation } = await import('../../features/fleet/organisation.js');
  const { candidates, skipped } = await fromOrganisation(login, connectionFrom(process.env));
  if (skipped > 0) notify(`Left out of ${login} as archived, forked or empty: ${skipped}.`);
  return candidates;
}

async function membersOf({ folders, list = [], org = [] }: FleetRequest): Promise<Member[]> {
  const candidates = [...folders.filter(Boolean).flatMap(fromFolder), ...list.flatMap(fromList)];
  for (const login of org) candidates.push(...(await fromGitHub(login)));
  if (candidates.length === 0) throw new UsageError('There is no repository to scan. Give folders, --list or --org.');
  if (candidates.every(({ origin }) => 'folder' in origin && !existsSync(origin.folder))) {
    throw new UsageError(`There is no such folder: ${listOf(folders)}. URLs go in a file, for --list.`);
  }
  return nameAll(candidates);
}

function progressText({ error, score, level }: RepositoryRow): string {
  return error ?? (score === null ? 'scanned' : `${score.toFixed(1)}, L${level}`);
}

/** Scans every repository with the same settings, in processes that run `program`. */
export async function scanFleet(request: FleetRequest, program: string): Promise<Fleet> {
  const { config, preset, rule, agent, now = new Date(), shard, reports: folder } = request;
  const flags = { config, preset, rule, agent, now, sources: request.sources, fetch: request.fetch };
  const everyMember = await membersOf(request);
  const origins = everyMember.map(({ origin }) => origin);
  const members = everyMember.filter(({ name }) => !shard || isInShard(name, shard));
  // The workers inherit it, so that no member's `git` is started for another.
  process.env.PATH = searchPath(...origins.flatMap((origin) => ('folder' in origin ? realPath(origin.folder) : [])));
  addPackFolders(packFolders());
  const settings = await settingsAmong(origins, flags);
  const gate = gateFor(settings, request);
  const records = (['github', 'evidence'] as const).filter((kind) => request[kind]);
  const reader = records.length > 0 ? (await import('./records.js')).openRecords(request, settings, now) : undefined;
  const size = Math.min(request.jobs ?? availableParallelism(), members.length);
  notify(`Scanning ${repositories(members.length)} with ${countOf(size, 'worker')}.`);

  const rows: RepositoryRow[] = [];
  function onResult({ row, reports }: Result): void {
    for (const [extension, text] of Object.entries(reports ?? {})) {
      writeNamedFile(reportFile(folder ?? '', row.name, extension), text, request.folders);
    }
    notify(`[${rows.push(row)}/${members.length}] ${row.name}: ${progressText(row)}`);
  }
  const common = { flags, origins, gate, wantsReports: folder !== undefined, hasRecords: reader !== undefined };
  const jobs = members.map((member) => ({ ...member, ...common }));
  await runJobs(jobs, { program, size, timeoutSeconds: request.timeout, answer: reader?.answer, onResult });
  const unclaimed = shard ? undefined : reader?.unclaimed();
  if (unclaimed) notify(unclaimed);

  const { overrides } = settings.policy;
  const judgedBy = JSON.stringify([{ ...settings.config, plugins: undefined }, overrides, agent, gate, ...records]);
  return assembleFleet(rows, {
    agent,
    overrides,
    records: reader && records,
    shard: shard && { ...shard, settings: sha256(judgedBy, 16) },
  });
}
