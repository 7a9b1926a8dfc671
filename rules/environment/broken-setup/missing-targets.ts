import {
  type Area,
  belongsToDevContainer,
  type ChainLink,
  childPath,
  composeFiles,
  composeServices,
  type DataNode,
  DEFAULT_DOCKERFILE,
  type DevContainer,
  devContainers,
  directoryOf,
  inputFilesOf,
  isDefaultComposeFile,
  joinPath,
  type Location,
  MAKES_FILES,
  OTHER_DEFAULT_DOCKERFILE,
  type Resolution,
  readDockerfile,
  type Script,
  uniqueBy,
} from '../../../core/unstable.js';
import { defineAreaAnalysis } from '../shared/area.js';
import { isDevelopmentCompose } from '../shared/development.js';
import { cloudSetups, setupTasks } from '../shared/setups.js';

/** Something that a set-up file needs and the repository lacks. */
export interface MissingTarget {
  kind: 'file' | 'task';
  name: string;
  location: Location;
  chain: readonly ChainLink[];
}

const NOT_A_PLAIN_PATH = /[$*?{}[\]~<>:%\\]|^\/|^-/;

/** The target, when it is a plain path that is not there and that nothing is expected to create. */
function missingFile(
  { files }: Area,
  directory: string,
  relative: string,
  location: Location,
  chain: readonly ChainLink[] = [],
): MissingTarget[] {
  const path = NOT_A_PLAIN_PATH.test(relative) ? undefined : joinPath(directory, relative);
  if (!path || files.exists(path) || files.isSymlink(path) || files.isIgnored(path) || files.isOutOfSight(path))
    return [];
  return [{ kind: 'file', name: path, location, chain }];
}

const missingAt = (area: Area, directory: string, node: DataNode): MissingTarget[] =>
  node.items().flatMap((item) => {
    const relative = item.string();
    return relative === undefined ? [] : missingFile(area, directory, relative, item.location);
  });

function missingInCommand(area: Area, { runs, looseEnds }: Resolution): MissingTarget[] {
  if (runs.some(({ argv }) => MAKES_FILES.test(argv.slice(0, 4).join(' ')))) return [];
  const ends = looseEnds.flatMap(({ kind, name, location, chain }): MissingTarget[] =>
    kind === 'opaque' ? [] : [{ kind: kind === 'missing-task' ? 'task' : 'file', name, location, chain }],
  );
  const inputs = runs
    .filter(({ conditional, mask }) => !conditional && !mask?.reason.includes('||'))
    .flatMap((run) =>
      inputFilesOf(run).flatMap((input) => missingFile(area, run.directory, input, run.location, run.chain)),
    );
  return [...ends, ...inputs];
}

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
