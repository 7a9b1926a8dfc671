import type { Host } from '../../catalog/hosts/types.js';
import { isShallow } from '../../snapshot/commits.js';
import type { Snapshot } from '../../snapshot/types.js';
import type { RequestHistory } from './types.js';

const COMMITS = 100;
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

function cameByRequest(message: string, { mergeSubjects = [], mergeTrailers = [] }: Host): boolean {
  const [subject = ''] = message.split('\n');
  return mergeSubjects.some((mark) => mark.test(subject.trim())) || mergeTrailers.some((mark) => mark.test(message));
}

export function requestHistoryOf({ git, revision }: Snapshot, hosts: readonly Host[]): RequestHistory | undefined {
  if (!git || !revision) return undefined;
  const log = git.text(['log', '--first-parent', `--max-count=${COMMITS}`, '-z', '--format=%ct %B', revision, '--']);
  if (!log) return undefined;
  const all = log
    .split('\0')
    .filter((entry) => entry.trim() !== '')
    .map((entry) => ({ time: Number.parseInt(entry, 10), message: entry.slice(entry.indexOf(' ') + 1) }));
  const since = (all[0]?.time ?? 0) - YEAR_IN_SECONDS;
  const recent = all.filter(({ time }) => time >= since);
  const mayGoOn = all.length < COMMITS && recent.length === all.length;
  return {
    commits: recent.length,
    requests: recent.filter(({ message }) => hosts.some((host) => cameByRequest(message, host))).length,
    truncated: mayGoOn && isShallow(git),
  };
}
