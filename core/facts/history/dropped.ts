import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { entriesOf } from '../../catalog/ecosystems/requirements.js';
import type { Project } from '../../catalog/ecosystems/types.js';
import { openMemory } from '../../snapshot/memory.js';
import { createFileStore } from '../files/files.js';
import type { Facts, ReadContext } from '../types.js';

const MOST_MANIFESTS = 12;
const PACKAGE_NAME = /[@\w][\w@./-]*/g;

/** A package that a manifest once asked for, and that none asks for now. */
export interface DroppedPackage {
  name: string;
  manifest: string;
}

const depthOf = ({ directory }: Project): number => (directory === '' ? 0 : directory.split('/').length);

/** The projects nearest the root. */
export const manifestsToSearch = ({ projects }: Facts): Project[] =>
  projects.main.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_MANIFESTS);

/** An old manifest is parsed only when it holds a wanted name. */
export function findDroppedPackages(
  { files, facts, knowledge }: ReadContext,
  versionsOf: (paths: readonly string[]) => ReadonlyMap<string, readonly string[]>,
  isWanted: (name: string) => boolean,
): DroppedPackage[] {
  const ecosystems = ecosystemsOf(knowledge);
  const projects = manifestsToSearch(facts);
  const versions = versionsOf(projects.map(({ location }) => location.path));
  const settled = new Set(facts.projects.all.flatMap(({ name = '', dependencies }) => [name, ...dependencies]));

  return projects.flatMap(({ ecosystem, location: { path } }) => {
    const today = files.text(path) ?? '';
    const seen = new Set(today.match(PACKAGE_NAME));
    return (versions.get(path) ?? []).flatMap((text) => {
      const fresh = (text.match(PACKAGE_NAME) ?? []).filter((name) => !seen.has(name) && seen.add(name));
      const gone = fresh.filter((name) => !settled.has(name) && isWanted(name) && entriesOf(name, today).length === 0);
      if (gone.length === 0) return [];
      const then = createFileStore(openMemory({ [path]: text }), knowledge).open(new Set());
      const dependencies = ecosystems.withId(ecosystem)?.read(path, then)?.dependencies ?? [];
      return gone
        .filter((name) => dependencies.includes(name) && settled.add(name))
        .map((name) => ({ name, manifest: path }));
    });
  });
}
