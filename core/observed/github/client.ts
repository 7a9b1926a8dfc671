import { setTimeout as sleep } from 'node:timers/promises';
import { GraphqlResponseError, graphql } from '@octokit/graphql';
import { isRecord, unique } from '../../collections.js';
import { messageOf, UsageError } from '../../errors.js';
import { excerpt } from '../../text.js';
import { VERSION } from '../../version.js';
import type { Connection } from './connection.js';

/** A request gave no data at all. Its message never holds the token. */
export class GitHubError extends UsageError {
  override name = 'GitHubError';

  constructor(
    /** `refused`: the token may not do it. `rejected`: the server does not know the query, or its subject. */
    readonly kind: 'unauthorized' | 'refused' | 'rejected' | 'rate-limit' | 'unavailable' | 'budget',
    message: string,
    /** How long the server asks to be left alone. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

interface ClientLimits {
  /** Requests in all, repeats included. */
  requests: number;
  timeoutMs: number;
  /** The longest wait for a rate limit. A longer one is a failure. */
  longestWaitMs: number;
  /** The pause before a failed query is sent again. */
  retryMs: number;
  /** Hears of each rate limit, with the wait that follows. Without one, the client has given up. */
  onRateLimit?(error: GitHubError, pauseMs: number | undefined): void;
}

/** What could not be read is null in `data`, and `errors` says why. */
interface Answer<Data> {
  data: Data;
  errors: string[];
}

export interface Page<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: readonly (Node | null)[] | null;
}

interface Paging<Data, Node> {
  /** Finds the connection in an answer. */
  pick(data: Data): Page<Node> | null | undefined;
  /** 100 unless given. It is halved when the server cannot answer in time. */
  size?: number;
  /** No further page is asked for once this holds. */
  enough?(nodes: readonly Node[]): boolean;
}

interface Listing<Node> {
  nodes: Node[];
  errors: string[];
  /** False when a failure cut it short. */
  complete: boolean;
}

type Variables = Readonly<Record<string, unknown>>;

export interface GitHubClient {
  /** Sends a query or a mutation. A mutation is sent again only after a rate limit, when it has not been applied. */
  request<Data>(document: string, variables?: Variables): Promise<Answer<Data>>;
  /** Pages through a query that takes `$first` and `$after`. It throws only when the first page fails. */
  list<Data, Node>(document: string, variables: Variables, paging: Paging<Data, Node>): Promise<Listing<Node>>;
}

const DEFAULT_LIMITS: ClientLimits = { requests: 40, timeoutMs: 20_000, longestWaitMs: 60_000, retryMs: 500 };
const ATTEMPTS = 3;
const UNSTATED_WAIT_MS = 60_000;

