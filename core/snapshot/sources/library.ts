// Opens "repository R at ref X" from the clones that the user has named, or from the host.

import { memoize, once } from '../../collections.js';
import { UsageError } from '../../errors.js';
import { isFolder } from '../../system/native-paths.js';
import { excerpt } from '../../text.js';
import type { CloneUrl } from '../clone-url.js';
import { GitError } from '../git.js';
import type { Snapshot } from '../types.js';
import { hasPath, isRepositoryName, mayBeOn, neighbourOf, plainHost, remotesOf } from './address.js';
import { isCommitId, openRemote } from './fetched.js';
import { clonesIn, openClone } from './local.js';
import type { Source, SourceProblem, SourceRepository, SourceRequest, Sources } from './types.js';

export interface SourceOptions {
  /** Folders of clones. */
  folders?: readonly string[];
  /** The folder to fetch into. Without it, nothing is fetched from the scanned repository's host. */
  cache?: string;
  /** `user:password` for one server, such as `https://github.com`. */
  login?: { server: string; credentials: string };
  /** The root of the scanned repository, none of whose programs is run. */
  root?: string;
  /** The repositories of a fleet, and a folder for what is needed of those that are not on this machine. */
  members?: { folders: readonly string[]; urls: readonly CloneUrl[]; store: string };
}

/** Gives the sources of each scanned repository. What they have in common is read once. */
export type SourceLibrary = (scanned: Pick<Snapshot, 'git'>, url?: CloneUrl) => Sources;

const TAGS = 'refs/tags/';

/** As on the host, a tag goes before a branch. A clone's own branch may be stale, or hold what was never pushed. */
function namesFor(ref = 'HEAD'): string[] {
  if (ref === 'HEAD') return ['refs/remotes/origin/HEAD', 'HEAD'];
  if (ref.startsWith(TAGS)) return [ref];
  const branch = ref.replace(/^refs\/heads\//, '');
  return [`${TAGS}${ref}`, `refs/remotes/origin/${branch}`, `refs/heads/${branch}`];
}

function sourceIn(repository: SourceRepository, { ref, chooseTag }: SourceRequest): Source | undefined {
  if (ref && isCommitId(ref)) return repository.at(ref);
  const refs = repository.refs();
  const tags = [...refs.keys()].flatMap((name) => (name.startsWith(TAGS) ? name.slice(TAGS.length) : []));
  const name = [...namesFor(ref), `${TAGS}${chooseTag?.(tags) ?? ''}`].find((each) => refs.has(each));
  if (name) return repository.at(refs.get(name) ?? '', name);
  return ref && /^[\da-f]{7,}$/.test(ref) ? repository.at(ref) : undefined;
}

function attempt(repository: SourceRepository, request: SourceRequest): Source | SourceProblem {
  const name = request.repository;
  try {
    return (
      sourceIn(repository, request) ?? {
        kind: 'unknown-ref',
        problem: `The source ${name} has no ref ${excerpt(request.ref ?? 'HEAD')}.`,
        remedy: 'Correct the ref, or fetch it into the clone.',
      }
    );
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const problem = `The source ${name} could not be read: ${error.message.replace(/\.?$/, '.')}`;
    return { kind: 'unreadable', problem, remedy: `Pass a sound clone of ${name} with --sources.` };
  }
}

function missing(repository: string, why: string, mayFetch: boolean): SourceProblem {
  const remedy = `Pass a clone of ${repository} with --sources${mayFetch ? ', or use --fetch' : ''}.`;
  return { kind: 'missing', problem: `${repository} is not among the sources${why}.`, remedy };
}

function signedIn(url: CloneUrl, login: SourceOptions['login']): CloneUrl {
  if (!login || url.remote.credentials || !url.remote.url.startsWith(`${login.server}/`)) return url;
  return { ...url, remote: { ...url.remote, credentials: login.credentials } };
}

export function openSourceLibrary({ folders = [], cache, login, root, members }: SourceOptions): SourceLibrary {
  const absent = folders.find((folder) => !isFolder(folder));
  if (absent !== undefined) throw new UsageError(`--sources: there is no folder ${absent || '""'}.`);
  const isEmpty = folders.length === 0 && !cache && !members;
  const clones = once(() =>
    [...folders.flatMap((it) => clonesIn(it)), ...(members?.folders ?? [])].map((folder) => openClone(folder, root)),
  );
  const fetched = new Map<string, SourceRepository>();
  const answers = memoize((_repository: SourceRepository) => new Map<string, Source | SourceProblem>());

  function remote(url: CloneUrl, store: string): SourceRepository {
    const repository = fetched.get(url.remote.url) ?? openRemote(signedIn(url, login), store, root);
    fetched.set(url.remote.url, repository);
    return repository;
  }

  /** A fork is known by its upstream too, so it comes after the repository itself. */
  const known = memoize((name: string) => {
    const local = clones().flatMap((repository) =>
      repository.remotesLike(name).map((url, rank) => ({ url, rank, open: (): SourceRepository => repository })),
    );
    const listed = members?.urls.map((url) => ({ url, rank: 0, open: () => remote(url, members.store) })) ?? [];
    return [...local, ...listed].filter(({ url }) => hasPath(url, name)).sort((a, b) => a.rank - b.rank);
  });

  function ask(repository: SourceRepository, request: SourceRequest): Source | SourceProblem {
    const key = [request.repository, request.ref, Boolean(request.chooseTag)].join('\0');
    const answer = answers(repository).get(key) ?? attempt(repository, request);
    answers(repository).set(key, answer);
    return answer;
  }

  /** From the first that has the ref. If none has, what is wrong with the first. */
  function firstAnswer(candidates: readonly SourceRepository[], request: SourceRequest) {
    const chosen = candidates.find((candidate) => 'snapshot' in ask(candidate, request)) ?? candidates[0];
    return chosen && ask(chosen, request);
  }

  function open(request: SourceRequest, ownUrl: () => CloneUrl | undefined): Source | SourceProblem {
    const name = request.repository;
    if (!isRepositoryName(name)) {
      const problem = `${excerpt(name)} is not the name of a repository.`;
      return { kind: 'missing', problem, remedy: 'Write it as owner/name.' };
    }
    if (isEmpty || (!cache && known(name).length === 0)) return missing(name, '', true);
    const own = ownUrl();
    const ownHost = plainHost(own?.address[0]);
    const host = request.host === undefined ? ownHost : plainHost(request.host);
    const isOnHost = ({ url }: { url: CloneUrl }) => Number(plainHost(url.address[0]) === host);
    const held = known(name).filter(({ url }) => mayBeOn(url, host));
    const candidates = held.sort((a, b) => isOnHost(b) - isOnHost(a)).map((each) => each.open());
    const neighbour = cache && own && host === ownHost && neighbourOf(own, name);
    if (neighbour) candidates.push(remote(neighbour, cache));

    const answer = firstAnswer(candidates, request);
    if (answer) return answer;
    if (!cache) return missing(name, `: the clone of that name is not from ${host}`, host === ownHost);
    const why = own ? 'it is on another host than this repository' : 'this repository has no remote';
    return missing(name, `, and is not fetched, since ${why}`, false);
  }

  return (scanned, url) => {
    const ownUrl = once(() => url ?? remotesOf(scanned.git)[0]);
    const owner = () => ownUrl()?.address.at(-2)?.toLowerCase();
    return {
      isEmpty,
      open: (request) => open(request, ownUrl),
      hasOwner: (repository) => repository.toLowerCase().split('/').at(-2) === owner(),
    };
  };
}

export const noSources = (): Sources => openSourceLibrary({})({});
