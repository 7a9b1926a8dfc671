import { holdsEntries } from '../../catalog/ecosystems/support.js';
import { ancestry, baseName, childPath } from '../../paths.js';
import type { Project } from '../projects/types.js';
import type { Area } from './area.js';
import type { Sighting } from './types.js';

/** The nearest lockfile with real entries that covers a project. */
export function lockfileOf(project: Project, { files, ecosystems }: Area): string | undefined {
  const { lockfiles = [], strayLockfiles } = ecosystems.withId(project.ecosystem) ?? {};
  const above = ancestry(project.directory).flatMap((folder) =>
    lockfiles.map(([name, entry]) => ({ path: childPath(folder, name), entry })),
  );
  const stray = (strayLockfiles?.(project, files) ?? []).flatMap((path) =>
    lockfiles.filter(([name]) => name === baseName(path)).map(([, entry]) => ({ path, entry })),
  );
  return [...above, ...stray].find(({ path, entry }) => holdsEntries(path, entry, files))?.path;
}

/** The lockfile that covers a project, or its manifest of exact versions. */
export function findPinning(project: Project, area: Area): Sighting | undefined {
  const lockfile = lockfileOf(project, area);
  if (lockfile) return { location: { path: lockfile, line: 1 }, summary: `${lockfile} locks the dependencies.` };
  const path = area.ecosystems.withId(project.ecosystem)?.exactVersions?.(project, area.files);
  const how = project.dependencies.length > 0 ? 'gives dependencies exact versions' : 'leaves no version open';
  return path ? { location: { path, line: 1 }, summary: `${path} ${how}.` } : undefined;
}
