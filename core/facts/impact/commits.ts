import { compareText } from '../../collections.js';
import type { Snapshot } from '../../snapshot/types.js';

export interface Commit {
  subject: string;
  /** The source files that it changed, of those that are still there. */
  files: readonly string[];
  /** The files of settings and data that it changed with them. */
  dataFiles: readonly string[];
  /** 1 for the newest, and less with age. */
  freshness: number;
}

export interface CommitLog {
  commits: readonly Commit[];
  /** The recent commits that changed a source file. */
  commitsOf(path: string): readonly Commit[];
  activityOf(path: string): number;
  coChangedWith(path: string): string[];
  dataChangedWith(path: string): string[];
}

const REACH = 1500;
/** Older commits still tell what a file is about, but not what it is tied to today. */
const RECENT = 600;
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

export function readCommits(
  snapshot: Snapshot,
  sources: ReadonlySet<string>,
  isData: (path: string) => boolean,
): CommitLog {
  const commits: Commit[] = [];
  const commitsOf = new Map<string, Commit[]>();
  const records = readLog(snapshot).map((record) => {
    const [subject = '', first = '', ...rest] = record.split('\0');
    const changed = [first.replace(/^\n/, ''), ...rest];
    return { subject, changed, files: changed.filter((path) => sources.has(path)) };
  });
  const newest = records.findIndex(({ files }) => files.length > 0);
  for (const [age, { subject, changed, files }] of records.slice(newest, newest + REACH).entries()) {
    if (files.length === 0 || files.length > MOST_FILES) continue;
    const dataFiles = age < RECENT && changed.length <= MOST_FILES ? changed.filter(isData) : [];
    const commit = { subject, files, dataFiles, freshness: 0.5 ** (commits.length / HALF_LIFE) };
    commits.push(commit);
    if (age >= RECENT) continue;
    for (const path of files) {
      if (!commitsOf.has(path)) commitsOf.set(path, []);
      commitsOf.get(path)?.push(commit);
    }
  }

  function changedWith(path: string, kind: 'files' | 'dataFiles'): string[] {
    const own = commitsOf.get(path) ?? [];
    const together = new Map<string, number>();
    for (const other of own.flatMap((commit) => commit[kind])) together.set(other, (together.get(other) ?? 0) + 1);
    const least = Math.max(CO_CHANGE.leastCommits, own.length * CO_CHANGE.leastShare);
    return [...together].flatMap(([other, count]) => (other !== path && count >= least ? other : [])).sort(compareText);
  }

  const activityOf = (path: string) => (commitsOf.get(path) ?? []).reduce((sum, { freshness }) => sum + freshness, 0);
  return {
    commits,
    commitsOf: (path) => commitsOf.get(path) ?? [],
    activityOf,
    coChangedWith: (path) => changedWith(path, 'files'),
    dataChangedWith: (path) => changedWith(path, 'dataFiles'),
  };
}
