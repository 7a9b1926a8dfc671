import { isRecord } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { readTextFile } from '../../core/snapshot/text-file.js';
import { jsonIn } from '../../core/text.js';
import type { Environment } from './runner.js';

export interface PullRequest {
  owner: string;
  name: string;
  number: number;
  /** The last commit of its branch. */
  head?: string;
}

/** What started the workflow. */
export interface Event {
  pullRequest?: PullRequest;
  /** The commit that the change is to be merged into. */
  base?: string;
  /** The checkout is the base by default, and not the change. */
  checksOutBase: boolean;
  /** The job can hold a token that writes while it reads a stranger's change. */
  isPrivileged: boolean;
}

const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];

export function readEvent(env: Environment): Event {
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const field = (...keys: string[]) => keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), payload);
  function commit(...keys: string[]): string | undefined {
    const value = field(...keys);
    return typeof value === 'string' && /^[\da-f]{40,64}$/.test(value) ? value : undefined;
  }

  const number = field('pull_request', 'number') ?? (field('pull_request') && field('number'));
  const [owner = '', name = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const head = commit('pull_request', 'head', 'sha');
  return {
    pullRequest: typeof number === 'number' ? { owner, name, number, head } : undefined,
    base: commit('pull_request', 'base', 'sha') ?? commit('merge_group', 'base_sha'),
    checksOutBase: env.GITHUB_EVENT_NAME === 'pull_request_target',
    isPrivileged: PRIVILEGED.includes(env.GITHUB_EVENT_NAME ?? ''),
  };
}

function readPayload(file: string | undefined): unknown {
  if (!file) return {};
  const text = readTextFile(file);
  const payload = typeof text === 'string' ? jsonIn(text) : undefined;
  if (payload !== undefined) return payload;
  throw new UsageError('GITHUB_EVENT_PATH does not name a file of JSON.');
}
