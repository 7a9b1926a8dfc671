import { unescape as decodePercent } from 'node:querystring';

export interface Remote {
  /** It holds no password. */
  url: string;
  /** `user:password`, for the host of `url` alone. */
  credentials?: string;
}

export interface CloneUrl {
  remote: Remote;
  /** The host and the folders, without `.git`. */
  address: string[];
  isHosted: boolean;
}

/** What git has built in. Any other scheme would start a helper program of that name. */
export const PROTOCOLS = ['https', 'http', 'ssh', 'git', 'file'];

/** Such as `git@host:owner/name`. No part starts like an option, and `helper::address` does not fit. */
const SCP_FORM = /^(?:\w[\w.-]*@)?(\w[\w.-]+):([^-:\s]\S*)$/;

export function parseCloneUrl(written: string): CloneUrl | undefined {
  if (/\p{Cc}/u.test(written)) return undefined;
  if (!written.includes('://')) {
    const [, host, path] = SCP_FORM.exec(written) ?? [];
    return host && path ? cloneUrlOf({ url: written }, host.toLowerCase(), path) : undefined;
  }
  if (!URL.canParse(written)) return undefined;
  const url = new URL(written);
  const [user, password, host] = [decodePercent(url.username), decodePercent(url.password), decodePercent(url.host)];
  if (!PROTOCOLS.includes(url.protocol.slice(0, -1)) || url.search || url.hash) return undefined;
  if (user.startsWith('-') || host.startsWith('-')) return undefined;
  const path = decodePercent(url.pathname);
  if (!url.protocol.startsWith('http')) return password ? undefined : cloneUrlOf({ url: url.href }, host, path);
  const credentials = user || password ? `${user}:${password}` : undefined;
  return cloneUrlOf({ url: url.origin + url.pathname, credentials }, host, path);
}

function cloneUrlOf(remote: Remote, host: string, path: string): CloneUrl | undefined {
  const parts = path
    .replace(/\.git\/?$/, '')
    .split('/')
    .filter(Boolean);
  return parts.length > 0 ? { remote, address: [host, ...parts], isHosted: host !== '' } : undefined;
}
