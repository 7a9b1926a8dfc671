import { UsageError } from '../../core/errors.js';
import { createClient, type Page } from '../../core/observed/github/client.js';
import type { Connection } from '../../core/observed/github/connection.js';
import type { Candidate, Origin } from './members.js';

const REPOSITORIES = `query ($login: String!, $first: Int!, $after: String) {
  organization(login: $login) {
    repositories(first: $first, after: $after, orderBy: { field: NAME, direction: ASC }) {
      pageInfo { hasNextPage endCursor }
      nodes { nameWithOwner url diskUsage isArchived isFork isEmpty }
    }
  }
}`;

/** At 100 to a page, enough for 100,000 repositories. */
const MOST_REQUESTS = 1000;

interface Repository {
  nameWithOwner: string;
  url: string;
  /** In kilobytes. */
  diskUsage: number | null;
  isArchived: boolean;
  isFork: boolean;
  isEmpty: boolean;
}

type Data = { organization: { repositories: Page<Repository> } | null };

/** The token goes to the API's own host, or to the host that it is the `api.` of, whatever address an answer holds. */
function originOf({ url }: Repository, connection: Connection): Origin {
  const api = new URL(connection.url).origin;
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || ![api, api.replace('://api.', '://')].includes(address.origin)) {
    return { problem: 'GitHub gave an address on another host, so it was not cloned.' };
  }
  return { url: address.origin + address.pathname, credentials: `x-access-token:${connection.token}` };
}

/** The repositories that the token can see, less the archived, the forked and the empty. */
export async function fromOrganisation(login: string, connection: Connection) {
  const client = createClient(connection, { requests: MOST_REQUESTS });
  const pick = (data: Data) => data.organization?.repositories;
  const { nodes, errors, complete } = await client.list(REPOSITORIES, { login }, { pick });
  if (!complete || errors.length > 0) {
    throw new UsageError(`The repositories of ${login} could not all be listed. ${errors.join(' ')}`.trim());
  }
  const active = nodes.filter(({ isArchived, isFork, isEmpty }) => !isArchived && !isFork && !isEmpty);
  const candidates = active.map(
    (repository): Candidate => ({
      origin: originOf(repository, connection),
      address: [new URL(connection.url).host.replace(/^api\./, ''), ...repository.nameWithOwner.split('/')],
      nameLength: 2,
      size: (repository.diskUsage ?? 0) * 1024,
    }),
  );
  return { candidates, skipped: nodes.length - active.length };
}
