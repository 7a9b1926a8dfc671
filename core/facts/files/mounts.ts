// Puts other repositories beside the scanned one, so that every reader follows a path into them as it does any other.

import type { Knowledge } from '../../catalog/knowledge.js';
import { hasRowFor } from '../../catalog/tools/match.js';
import { memoizeWeakly } from '../../collections.js';
import type { ChainLink, Diagnostic, Location } from '../../model/evidence.js';
import { childPath, directoryOf, isWithin } from '../../paths.js';
import { noSources } from '../../snapshot/sources/library.js';
import type { SourceProblem, SourceRequest, Sources } from '../../snapshot/sources/types.js';
import type { Snapshot } from '../../snapshot/types.js';
import type { FileTree } from '../../syntax/files.js';
import type { CallProblem, SharedCall, SharedFiles } from '../../syntax/shared-files.js';
import { excerpt } from '../../text.js';
import { createFileTree } from './tree.js';

interface Mount {
  folder: string;
  repository: string;
  ref: string;
  snapshot: Snapshot;
  opener: ChainLink;
}

export interface Mounts extends SharedFiles {
  /** The other repository that holds a path, and the path there. */
  find(path: string): { mount: Mount; inner: string } | undefined;
  /** Starts over if one of these files makes a call, since all of CI is then read again. */
  forgetCallsIn(edited: ReadonlySet<string>): void;
}

/** It becomes part of a path that shell text can hold. */
const isPlainRef = (ref: string): boolean => ref.split('/').every((part) => /^[\w~+@-][\w.+@-]*$/.test(part));

const keyOf = ({ path, line }: Location): string => `${path}:${line}`;

export function createMounts(knowledge: Knowledge, sources: Sources = noSources()): Mounts {
  const mounts: Mount[] = [];
  const callers = new Map<string, ChainLink>();
  const problems = new Map<string, CallProblem>();
  const notes = new Map<string, Diagnostic>();

  function find(path: string): ReturnType<Mounts['find']> {
    const mount = mounts.length > 0 ? mounts.find(({ folder }) => isWithin(path, folder)) : undefined;
    return mount && { mount, inner: path.slice(mount.folder.length + 1) };
  }

  function note(kind: Diagnostic['kind'], { path, line }: Location, problem: string, remedy: string): void {
    notes.set(`${path}:${line}:${problem}`, { kind, path, line, message: `${problem} ${remedy}`, remedy });
  }

  function refuse(call: SharedCall, problem: string, remedy: string): void {
    problems.set(keyOf(call.link), { ...call, cause: 'broken', problem, remedy });
    note('unreadable', call.link, problem, remedy);
  }

  function miss(call: SharedCall, repository: string, { kind, problem, remedy }: SourceProblem): void {
    if (kind !== 'missing') {
      refuse(call, problem, remedy);
      return;
    }
    problems.set(keyOf(call.link), { ...call, cause: 'missing', problem, remedy });
    // Few actions of strangers have steps, so nobody is expected to pass them all.
    const isExpected = !sources.isEmpty && (call.kind !== 'action' || sources.hasOwner(repository));
    if (isExpected) note('unknown', call.link, problem, remedy);
  }

  function open(request: SourceRequest, call: SharedCall): string | undefined {
    const { repository, ref = 'HEAD' } = request;
    if (!isPlainRef(ref)) {
      const problem = `The ref ${excerpt(ref)} of ${excerpt(repository)} is no plain name.`;
      if (!sources.isEmpty) refuse(call, problem, 'Name a tag, a branch or a commit.');
      return undefined;
    }
    const source = sources.open(request);
    if ('problem' in source) {
      miss(call, repository, source);
      return undefined;
    }
    if (source.isStale) {
      const problem = `The host of ${repository} did not answer, so ${ref} was read as it was last fetched.`;
      note('unknown', call.link, problem, 'Scan again when the host can be reached.');
    }
    const folder = `${repository}@${ref}`;
    if (!mounts.some((mount) => mount.folder === folder)) {
      mounts.push({ folder, repository, ref, snapshot: source.snapshot, opener: call.link });
      // The folder of `release/1` lies inside that of `release`.
      mounts.sort((a, b) => b.folder.length - a.folder.length);
    }
    return folder;
  }

  /** A script is reached through the action that it lies beside. */
  function callerOf(path: string, mount: Mount): ChainLink {
    const isBeside = (file: string) => isWithin(path, directoryOf(file)) && isWithin(file, mount.folder);
    return callers.get(path) ?? [...callers].find(([file]) => isBeside(file))?.[1] ?? mount.opener;
  }

  function callersOf(path: string): ChainLink[] {
    const found = find(path);
    if (!found) return [];
    const link = callerOf(path, found.mount);
    return [...callersOf(link.path), link];
  }

  function forgetCallsIn(edited: ReadonlySet<string>): void {
    const calls = [...callers.values(), ...notes.values(), ...[...problems.values()].map(({ link }) => link)];
    if (![...calls, ...mounts.map(({ opener }) => opener)].some(({ path }) => edited.has(path))) return;
    mounts.length = 0;
    for (const records of [callers, problems, notes]) records.clear();
  }

  return {
    find,
    forgetCallsIn,
    open,
    refuse,
    callersOf,
    isDescribed: (name) => hasRowFor(name.toLowerCase(), knowledge.tools),
    enter(path, link) {
      if (!callers.has(path)) callers.set(path, link);
    },
    folderOf: (path) => find(path)?.mount.folder,
    placeOf({ path, line }) {
      const found = find(path);
      return found && { repository: found.mount.repository, ref: found.mount.ref, path: found.inner, line };
    },
    problemAt: (location) => problems.get(keyOf(location)),
    diagnostics: () => [...notes.values()],
  };
}

