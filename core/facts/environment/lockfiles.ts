import { holdsEntries } from '../../catalog/ecosystems/support.js';
import type { Project } from '../../catalog/ecosystems/types.js';
import { ancestry, baseName, childPath } from '../../paths.js';
import type { Area } from './area.js';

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
