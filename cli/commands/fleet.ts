import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname, join, relative, sep } from 'node:path';
import { UsageError } from '../../core/errors.js';
import type { Fleet } from '../../core/model/overview.js';
import { withOverviewLink } from '../../formatters/html/overview-link.js';
import { json } from '../../formatters/json.js';
import { fleetCsv, rulesCsv } from '../../formatters/overview/csv.js';
import { fleetHtml } from '../../formatters/overview/html.js';
import { fleetMarkdown } from '../../formatters/overview/markdown.js';
import { fleetStylish } from '../../formatters/overview/stylish.js';
import { checkDestination, writeNamedFile } from '../destination.js';
import type { OutputFlags } from '../flags.js';
import { reportFile } from '../fleet/job.js';
import { type FleetRequest, scanFleet } from '../fleet/scan-fleet.js';
import { failFor, notify, planOutput } from '../output.js';
import { labelled } from '../project/history.js';

type FleetFlags = OutputFlags & Omit<FleetRequest, 'folders'> & { merge?: boolean; history?: string[] };

export async function runFleet(operands: string[], flags: FleetFlags): Promise<void> {
  if (flags.reports === '') throw new UsageError('The folder name for --reports is empty.');
  const overview = overviewFile(flags);
  const reports =
    flags.reports ?? (overview && `${overview.slice(0, overview.length - extname(overview).length)}-reports`);
  if (reports) checkDestination(reports, operands, { mayBeLink: true });
  const html = (fleet: Fleet) => {
    if (!reports) notify('The overview links to no reports. Give it a file, or name a folder with --reports.');
    return fleetHtml(fleet, (name) => (reports ? linkTo(reportFile(reports, name, 'html'), overview) : undefined));
  };
  const write = planOutput(flags, operands, {
    stylish: fleetStylish,
    json,
    markdown: fleetMarkdown,
    csv: fleetCsv,
    'rules-csv': rulesCsv,
    html,
  });

  const trend = flags.history && (await import('../../features/fleet/trend.js'));
  const history = labelled(flags.history ?? []).flatMap(({ file, label }) => trend?.readEarlier(file, label) ?? []);
  const merged = flags.merge ? (await import('../../features/fleet/merge.js')).mergeShards(operands) : undefined;
  trend?.requireSameAgent(history, (merged ?? flags).agent);

  // This module is built into a file in dist/chunks/.
  const worker = join(dirname(__filename), '..', 'fleet-worker.js');
  const fleet = merged ?? (await scanFleet({ ...flags, folders: operands, reports }, worker));
  write(trend?.withTrend(fleet, history) ?? fleet);
  if (reports && overview) linkBack(fleet, reports, overview, operands);
  failFor(
    fleet.repos.flatMap(({ name, error, failures }) =>
      (error === null ? failures : [error]).map((why) => `${name}: ${why}`),
    ),
  );
}

function overviewFile({ format = [], output }: OutputFlags): string | undefined {
  const request = format.find((each) => each === 'html' || each.startsWith('html:'));
  return request === 'html' ? output : request?.slice('html:'.length);
}

function linkTo(file: string, from = 'index.html'): string | undefined {
  if (!existsSync(file)) return undefined;
  return relative(dirname(from), file).split(sep).map(encodeURIComponent).join('/');
}

/** Links each report to the overview, also those that shards wrote. */
function linkBack({ repos }: Fleet, reports: string, overview: string, operands: readonly string[]): void {
  for (const file of repos.map(({ name }) => reportFile(reports, name, 'html'))) {
    const address = linkTo(overview, file);
    if (!address || !existsSync(file) || !statSync(overview).isFile()) continue;
    const page = readFileSync(file, 'utf8');
    const linked = withOverviewLink(page, address);
    if (linked !== page) writeNamedFile(file, linked, operands);
  }
}
