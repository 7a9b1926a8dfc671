// Which repository a name means.

import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CloneUrl, parseCloneUrl } from '../clone-url.js';
import type { Git } from '../git.js';

/** No part is `.` or `..`, or starts like an option, since the name becomes part of a URL. */
export function isRepositoryName(name: string): boolean {
  const parts = name.split('/');
  return parts.length > 1 && parts.every((part) => /^[\w.][\w.+-]*$/.test(part) && !/^\.+$/.test(part));
}

/** `origin` comes first. */
export function remotesOf(git: Git | undefined): CloneUrl[] {
  const lines = git?.text(['config', '--local', '--get-regexp', '^remote\\..*\\.url$'])?.split('\n') ?? [];
  const isOrigin = (line: string) => Number(line.startsWith('remote.origin.url '));
  return lines
    .sort((a, b) => isOrigin(b) - isOrigin(a))
    .map((line) => line.slice(line.indexOf(' ') + 1).trim())
    .flatMap((url) => parseCloneUrl(isAbsolute(url) ? pathToFileURL(url).href : url) ?? []);
}

/** Without its port, which differs between the protocols of one host. */
export const plainHost = (host = ''): string => host.replace(/:\d+$/, '').toLowerCase();

/** A folder has no host, and a name without a dot may be an alias of SSH for any. */
const isDefinite = (host: string): boolean => host.includes('.');

export function hasPath({ address, isHosted }: CloneUrl, repository: string): boolean {
  const path = address.slice(isHosted ? 1 : -repository.split('/').length).join('/');
  return path.toLowerCase() === repository.toLowerCase();
}

export function mayBeOn({ address }: CloneUrl, host: string): boolean {
  const own = plainHost(address[0]);
  return own === host || !isDefinite(own) || !isDefinite(host);
}

/** Another repository of the same host, reached in the same way. A folder's host is the folder two above it. */
export function neighbourOf({ remote, address, isHosted }: CloneUrl, repository: string): CloneUrl | undefined {
  const suffix = /\.git\/?$/.test(remote.url) ? '.git' : '';
  const depth = isHosted ? address.length - 1 : 2;
  const start = remote.url.replace(new RegExp(`(?<=[/:])(?:[^/:]+/+){${depth - 1}}[^/:]+/*$`), '');
  const found = parseCloneUrl(`${start}${repository}${suffix}`);
  if (!found || found.address[0] !== address[0]) return undefined;
  return { ...found, remote: { ...found.remote, credentials: remote.credentials } };
}
