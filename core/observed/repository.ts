import { basename } from 'node:path';
import type { Snapshot } from '../snapshot/types.js';

export interface Remote {
  host: string;
  /** On hosts with subgroups, it holds slashes. */
  owner: string;
  name: string;
}

/** Reads `https://host/owner/name.git`, `ssh://…` and `git@host:owner/name`. Credentials in it are dropped. */
export function parseRemote(url: string): Remote | undefined {
  const withScheme = url.includes('://') ? url : `ssh://${url.replace(':', '/')}`;
  if (!url.includes(':') || !URL.canParse(withScheme)) return undefined;
  const { hostname, pathname } = new URL(withScheme);
  const parts = pathname.split('/').filter(Boolean);
  const name = parts.pop()?.replace(/\.git$/, '');
  // A host of one letter is a Windows drive.
  if (hostname.length < 2 || !name || parts.length === 0) return undefined;
  return { host: hostname.toLowerCase(), owner: parts.join('/'), name };
}

/** `origin`, or else the first remote. */
export function remoteOf({ git }: Pick<Snapshot, 'git'>): Remote | undefined {
  const lines = git?.text(['config', '--local', '--get-regexp', '^remote\\..*\\.url$'])?.split('\n') ?? [];
  const line = lines.find((each) => each.startsWith('remote.origin.url ')) ?? lines[0] ?? '';
  return parseRemote(line.slice(line.indexOf(' ') + 1).trim());
}

/** The names that records may know this repository by, best first: its remote, its first commit, or its folder. */
export function namesOf(snapshot: Snapshot): string[] {
  const { git, revision, root = '' } = snapshot;
  const remote = remoteOf(snapshot);
  const roots = revision ? git?.text(['rev-list', '--max-parents=0', '--first-parent', revision, '--']) : undefined;
  const names = [
    ...(remote ? [`${remote.host}/${remote.owner}/${remote.name}`, `${remote.owner}/${remote.name}`] : []),
    ...(roots?.split('\n').filter(Boolean) ?? []),
  ];
  return names.length > 0 ? names : [basename(root)];
}

/** Whether `name`, which may be a clone URL, is one of `names`. */
export function isNamed(name: string, names: readonly string[]): boolean {
  const remote = parseRemote(name);
  const plain = remote ? `${remote.host}/${remote.owner}/${remote.name}` : name;
  return names.some((other) => other.toLowerCase() === plain.toLowerCase());
}
