import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { codeOf, messageOf, UsageError } from '../errors.js';
import { programFor } from '../system/processes.js';
import { excerpt } from '../text.js';
import { PROTOCOLS, type Remote } from './clone-url.js';
import { environment, GitError } from './git.js';

/** Every commit of the default branch, since history is evidence, and the files of the last one only. */
const CLONE = ['clone', '--quiet', '--filter=blob:none', '--single-branch', '--no-tags', '--no-recurse-submodules'];

const encoded = (credentials: string): string => Buffer.from(credentials).toString('base64');

function settingsFor({ url, credentials }: Remote): [key: string, value: string][] {
  const hooks: [string, string] = ['core.hooksPath', devNull];
  if (credentials === undefined) return [hooks];
  // The empty header drops those that the machine sets, and a redirect would take ours to another host.
  return [
    hooks,
    [`http.${url}.extraHeader`, ''],
    [`http.${url}.extraHeader`, `Authorization: Basic ${encoded(credentials)}`],
    [`http.${url}.followRedirects`, 'false'],
  ];
}

/** Settings in the environment show in no list of processes, and are not saved in the clone. */
function variablesFor(remote: Remote, scanned?: string): NodeJS.ProcessEnv {
  const variables = environment(scanned);
  let count = Number(variables.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of settingsFor(remote)) {
    variables[`GIT_CONFIG_KEY_${count}`] = key;
    variables[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return {
    ...variables,
    GIT_CONFIG_COUNT: String(count),
    GIT_ALLOW_PROTOCOL: PROTOCOLS.join(':'),
    GIT_NO_LAZY_FETCH: '0',
    GIT_LFS_SKIP_SMUDGE: '1',
  };
}

interface Call {
  /** Where it writes, which no message names. */
  folder: string;
  seconds?: number;
  /** The root of the scanned repository, none of whose programs is run. */
  scanned?: string;
}

/** Runs a git command that talks to `remote`. Throws a GitError that gives the reason alone. */
export function callRemote(remote: Remote, args: readonly string[], { folder, seconds, scanned }: Call): string {
  const { status, stdout, stderr, error } = spawnSync(programFor('git', scanned), args, {
    env: variablesFor(remote, scanned),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: seconds && seconds * 1000,
  });
  if (status === 0) return stdout;
  if (codeOf(error) === 'ENOENT') throw new GitError('git is not installed.');
  if (codeOf(error) === 'ETIMEDOUT') throw new GitError(`it took more than ${seconds} seconds.`);
  // What the server says is left out: it could repeat the credentials.
  const lines = (stderr ?? '').split('\n').filter((line) => line.trim() && !/^(?:remote|warning|hint):/i.test(line));
  const reason = (lines[0] ?? error?.message ?? 'git gave no reason').replace(/^(?:fatal|error): /, '');
  throw new GitError(excerpt(reason.replaceAll(folder, '.'), 300));
}

export function clone(remote: Remote, folder: string): void {
  try {
    callRemote(remote, [...CLONE, '--template=', '--origin=origin', '--', remote.url, folder], { folder });
  } catch (error) {
    throw new UsageError(`It could not be cloned: ${messageOf(error)}`);
  }
}
