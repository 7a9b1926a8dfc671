import { definitionOf } from '../../catalog/ecosystems/definitions.js';
import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { entriesOf } from '../../catalog/ecosystems/requirements.js';
import { memoize, memoizeWeakly, once, unique } from '../../collections.js';
import { directoryOf } from '../../paths.js';
import { hasDocumentExtension } from '../../syntax/markup/document.js';
import { createNameFinder, offsetsOf } from '../../syntax/names.js';
import type { FactDefinition } from '../types.js';
import { baseOf, type Edit, editsOf, type NameRemoval, removalAt } from './change.js';
import { type DroppedPackage, findDroppedPackages, manifestsToSearch } from './dropped.js';
import { findSightings, type Mention, MOST_DOCUMENTS, traceRemovals } from './old-names.js';
import { namesAbsentFrom, namesakesFirst } from './present-names.js';
import { openTimeline, spread } from './timeline.js';

/** Characters of today's source that are read to spare the history the names that are plainly there. */
const FIRST_LOOK = 12_000_000;
const VERSIONS_READ = 10;
const MEDIA = /\.(?:png|jpe?g|gif|webp|ico|svg|pdf|woff2?|ttf|otf|mp[34]|zip|gz|jar|wasm|snap|patch|diff|jsonl|log)$/i;

export interface Past {
  /**
   * Of these names, those that the code defined and that no file holds now, and those that the source seems to lack.
   * Give them all at once: each call has a budget of its own.
   */
  searchNames(
    names: readonly string[],
    mentionOf: (name: string) => Mention,
  ): { removed: ReadonlyMap<string, NameRemoval>; unseen: ReadonlySet<string> };
  /** Those of the names that a first look at today's source does not find. The search starts with it, for the same list. */
  unseenAmong(names: readonly string[]): ReadonlySet<string>;
  /** For a rule's `prepare`: the history of these files is about to be asked for. */
  prefetchAhead(paths: readonly string[]): Promise<void>;
  /** Those whose history `droppedPackages` reads. */
  manifests(): string[];
  /** Whether a file that is no document holds the name, outside comments. It may read them all. */
  isNamedInFiles(name: string): boolean;
  /** The files that are no documents or pictures. */
  readonly workingFiles: readonly string[];
  /** A few earlier texts of each file, spread over its history. */
  versionsOf(paths: readonly string[]): ReadonlyMap<string, readonly string[]>;
  droppedPackages(isWanted: (name: string) => boolean): DroppedPackage[];
  /** The change that took a package out of its manifest. */
  removalOf(dropped: DroppedPackage): NameRemoval | undefined;
  /** Whether the commit is one of those that a diff compares. What is not committed is always of the change. */
  isOfChange(commit: string | undefined): boolean;
  /** A file as it was just before a commit, or before the change at hand. */
  textBefore(commit: string | undefined, path: string): string | undefined;
}

