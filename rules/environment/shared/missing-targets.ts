import {
  type Area,
  belongsToDevContainer,
  childPath,
  composeFiles,
  composeServices,
  type DataNode,
  DEFAULT_DOCKERFILE,
  type DevContainer,
  devContainers,
  directoryOf,
  isComposeFile,
  isDefaultComposeFile,
  joinPath,
  OTHER_DEFAULT_DOCKERFILE,
  readDockerfile,
  type Script,
  uniqueBy,
} from '../../../core/unstable.js';
import { defineAreaAnalysis } from './area.js';
import { isDevelopmentCompose } from './development.js';
import { type MissingTarget, missingFile, missingInCommand, NOT_A_PLAIN_PATH } from './missing-inputs.js';
import { cloudSetups, setupTasks } from './setups.js';

const missingAt = (area: Area, directory: string, node: DataNode): MissingTarget[] =>
  node.items().flatMap((item) => {
    const relative = item.string();
    return relative === undefined ? [] : missingFile(area, directory, relative, item.location);
  });

const missingInScripts = (area: Area, scripts: readonly Script[]): MissingTarget[] =>
  scripts.flatMap((script) => missingInCommand(area, area.whole.graph.follow(script)));

function missingInDockerfile(area: Area, path: string, context: string): MissingTarget[] {
  const { stages, copies } = readDockerfile(area.files, path, /^[ \t]{0,40}(?:copy|add)\b/im);
  // Only the stages that a build needs are run, and which those are is decided outside the file.
  if (stages.length !== 1) return [];
  return copies.flatMap(({ sources, line }) =>
    sources.flatMap((source) => missingFile(area, context, source, { path, line })),
  );
}

function missingInBuild(area: Area, base: string, context: string | undefined, dockerfile: DataNode): MissingTarget[] {
  const path = joinPath(base, dockerfile.string() ?? DEFAULT_DOCKERFILE);
  if (path === undefined || context === undefined) return [];
  if (area.files.isFile(path)) return missingInDockerfile(area, path, context);
  return missingFile(area, base, dockerfile.string() ?? DEFAULT_DOCKERFILE, dockerfile.location);
}

function missingInDevContainer(area: Area, container: DevContainer): MissingTarget[] {
  const { path, dockerfile, context, scripts, startsAtHome } = container;
  const folder = directoryOf(path);
  return [
    ...(dockerfile ? missingInBuild(area, folder, joinPath(folder, context), dockerfile) : []),
    ...missingAt(area, folder, container.composeFiles),
    ...(startsAtHome ? missingInScripts(area, scripts) : []),
  ];
}

function missingInCompose(area: Area, path: string): MissingTarget[] {
  const folder = directoryOf(path);
  // Paths are relative to the first file given, so an overlay in a subfolder may be read from elsewhere.
  const isFirst = isDefaultComposeFile(path) && !belongsToDevContainer(path);
  if (folder !== '' && !isFirst) return [];
  return composeServices(area.files, path).flatMap(({ build, isOptional }) => {
    if (build?.context === undefined || build.isInline || isOptional) return [];
    const context = NOT_A_PLAIN_PATH.test(build.context) ? undefined : joinPath(folder, build.context);
    if (context === undefined) return [];
    if (!area.files.isDirectory(context)) return missingFile(area, '', context, build.location);
    if (area.files.isFile(childPath(context, OTHER_DEFAULT_DOCKERFILE))) return [];
    const namedElsewhere = !isFirst && !build.dockerfile.exists;
    return namedElsewhere ? [] : missingInBuild(area, context, context, build.dockerfile);
  });
}

export const missingTargetsOf = defineAreaAnalysis('missing targets', (area): MissingTarget[] => {
  const cloud = cloudSetups(area);
  const targets = [
    ...devContainers(area).flatMap((container) => missingInDevContainer(area, container)),
    ...composeFiles(area)
      .filter((path) => directoryOf(path) === '' || isDevelopmentCompose(area, path))
      .flatMap((path) => missingInCompose(area, path)),
    ...cloud.flatMap(({ namedFiles = [] }) => namedFiles).flatMap(({ folder, name }) => missingAt(area, folder, name)),
    ...cloud.flatMap(({ scripts }) => missingInScripts(area, scripts)),
    ...setupTasks(area).flatMap((command) => missingInCommand(area, command)),
  ];
  return uniqueBy(targets, ({ name, location }) => `${location.path}\0${name}`);
});

/** What keeps the dev container, compose file or cloud set-up at this path from coming up. */
export function flawOfDefinition(area: Area, path: string): MissingTarget | undefined {
  const container = devContainers(area).find((each) => each.path === path);
  const composed = (container?.composeFiles.strings() ?? []).flatMap((name) => joinPath(directoryOf(path), name) ?? []);
  const isOwn = ({ location, chain }: MissingTarget) => [location, ...chain].some((place) => place.path === path);
  return [
    ...(container ? missingInDevContainer(area, container) : []),
    ...[...composed, path].filter(isComposeFile).flatMap((file) => missingInCompose(area, file)),
    ...missingTargetsOf(area.facts).filter(isOwn),
  ][0];
}
