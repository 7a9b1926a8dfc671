import type { EcosystemLookup } from '../../catalog/ecosystems/lookup.js';
import { groupBy } from '../../collections.js';
import { childPath, directoryOf, isWithin } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Project } from './types.js';

const SIDE_FOLDERS = new Set([
  ...['tool', 'tools', 'script', 'scripts', 'hack', 'misc', 'ci', 'dev', 'devtools'],
  ...['bench', 'benches', 'benchmark', 'benchmarks', 'demo', 'playground'],
]);
/** A folder that is named for an address holds the web site there. */
const SITE_ADDRESS = /^[a-z\d.-]{1,80}\.(?:com|org|dev)$/;
/** Below these, a folder called `tools` or `ci` is one of the product's packages. */
const PACKAGE_FOLDERS = new Set(['packages', 'crates', 'libs', 'modules', 'src']);
/** The share of the source below which a second manifest in a folder is only there for its tools. */
const TOOLING_SHARE = 0.02;

/** Whether a folder is kept for tools, scripts or benchmarks. */
export function isSideFolder(directory: string): boolean {
  const names = directory.toLowerCase().split('/');
  if (PACKAGE_FOLDERS.has(names[0] ?? '')) return false;
  return names.slice(0, 2).some((name) => SIDE_FOLDERS.has(name) || name.startsWith('.'));
}

/** Such a folder holds modules of the product, or side tools when the product is in another language. */
const isHelperFolder = (directory: string): boolean => /^(?:utils?|contrib|support)(?:\/|$)/i.test(directory);

function standsAside({ directory, dependencies }: Project, files: Files, { all }: EcosystemLookup): boolean {
  if (directory === '') return false;
  const isGenerator = (name: string) => all.some(({ siteGenerators }) => siteGenerators?.includes(name));
  const isSite = SITE_ADDRESS.test(directory) || dependencies.some(isGenerator);
  return isSite || isSideFolder(directory) || files.roleOf(directory) === 'docs';
}

/** The native shells of an app that is written in another language. */
function hostFolders(projects: readonly Project[], files: Files, { all }: EcosystemLookup): string[] {
  return projects
    .flatMap(({ directory, ecosystem }) =>
      (all.find(({ id }) => id === ecosystem)?.hostApps ?? []).map((app) => childPath(directory, app)),
    )
    .filter(files.isDirectory)
    .map(directoryOf);
}

/** Finds the projects that serve only the documentation site or a side tool. */
export function findSideProjects(
  projects: readonly Project[],
  files: Files,
  ecosystems: EcosystemLookup,
): Set<Project> {
  const productLanguages = new Set(
    projects
      .filter((project) => !isHelperFolder(project.directory) && !standsAside(project, files, ecosystems))
      .map(({ ecosystem }) => ecosystem),
  );
  const hosts = hostFolders(projects, files, ecosystems);
  const isHelper = ({ ecosystem, directory }: Project) =>
    !productLanguages.has(ecosystem) || hosts.some((host) => isWithin(directory, host));
  const side = new Set(projects.filter((project) => standsAside(project, files, ecosystems) || isHelper(project)));
  // Something that stands alone is the product, whatever it is called, unless the product has no manifest.
  const liesAside = (path: string) => projects.some(({ directory }) => isWithin(path, directory));
  const isSource = (path: string) => files.roleOf(path) === 'project' && ecosystems.ofFile(path) !== undefined;
  if (side.size === projects.length && files.own.filter(isSource).every(liesAside)) return new Set();

  for (const [directory, neighbours] of groupBy(projects, (project) => project.directory)) {
    if (neighbours.length === 1) continue;
    const sources = files.under(directory).filter(isSource);
    const byEcosystem = groupBy(sources, (path) => ecosystems.ofFile(path)?.id);
    const isMinor = ({ ecosystem }: Project) =>
      (byEcosystem.get(ecosystem)?.length ?? 0) < sources.length * TOOLING_SHARE;
    if (neighbours.every(isMinor)) continue;
    const headsOthers = (project: Project) =>
      projects.some((other) => other !== project && other.ecosystem === project.ecosystem && !side.has(other));
    for (const project of neighbours.filter(isMinor)) {
      if (directory !== '' || !headsOthers(project)) side.add(project);
    }
  }
  return side;
}
