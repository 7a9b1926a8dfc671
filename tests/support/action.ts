import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { PROJECT_ROOT } from './cli.js';
import { runAsync, TOKEN } from './github-server.js';
import { commit, createFolder, createRepository, git } from './repository.js';

const MANIFEST = parse(readFileSync(join(PROJECT_ROOT, 'action.yml'), 'utf8'));
const NUMBER = 7;

/** A repository as GitHub keeps it, with one pull request open. */
export function openPullRequest(files) {
  const origin = createRepository(files);
  const opened = git(origin, 'rev-parse', 'HEAD');
  git(origin, 'branch', 'topic');

  /** Pushes to the pull request, makes GitHub's trial merge, and gives the event. */
  function push(change) {
    git(origin, 'checkout', '--quiet', 'topic');
    const head = commit(origin, change);
    git(origin, 'checkout', '--quiet', '--detach', 'main');
    git(origin, 'merge', '--quiet', '--no-ff', '--message', `Merge ${head} into main`, 'topic');
    git(origin, 'update-ref', `refs/pull/${NUMBER}/merge`, 'HEAD');
    git(origin, 'checkout', '--quiet', 'main');
    const repo = { full_name: 'acme/till', name: 'till', owner: { login: 'acme' }, fork: false };
    const sides = { base: { ref: 'main', sha: opened, repo }, head: { ref: 'topic', sha: head, repo } };
    const request = { number: NUMBER, node_id: 'PR_7', state: 'open', merge_commit_sha: null, ...sides };
    return { action: 'synchronize', number: NUMBER, pull_request: request, repository: repo };
  }

  /** What actions/checkout leaves: one commit, detached. */
  function checkOut(ref = `refs/pull/${NUMBER}/merge`) {
    const clone = createFolder();
    git(clone, 'init', '--quiet');
    git(clone, 'remote', 'add', 'origin', pathToFileURL(origin).href);
    git(clone, 'fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref);
    git(clone, 'checkout', '--quiet', '--detach', 'FETCH_HEAD');
    return clone;
  }

  return { origin, push, checkOut };
}

/** Starts the entry point that action.yml names, as the runner does. */
export async function runAction(
  cwd,
  { event = {}, name = 'pull_request', inputs = {}, env = {}, home = PROJECT_ROOT },
) {
  const runner = createFolder({ event: JSON.stringify(event), output: '', summary: '' });
  const given = {
    ...Object.fromEntries(Object.entries(MANIFEST.inputs).map(([id, it]) => [id, it.default ?? ''])),
    'github-token': TOKEN,
  };
  const variables = Object.entries({ ...given, ...inputs }).map(([id, value]) => [`INPUT_${id.toUpperCase()}`, value]);
  const result = await runAsync([], {
    cwd,
    script: join(home, MANIFEST.runs.main),
    env: {
      ...Object.fromEntries(variables),
      AGENTS_BADGE_TOKEN: '',
      // Unless a test gives its server, the address is one that is refused before anything is sent.
      GITHUB_GRAPHQL_URL: 'unset',
      GITHUB_SERVER_URL: '',
      GITHUB_REPOSITORY: 'acme/till',
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: join(runner, 'event'),
      GITHUB_OUTPUT: join(runner, 'output'),
      GITHUB_STEP_SUMMARY: join(runner, 'summary'),
      ...env,
    },
  });
  const read = (file) => readFileSync(join(runner, file), 'utf8');
  const outputs = read('output')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('='));
  return { ...result, outputs: Object.fromEntries(outputs), summary: read('summary') };
}
