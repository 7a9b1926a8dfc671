import { UsageError } from '../../errors.js';
import type { Remote } from '../repository.js';

export interface Connection {
  /** The GraphQL endpoint. */
  url: string;
  token: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

const GITHUB = 'https://api.github.com/graphql';
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Only the environment chooses where the token goes. A repository's remote never does. */
export function connectionFrom(env: Environment, given?: string): Connection {
  const token = (given || env.GITHUB_TOKEN || env.GH_TOKEN || '').trim();
  if (!token) throw new UsageError('GitHub needs a token. Set GITHUB_TOKEN or GH_TOKEN.');
  if (!/^[!-~]+$/.test(token)) throw new UsageError('The GitHub token holds characters that no token has.');

  const url = env.GITHUB_GRAPHQL_URL || endpointOf(env.GH_HOST || 'github.com');
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const isPrivate =
    parsed?.protocol === 'https:' || (parsed?.protocol === 'http:' && LOOPBACK.includes(parsed.hostname));
  if (!parsed || !isPrivate || parsed.username || parsed.password) {
    const variable = env.GITHUB_GRAPHQL_URL ? 'GITHUB_GRAPHQL_URL' : 'GH_HOST';
    throw new UsageError(`${variable} must give an https address with no credentials in it.`);
  }
  return { url: parsed.href, token };
}

function endpointOf(host: string): string {
  if (host === 'github.com') return GITHUB;
  return host.endsWith('.ghe.com') ? `https://api.${host}/graphql` : `https://${host}/api/graphql`;
}

/** Refuses to ask github.com about a repository that is kept elsewhere, where the same name is someone else's. */
export function requireServes({ url }: Connection, { host }: Remote): void {
  const isAlias = /^github(?:\.com)?(?:[-_][\w-]+)?$/.test(host);
  if (url !== GITHUB || isAlias || host === 'ssh.github.com' || host === 'www.github.com') return;
  throw new UsageError(
    `The remote is on ${host}, and the token is sent only to a host that you name. ` +
      'If that is your GitHub Enterprise server, set GH_HOST or GITHUB_GRAPHQL_URL.',
  );
}