const treesOf = memoizeWeakly((snapshot: Snapshot) =>
  memoizeWeakly((knowledge: Knowledge) => createFileTree(snapshot, knowledge)),
);

/** Answers questions about a path from the repository that holds it. Lists of all files stay the scanned one's. */
export function withMounts(own: FileTree, { find }: Mounts, knowledge: Knowledge): FileTree {
  function routed<T>(ofOwn: (path: string) => T, ofOther: (tree: FileTree, inner: string, folder: string) => T) {
    return (path: string): T => {
      const found = find(path);
      return found ? ofOther(treesOf(found.mount.snapshot)(knowledge), found.inner, found.mount.folder) : ofOwn(path);
    };
  }
  const alike = (name: 'isFile' | 'isDirectory' | 'exists' | 'isExecutable' | 'isSymlink' | 'isOutOfSight') =>
    routed(own[name], (tree, inner) => tree[name](inner));
  const questions: Partial<FileTree> = {
    isFile: alike('isFile'),
    isDirectory: alike('isDirectory'),
    exists: alike('exists'),
    isExecutable: alike('isExecutable'),
    isSymlink: alike('isSymlink'),
    isOutOfSight: alike('isOutOfSight'),
    isIgnored: routed(own.isIgnored, (tree, inner) => tree.isIgnored(inner)),
    children: routed(own.children, (tree, inner) => tree.children(inner)),
    under: routed(own.under, (tree, inner, folder) => tree.under(inner).map((path) => childPath(folder, path))),
    resolve: routed(own.resolve, (tree, inner, folder) => {
      const target = tree.resolve(inner);
      return target === undefined ? undefined : [folder, target].filter(Boolean).join('/');
    }),
    // A shared file works for this repository. Work that is done in a shared folder does not.
    roleOf: routed(own.roleOf, (tree, inner) => (tree.isFile(inner) ? 'project' : 'vendored')),
    isOwn: routed(own.isOwn, (tree, inner) => tree.isFile(inner)),
  };
  return Object.assign(Object.create(own) as FileTree, questions);
}
