// One reader of the host for all workers, since a rate limit is the token's, and GitHub asks for requests in series.

import type { Settings } from '../../core/config/settings.js';
import { UsageError } from '../../core/errors.js';
import type { Observations } from '../../core/model/observations.js';
import { createClient, GitHubError } from '../../core/observed/github/client.js';
import { type Connection, requireServes } from '../../core/observed/github/connection.js';
import { readHost } from '../../core/observed/github/reader.js';
import type { Remote } from '../../core/observed/repository.js';
import { notify } from '../output.js';
import { hostRequestOf } from '../records/read.js';

/** Long enough for a clock that is a little ahead of the host's. */
const RETRY_MS = 2000;

export type HostReader = (name: string, remote: Remote | undefined) => Promise<Observations>;

function reasonNotToAsk(connection: Connection, remote: Remote | undefined): string | undefined {
  if (!remote) return 'It has no git remote.';
  try {
    requireServes(connection, remote);
    return undefined;
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
}

export function createHostReader(
  connection: Connection,
  settings: Settings,
  now: Date,
  waitSeconds: number,
): HostReader {
  /** Once set, nothing more is sent. */
  let stop: UsageError | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function onRateLimit(error: GitHubError, pauseMs: number | undefined): void {
    if (pauseMs === undefined) stop = new UsageError(`${error.message} --rate-limit-wait sets how long to wait.`);
    else notify(`GitHub’s rate limit is used up. Waiting ${Math.ceil(pauseMs / 1000)} s.`);
  }

  async function read(remote: Remote): Promise<Observations> {
    if (stop) throw stop;
    const client = createClient(connection, { longestWaitMs: waitSeconds * 1000, retryMs: RETRY_MS, onRateLimit });
    const observations = await readHost({ client, remote, ...hostRequestOf(settings, now) }).catch((error) => {
      if (error instanceof GitHubError && error.kind === 'unauthorized') stop = error;
      throw stop ?? error;
    });
    // A part of the records would give a lower level, and look like a fall.
    if (stop) throw stop;
    return observations;
  }

  return async (name, remote) => {
    const reason = reasonNotToAsk(connection, remote);
    if (!remote || reason) {
      notify(`${name} is scanned without records from GitHub. ${reason}`);
      return { records: [], notes: [`GitHub was not asked. ${reason}`] };
    }
    const reading = queue.then(() => read(remote));
    queue = reading.catch(() => {});
    return reading;
  };
}
