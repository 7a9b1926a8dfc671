import { isShallow } from '../../snapshot/commits.js';
import type { Snapshot } from '../../snapshot/types.js';
import type { RequestHistory } from './types.js';

const COMMITS = 100;
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** What hosts and merge bots write into the subject of a commit. */
const SUBJECT_MARKS = [
  /^Merge pull request /,
  /\([#!]\d+\)\.?$/,
  /^Merged PR \d/,
  /\(pull request #\d/,
  /^(?:Auto merge of|Merge) #\d/,
  /^Pull request #\d/,
];

const BODY_MARKS = [
  /^See merge request /m,
  /^(?:PR-URL|Pull Request resolved|Pull-request|Reviewed-on|Differential Revision|Part-of): /im,
  /^Closes #\d+ from /m,
  /^PR Close #\d/m,
  /\/codereview\/\d/,
];

function cameByRequest(message: string): boolean {
  const [subject = ''] = message.split('\n');
  return SUBJECT_MARKS.some((mark) => mark.test(subject.trim())) || BODY_MARKS.some((mark) => mark.test(message));
}

export function requestHistoryOf({ git, revision }: Snapshot): RequestHistory | undefined {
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
    requests: recent.filter(({ message }) => cameByRequest(message)).length,
    truncated: mayGoOn && isShallow(git),
  };
}
