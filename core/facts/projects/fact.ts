import { type EcosystemLookup, ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import type { Ecosystem } from '../../catalog/ecosystems/types.js';
import { compareText, groupBy, memoize, once } from '../../collections.js';
import { ancestry, directoryOf, isWithin } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { FactDefinition } from '../types.js';
import { findSideProjects, isSideFolder } from './side.js';
import type { Project, Projects } from './types.js';

/** For each of its own files, how many in other languages an ecosystem may have beside it, as helpers. */
const MOST_HELPERS = 0.5;

function onlyDeploys(ecosystem: Ecosystem, files: Files, { ofFile, isProductProgram }: EcosystemLookup): boolean {
  if (!ecosystem.oftenOnlyDeploys) return false;
  const own = files.own.filter((path) => ecosystem.extensions.some((ending) => path.endsWith(ending)));
  const isOtherSource = (path: string) =>
    isProductProgram(path) && ofFile(path) !== ecosystem && files.roleOf(path) === 'project';
  return own.length === 0 || files.own.filter(isOtherSource).length > own.length * MOST_HELPERS;
}

function readEcosystem(ecosystem: Ecosystem, files: Files): Project[] {
  const paths = ecosystem.manifests(files).filter((path) => files.isOwn(path));
  files.prefetch(paths);
  const found = new Map<string, Project>();
  for (const path of paths) {
    const directory = ecosystem.folderOf?.(path) ?? directoryOf(path);
    const manifest = found.has(directory) ? undefined : ecosystem.read(path, files);
    if (!manifest) continue;
    found.set(directory, {
      directory,
      ecosystem: ecosystem.id,
      location: { path, line: 1 },
      side: false,
      ...manifest,
    });
  }
  return [...found.values()];
}

function createOwnerFinder(all: readonly Project[], ecosystems: EcosystemLookup): Projects['owning'] {
  const byDirectory = groupBy(all, ({ directory }) => directory);
  const nearest = memoize((directory: string) => {
    const holder = ancestry(directory).find((folder) => byDirectory.has(folder));
    return holder === undefined ? undefined : byDirectory.get(holder);
  });
  return (path) => {
    const candidates = byDirectory.get(path) ?? nearest(directoryOf(path));
    const main = candidates?.filter(({ side }) => !side) ?? [];
    return main.find(({ ecosystem }) => ecosystem === ecosystems.ofFile(path)?.id) ?? main[0] ?? candidates?.[0];
  };
}

function findSourceFiles(files: Files, owning: Projects['owning'], ecosystems: EcosystemLookup): string[] {
  const isProductFolder = memoize(
    (directory: string) => files.roleOf(directory) === 'project' && !owning(directory)?.side,
  );
  const programs = files.own.filter((path) => ecosystems.isProductProgram(path) && isProductFolder(directoryOf(path)));
  const isAside = memoize(isSideFolder);
  const product = programs.filter((path) => !isAside(directoryOf(path)));
  return product.length > 0 ? product : programs;
}

export const projects: FactDefinition<Projects> = {
  lasts: true,
  read({ files, knowledge }) {
    const ecosystems = ecosystemsOf(knowledge);
    const found = ecosystems.all
      .filter((ecosystem) => !onlyDeploys(ecosystem, files, ecosystems))
      .flatMap((ecosystem) => readEcosystem(ecosystem, files));
    const side = findSideProjects(found, files, ecosystems);
    const all = found
      .map((project) => ({ ...project, side: side.has(project) }))
      .sort((a, b) => compareText(a.directory, b.directory));
    const owning = createOwnerFinder(all, ecosystems);
    const sourceFiles = once(() => findSourceFiles(files, owning, ecosystems));
    return {
      all,
      main: all.filter((project) => !project.side),
      get sourceFiles() {
        return sourceFiles();
      },
      owning,
      members: memoize(
        (project: Project) => ecosystems.withId(project.ecosystem)?.members?.(project.directory, files) ?? [],
      ),
    };
  },

  narrow(whole, { scope }, { files, knowledge }) {
    if (scope === '') return whole;
    const inside = whole.all.filter(({ directory }) => isWithin(directory, scope));
    // What stands above in another language is a neighbour, and no parent.
    const above = whole.all
      .filter(({ directory }) => directory !== scope && isWithin(scope, directory))
      .filter(({ ecosystem }) => inside.length === 0 || inside.some((project) => project.ecosystem === ecosystem));
    // A side project that is scored by itself is the subject.
    const isAllAside = inside.every(({ side }) => side);
    const promoted = new Map(inside.map((project) => [project, isAllAside ? { ...project, side: false } : project]));
    const all = [...above, ...promoted.values()];
    const owning = (path: string) => {
      const owner = whole.owning(path);
      return owner && (promoted.get(owner) ?? owner);
    };
    const sourceFiles = once(() => {
      const product = whole.sourceFiles.filter((path) => isWithin(path, scope));
      return product.length > 0
        ? product
        : files.under(scope).filter((path) => files.isOwn(path) && ecosystemsOf(knowledge).isProductProgram(path));
    });
    return {
      all,
      main: all.filter(({ side }) => !side),
      get sourceFiles() {
        return sourceFiles();
      },
      owning,
      members: whole.members,
    };
  },
};
