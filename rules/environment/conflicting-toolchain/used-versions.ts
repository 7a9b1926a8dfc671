// The runtime versions that CI and containers really use, as against those that the project declares.
import {
  type Area,
  DEFAULT_DOCKERFILE,
  devContainers,
  groupBy,
  knownRuntimes,
  type RequestedVersion,
  type RuntimeVersion,
  unique,
  versionsInDockerfile,
  versionsInSettings,
} from '../../../core/unstable.js';

/** Each runtime that has just one version in CI, in the Dockerfile or in the dev container. Several are deliberate. */
export function readUsedVersions(area: Area): RuntimeVersion[] {
  const { files, facts } = area;
  const declared = new Set(facts.environment.runtimes.map(({ runtime }) => runtime));
  const runtimes = knownRuntimes(area).filter(({ name }) => declared.has(name));
  const asPins = (path: string, requested: readonly RequestedVersion[]) =>
    requested.flatMap(({ tool, version, line }): RuntimeVersion[] => {
      const known = runtimes.find(({ images }) => images?.includes(tool));
      if (!known) return [];
      const { name: runtime, ecosystem } = known;
      return [{ runtime, ecosystem, version, kind: 'pin', directory: '', location: { path, line } }];
    });
  const inSettings = (paths: readonly string[]) =>
    unique(paths).flatMap((path) => asPins(path, versionsInSettings(files, path)));

  const testJobs = facts.commands.runs('test').flatMap(({ command }) => command.job ?? []);
  const ciFiles = testJobs.flatMap(({ location, steps }) => [
    location.path,
    ...steps.map(({ run }) => run.location.path),
  ]);
  const images = runtimes.flatMap((runtime) => runtime.images ?? []);
  const places = [
    inSettings(ciFiles),
    asPins(DEFAULT_DOCKERFILE, versionsInDockerfile(files, DEFAULT_DOCKERFILE, images)),
    inSettings(devContainers(area).map(({ path }) => path)),
  ];
  return places.flatMap((found) =>
    [...groupBy(found, ({ runtime }) => runtime).values()]
      .filter((uses) => uses.every(({ version }) => version === uses[0].version))
      .map(([first]) => first),
  );
}
