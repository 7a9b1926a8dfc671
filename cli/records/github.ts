// Loaded only for --github.
import { UsageError } from '../../core/errors.js';
import { createClient, type GitHubClient } from '../../core/observed/github/client.js';
import { connectionFrom, requireServes } from '../../core/observed/github/connection.js';
import { type Remote, remoteOf } from '../../core/observed/repository.js';
import type { Snapshot } from '../../core/snapshot/types.js';

/** The repository's remote, and a client for the host that the environment names. */
export function connect(snapshot: Snapshot): { client: GitHubClient; remote: Remote } {
  const remote = remoteOf(snapshot);
  if (!remote) throw new UsageError('--github: no git remote says which repository to ask about.');
  const connection = connectionFrom(process.env);
  requireServes(connection, remote);
  return { client: createClient(connection), remote };
}
