import { type Area, groupBy, isWithin, lockfileOf, type Project, type RuntimeVersion } from '../../../core/unstable.js';
import { defineAreaAnalysis, type Sighting } from './area.js';

/** The leading project of a language that holds a large part of the source. */
export interface Stack {
  project: Project;
  runtime?: RuntimeVersion;
  /** Its lockfile, or its manifest of exact versions. */
  pinned?: Sighting;
  /** How a project of this kind names its runtime, and how it pins its dependencies. */
  advice: { runtime: string; pinning: string };
}

/** The share of the source from which a language is one of the repository's main ones. */
const MAIN_SHARE = 0.25;

const GENERAL_ADVICE = { runtime: 'the manifest or a version file', pinning: 'a lockfile' };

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

/** The lockfile that covers a project, or its manifest of exact versions. */
function findPinning(project: Project, area: Area): Sighting | undefined {
  const lockfile = lockfileOf(project, area);
  if (lockfile) return { location: { path: lockfile, line: 1 }, summary: `${lockfile} locks the dependencies.` };
  const path = area.ecosystems.withId(project.ecosystem)?.exactVersions?.(project, area.files);
  const how = project.dependencies.length > 0 ? 'gives dependencies exact versions' : 'leaves no version open';
  return path ? { location: { path, line: 1 }, summary: `${path} ${how}.` } : undefined;
}

/** The largest first. */
export const stacksOf = defineAreaAnalysis('stacks', (area): Stack[] => {
  return leadingProjects(area).map((leading) => {
    const project = workspaceOf(leading, area);
    const versions = area.facts.environment.runtimes.filter(({ ecosystem }) => ecosystem === project.ecosystem);
    const pinned = findPinning(leading, area);
    return {
      project,
      runtime: versions.find(({ directory }) => isWithin(leading.directory, directory)) ?? versions[0],
      pinned: pinned && (findPinning(project, area) ?? pinned),
      advice: project.advice ?? area.ecosystems.withId(project.ecosystem)?.advice ?? GENERAL_ADVICE,
    };
  });
});
