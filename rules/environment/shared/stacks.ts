import { isUnreadManifest } from '../../../core/catalog/ecosystems/others.js';
import { groupBy } from '../../../core/collections.js';
import type { Area } from '../../../core/facts/environment/area.js';
import { findPinning } from '../../../core/facts/environment/lockfiles.js';
import type { RuntimeVersion, Sighting, Stack } from '../../../core/facts/environment/types.js';
import type { Project } from '../../../core/facts/projects/types.js';
import { childPath, isWithin } from '../../../core/paths.js';

/** The share of the source from which a language is one of the repository's main ones. */
const MAIN_SHARE = 0.25;

const GENERAL_ADVICE = { runtime: 'the manifest or a version file', pinning: 'a lockfile' };

export function findOtherManifest({ files, scope }: Area): Sighting | undefined {
  const path = files
    .children(scope)
    .filter(isUnreadManifest)
    .map((name) => childPath(scope, name))
    .find((candidate) => files.isFile(candidate) && files.text(candidate) !== undefined);
  return path
    ? { location: { path, line: 1 }, summary: `${path} is a manifest of a kind that is not read.` }
    : undefined;
}

const largestFirst = <Key, T>(groups: Map<Key, T[]>) => [...groups].sort(([, a], [, b]) => b.length - a.length);

/** For each main language, the project that holds most of its source. */
function leadingProjects({ projects, ecosystems }: Area): Project[] {
  const { main, sourceFiles, owning } = projects;
  const languages = largestFirst(groupBy(sourceFiles, (path) => ecosystems.ofFile(path)?.id));
  const leading = languages
    .filter(([, sources], rank) => rank === 0 || sources.length >= sourceFiles.length * MAIN_SHARE)
    .flatMap(([ecosystem, sources]) => {
      const candidates = main.filter((project) => project.ecosystem === ecosystem);
      const owners = largestFirst(groupBy(sources, owning)).map(([owner]) => owner);
      const largest = owners.find((owner) => owner?.ecosystem === ecosystem);
      return candidates.find(({ directory }) => directory === largest?.directory) ?? candidates[0] ?? [];
    });
  // A manifest at the top speaks for source that is in another language, or not written yet.
  const fallback = main.filter(({ directory }) => directory === '' || sourceFiles.length === 0);
  return leading.length > 0 ? leading : fallback.slice(0, 1);
}

/** The outermost workspace that lists a project, else the project itself. */
function workspaceOf(project: Project, { projects }: Area): Project {
  const lists = (other: Project) =>
    other.ecosystem === project.ecosystem &&
    isWithin(project.directory, other.directory) &&
    projects.members(other).includes(project.directory);
  return projects.main.find(lists) ?? project;
}

export function readStacks(area: Area, runtimes: readonly RuntimeVersion[]): Stack[] {
  return leadingProjects(area).map((leading) => {
    const project = workspaceOf(leading, area);
    const versions = runtimes.filter(({ ecosystem }) => ecosystem === project.ecosystem);
    const pinned = findPinning(leading, area);
    return {
      project,
      runtime: versions.find(({ directory }) => isWithin(leading.directory, directory)) ?? versions[0],
      pinned: pinned && (findPinning(project, area) ?? pinned),
      advice: area.ecosystems.withId(project.ecosystem)?.advice ?? GENERAL_ADVICE,
    };
  });
}
