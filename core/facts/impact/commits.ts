import { compareText } from '../../collections.js';
import type { Snapshot } from '../../snapshot/types.js';

export interface Commit {
  subject: string;
  /** The source files that it changed, of those that are still there. */
  files: readonly string[];
  /** 1 for the newest, and less with age. */
  freshness: number;
}

export interface CommitLog {
  commits: readonly Commit[];
  activityOf(path: string): number;
  coChangedWith(path: string): string[];
}

const REACH = 600;
/** The reach starts at the newest change to a source, so that a commit to tests or guidance moves no figure. */
const SLACK = 20;
/** A commit that changes more files is a sweep, which says nothing about any one of them. */
const MOST_FILES = 30;
/** Age is counted in commits, so that neither the clock nor the pace of a project matters. */
const HALF_LIFE = 150;
const CO_CHANGE = { leastCommits: 3, leastShare: 0.3 };

/** Plumbing only, so that no setting changes the answer. A root commit, or a shallow clone's last, lists no files. */
function readLog({ git, revision }: Snapshot): string[] {
  const ids = revision && git?.text(['rev-list', '--no-merges', `--max-count=${REACH + SLACK}`, revision, '--']);
  const options = ['--stdin', '-r', '-z', '--name-only', '--no-renames', '--encoding=UTF-8', '--format=%x00%x00%s'];
  const output = ids ? git?.text(['diff-tree', ...options], ids) : undefined;
  return (output ?? '').split(/\0{2,3}/);
}

export function readCommits(snapshot: Snapshot, sources: ReadonlySet<string>): CommitLog {
  const commits: Commit[] = [];
  const commitsOf = new Map<string, Commit[]>();
  const records = readLog(snapshot).map((record) => {
    const [subject = '', first = '', ...rest] = record.split('\0');
    return { subject, files: [first.replace(/^\n/, ''), ...rest].filter((path) => sources.has(path)) };
  });
  const newest = records.findIndex(({ files }) => files.length > 0);
  for (const { subject, files } of records.slice(newest, newest + REACH)) {
    if (files.length === 0 || files.length > MOST_FILES) continue;
    const commit = { subject, files, freshness: 0.5 ** (commits.length / HALF_LIFE) };
    commits.push(commit);
    for (const path of files) {
      if (!commitsOf.has(path)) commitsOf.set(path, []);
      commitsOf.get(path)?.push(commit);
    }
  }

  function coChangedWith(path: string): string[] {
    const own = commitsOf.get(path) ?? [];
    const together = new Map<string, number>();
    for (const other of own.flatMap(({ files }) => files)) together.set(other, (together.get(other) ?? 0) + 1);
    const least = Math.max(CO_CHANGE.leastCommits, own.length * CO_CHANGE.leastShare);
    return [...together].flatMap(([other, count]) => (other !== path && count >= least ? other : [])).sort(compareText);
  }

  const activityOf = (path: string) => (commitsOf.get(path) ?? []).reduce((sum, { freshness }) => sum + freshness, 0);
  return { commits, activityOf, coChangedWith };
}