export const past: FactDefinition<Past> = {
  read(context) {
    const { snapshot, files, knowledge, facts } = context;
    const { git, revision } = snapshot;
    const manifests = () => manifestsToSearch(facts).map(({ location }) => location.path);
    const likely = () => ({
      manifests: manifests(),
      documents: unique([...facts.guidance.entrypoints.map(({ path }) => path), ...facts.references.agentFiles]),
    });
    // A change is judged by what it changes, which keeps a hook quick.
    const line = snapshot.isAboutChange ? undefined : facts.history.firstParents;
    const timeline = git && line && openTimeline(git, line, likely);
    const { isProgram } = ecosystemsOf(knowledge);
    const isSource = (path: string) => isProgram(path) && ['project', 'tests'].includes(files.roleOf(path));
    const sources = once(() => [...facts.projects.sourceFiles, ...files.inRole('tests').filter(isProgram)]);
    const workingFiles = once(() => {
      const guidance = new Set(facts.guidance.documents.map(({ path }) => path));
      const isWorking = (path: string) => !hasDocumentExtension(path) && !MEDIA.test(path) && !guidance.has(path);
      return files.all.filter((path) => isWorking(path) && !files.isSymlink(path));
    });

    const compared = once(
      () => (snapshot.base && git?.text(['rev-list', `${snapshot.base}..${revision}`, '--'])) || '',
    );
    const textAt = memoize((object: string) => git?.text(['cat-file', 'blob', object])?.replaceAll('\r\n', '\n'));
    function textBefore(commit: string | undefined, path: string): string | undefined {
      const moment = commit ? `${commit}^` : baseOf(snapshot);
      return moment && textAt(`${moment}:${path}`);
    }

    function removedNow(names: ReadonlySet<string>): Map<string, NameRemoval> {
      const removals = new Map<string, NameRemoval>();
      const find = createNameFinder(names);
      for (const edit of names.size > 0 ? editsOf(snapshot, isSource) : []) {
        for (const name of find(edit.before)) {
          const offset = definitionOf(name, edit.before);
          if (offset === undefined || definitionOf(name, edit.after ?? '') !== undefined) continue;
          if (!removals.has(name)) removals.set(name, removalAt(edit, name, offset));
        }
      }
      return removals;
    }

    const firstLookFor = memoizeWeakly((names: readonly string[]) => {
      const paths = snapshot.isAboutChange || names.length === 0 ? [] : namesakesFirst(sources(), names);
      return namesAbsentFrom(files, paths, names, FIRST_LOOK);
    });

    function searchNames(names: readonly string[], mentionOf: (name: string) => Mention) {
      const { absent: unseen, searched } = firstLookFor(names);
      const recent = removedNow(unseen);
      const older = [...unseen].filter((name) => !recent.has(name)).map((name) => [name, mentionOf(name)] as const);
      const sightings = timeline ? findSightings(timeline, new Map(older), isSource) : [];
      const suspects = [...recent.keys(), ...sightings.map(({ name }) => name)];
      // What the checkout lacks could hold any of them.
      if (suspects.length === 0 || sources().some(files.isOutOfSight)) return { removed: new Map(), unseen };

      const nearby = unique(sightings.map(({ path }) => directoryOf(path)))
        .flatMap(files.under)
        .filter(isSource);
      const rest = unique([...nearby, ...sources(), ...workingFiles()]).filter((path) => !searched.has(path));
      const { absent } = namesAbsentFrom(files, rest, suspects);
      const gone = sightings.filter(({ name }) => absent.has(name));
      const traced = timeline ? traceRemovals(timeline, gone, isSource) : [];
      return { removed: new Map([...recent, ...traced].filter(([name]) => absent.has(name))), unseen };
    }

    function versionsOf(paths: readonly string[]): Map<string, string[]> {
      timeline?.loadLogs(paths);
      const idsOf = (path: string) =>
        spread(timeline?.logOf(path).flatMap(({ before }) => before ?? []) ?? [], VERSIONS_READ);
      timeline?.loadTexts(paths.flatMap(idsOf));
      const edits = editsOf(snapshot, (path) => paths.includes(path));
      const textsOf = (path: string) => [
        ...idsOf(path).flatMap((id) => timeline?.textOf(id) ?? []),
        ...edits.flatMap((edit) => (edit.path === path ? edit.before : [])),
      ];
      return new Map(paths.map((path) => [path, textsOf(path)]));
    }

    function endOf(path: string, holds: (text: string) => boolean): (Edit & { commit?: string }) | undefined {
      const before = textBefore(undefined, path);
      if (before !== undefined && holds(before)) return { path, before, after: files.text(path) };
      if (!timeline) return undefined;
      timeline.loadLogs([path]);
      const log = timeline.logOf(path).filter(({ before }) => before);
      const start = log.findLastIndex(({ before }) => holds(timeline.textOf(before) ?? ''));
      const [end] = start === -1 ? [] : timeline.findEnds([{ revisions: log.slice(start), holds }]);
      const text = timeline.textOf(end?.before);
      return end && text ? { path, before: text, after: timeline.textOf(end.after), commit: end.commit } : undefined;
    }

    function removalOf({ name, manifest }: DroppedPackage): NameRemoval | undefined {
      const end = endOf(manifest, (text) => entriesOf(name, text).length > 0);
      if (!end) return undefined;
      const { location } = removalAt(end, name, entriesOf(name, end.before)[0] ?? 0);
      return { commit: end.commit, location };
    }

    return {
      searchNames,
      unseenAmong: (names) => firstLookFor(names).absent,
      prefetchAhead: async (paths) => timeline?.loadLogsAhead(paths.slice(0, MOST_DOCUMENTS)),
      manifests,
      isNamedInFiles: memoize((name: string) =>
        workingFiles().some((path) => offsetsOf(name, files.peek(path) ?? '').length > 0),
      ),
      get workingFiles() {
        return workingFiles();
      },
      versionsOf,
      droppedPackages: (isWanted) => findDroppedPackages(context, versionsOf, isWanted),
      removalOf,
      isOfChange: (commit) => commit === undefined || compared().includes(commit),
      textBefore,
    };
  },
};