export function createClient({ url, token }: Connection, overrides: Partial<ClientLimits> = {}): GitHubClient {
  const limits = { ...DEFAULT_LIMITS, ...overrides };
  const clean = (text: string) => excerpt(text.replaceAll(token, '***'), 200);
  let sent = 0;
  /** Set once a rate limit outlasts the longest wait, so that nothing more is sent into it. */
  let exhausted: GitHubError | undefined;

  async function send<Data>(document: string, variables: Variables): Promise<Answer<Data>> {
    if (exhausted) throw exhausted;
    if (++sent > limits.requests)
      throw new GitHubError('budget', `The bound of ${limits.requests} requests was reached.`);
    const signal = AbortSignal.timeout(limits.timeoutMs);
    try {
      const data = await graphql<Data>(document, {
        ...variables,
        headers: { authorization: `bearer ${token}`, 'user-agent': `fluency-lint/${VERSION}` },
        // The address is used as it was given, and a redirect could take the token to another host.
        request: { signal, fetch: (_: string, init: RequestInit) => fetch(url, { ...init, redirect: 'error' }) },
      });
      if (!isRecord(data)) throw new Error('the answer is not GraphQL');
      return { data, errors: [] };
    } catch (error) {
      if (error instanceof GraphqlResponseError && isRecord(error.data) && Object.values(error.data).some(Boolean)) {
        return { data: error.data as Data, errors: unique((error.errors ?? []).map((it) => clean(it.message))) };
      }
      if (signal.aborted)
        throw new GitHubError('unavailable', `GitHub gave no answer in ${limits.timeoutMs / 1000} s.`);
      throw failureOf(error, clean);
    }
  }

  /** How long to wait before the next attempt. Undefined when there is to be none. */
  function pauseAfter(error: GitHubError, document: string, attempt: number): number | undefined {
    const { kind, waitMs = limits.retryMs * attempt } = error;
    if (kind === 'rate-limit') {
      if (waitMs > limits.longestWaitMs || attempt === ATTEMPTS) exhausted = error;
      // By this machine's clock, the limit may be over before it is by the host's.
      const pause = exhausted ? undefined : Math.max(waitMs, limits.retryMs * (attempt - 1));
      limits.onRateLimit?.(error, pause);
      return pause;
    }
    const isMutation = document.trimStart().startsWith('mutation');
    return kind === 'unavailable' && !isMutation && attempt < ATTEMPTS ? waitMs : undefined;
  }

  async function persist<Data>(document: string, variablesAfter: (failure?: GitHubError) => Variables) {
    let failure: GitHubError | undefined;
    for (let attempt = 1; ; attempt++) {
      try {
        return await send<Data>(document, variablesAfter(failure));
      } catch (error) {
        failure = error instanceof GitHubError ? error : undefined;
        const pause = failure && pauseAfter(failure, document, attempt);
        if (pause === undefined) throw error;
        await sleep(pause);
      }
    }
  }

  async function list<Data, Node>(document: string, variables: Variables, paging: Paging<Data, Node>) {
    const nodes: Node[] = [];
    const errors: string[] = [];
    const ending = (complete: boolean) => ({ nodes, errors: unique(errors), complete });
    let after: string | null = null;
    let first = paging.size ?? 100;
    const variablesAfter = (failure?: GitHubError) => {
      if (failure?.kind === 'unavailable') first = Math.ceil(first / 2);
      return { ...variables, first, after };
    };
    try {
      for (;;) {
        const answer = await persist<Data>(document, variablesAfter);
        const page = paging.pick(answer.data);
        errors.push(...answer.errors);
        if (!page) return ending(false);
        nodes.push(...present(page.nodes));
        if (!page.pageInfo.hasNextPage || paging.enough?.(nodes)) return ending(true);
        after = page.pageInfo.endCursor;
      }
    } catch (error) {
      if (after === null || !(error instanceof GitHubError)) throw error;
      errors.push(error.message);
      return ending(false);
    }
  }

  return { request: (document, variables = {}) => persist(document, () => variables), list };
}

/** Any entry of a GraphQL list can be null, and so can the list. */
export const present = <T>(nodes: readonly (T | null)[] | null | undefined): T[] =>
  nodes?.filter((node) => node !== null) ?? [];

interface HttpFailure {
  status?: number;
  response?: { headers?: Record<string, unknown> };
}

function failureOf(error: unknown, clean: (text: string) => string): GitHubError {
  const answered = error instanceof GraphqlResponseError ? error : undefined;
  const { status, response } = answered ? { status: 200, response: answered } : (error as HttpFailure);
  const reason = clean(answered?.errors?.[0]?.message ?? messageOf(error)).replace(/\.$/, '');
  const headers = response?.headers ?? {};
  const isSpent = String(headers['x-ratelimit-remaining']) === '0';
  const isLimited = isSpent || headers['retry-after'] !== undefined || /rate limit/i.test(reason);

  if (status === 429 || (isLimited && (status === 200 || status === 403))) {
    const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : Number.NaN;
    const wait = [Number(headers['retry-after']) * 1000, untilReset].find(Number.isFinite) ?? UNSTATED_WAIT_MS;
    return new GitHubError('rate-limit', `GitHub's rate limit is used up: ${reason}.`, Math.max(0, wait));
  }
  if (status === 401) return new GitHubError('unauthorized', `GitHub does not accept the token: ${reason}.`);
  if (status === 403 || answered?.errors?.some(({ type }) => type === 'FORBIDDEN') || /not accessible/.test(reason)) {
    return new GitHubError('refused', `GitHub refused the request: ${reason}.`);
  }
  // A query that takes GitHub too long can also come back as an error with status 200.
  if (status === undefined || status >= 500 || /something went wrong|timedout/i.test(reason)) {
    return new GitHubError('unavailable', `GitHub could not be reached: ${reason || `status ${status}`}.`);
  }
  return new GitHubError('rejected', `GitHub rejected the request: ${reason || `status ${status}`}.`);
}
