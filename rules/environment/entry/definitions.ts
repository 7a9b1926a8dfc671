import {
  type Area,
  composeFiles,
  composeServices,
  type DataNode,
  type DevContainer,
  devContainers,
  directoryOf,
  ENVIRONMENT_DEFINITIONS,
  filesNamed,
  hasBuildStage,
  homeOf,
  joinPath,
  knownRuntimes,
  listOf,
  RUNTIME_INSTALLERS,
  type Script,
  toolLists,
  withoutComments,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, type Sighting } from '../shared/area.js';
import { developmentDockerfiles, isDevelopmentCompose } from '../shared/development.js';
import { cloudSetups } from '../shared/setups.js';

const at = (path: string, summary: string): Sighting => ({ location: { path, line: 1 }, summary });

function cloudDefinitions(area: Area): Sighting[] {
  const setups = cloudSetups(area);
  const runsSomething = (script: Script) => area.whole.graph.follow(script).runs.length > 0;
  const location =
    setups.flatMap(({ suppliers = [] }) => suppliers)[0] ??
    setups.flatMap(({ scripts }) => scripts).find(runsSomething)?.location;
  return location ? [{ location, summary: "A cloud agent's environment is set up." }] : [];
}

function devContainer({ files }: Area, { path, image, dockerfile, composeFiles: composed }: DevContainer): Sighting[] {
  if (image.string()) return [{ location: image.location, summary: `A dev container runs ${image.string()}.` }];
  const pathsIn = (node?: DataNode) =>
    (node?.strings() ?? []).flatMap((name) => joinPath(directoryOf(path), name) ?? []);
  const source =
    pathsIn(dockerfile).find((target) => hasBuildStage(files, target)) ??
    pathsIn(composed).find((target) => composeServices(files, target).length > 0);
  return source ? [at(path, `A dev container is built from ${source}.`)] : [];
}

function toolchainManagers(area: Area): Sighting[] {
  const runtimes = [...knownRuntimes(area).flatMap(({ tools }) => tools), ...RUNTIME_INSTALLERS];
  return toolLists(area)
    .filter(
      ({ path, manager, tools }) =>
        tools.some(({ name }) => runtimes.includes(name)) || manager.suppliesRuntime?.(path, area.files),
    )
    .map(({ path }) => at(path, `${path} supplies the toolchain.`));
}

/** Committed definitions of the development environment that supply the toolchain or services. */
export const definitionsOf = defineAreaAnalysis('environment definitions', (area): Sighting[] => {
  const { files, projects } = area;
  const holds = (path: string, pattern: RegExp) => pattern.test(withoutComments(files.text(path) ?? '', 'whole-line'));
  const isAtTop = (path: string) => {
    const home = homeOf(path).replace(/(?:^|\/)(?:bin|nix)$/, '');
    return home === '' || projects.main.some(({ directory }) => directory === home);
  };
  const serviceNames = (path: string) => listOf(composeServices(files, path).map(({ name }) => name));
  const definitions = [
    ...devContainers(area)
      .filter(({ path }) => isAtTop(path))
      .flatMap((container) => devContainer(area, container)),
    ...toolchainManagers(area).filter(({ location }) => isAtTop(location.path)),
    ...ENVIRONMENT_DEFINITIONS.flatMap(([name, title, supplies]) =>
      filesNamed(area, name)
        .filter((path) => isAtTop(path) && holds(path, supplies))
        .map((path) => at(path, `${title} supplies the toolchain.`)),
    ),
    ...composeFiles(area)
      .filter((path) => isDevelopmentCompose(area, path))
      .map((path) => at(path, `A development compose file supplies ${serviceNames(path)}.`)),
    ...developmentDockerfiles(area)
      .filter((path) => hasBuildStage(files, path))
      .map((path) => at(path, 'A development Dockerfile supplies the toolchain.')),
    ...cloudDefinitions(area),
  ];
  const isNested = ({ location }: Sighting) => Number(!location.path.startsWith('.') && location.path.includes('/'));
  return definitions.sort((a, b) => isNested(a) - isNested(b));
});
