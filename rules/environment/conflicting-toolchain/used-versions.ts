// The runtime versions that CI and containers really use, as against those that the project declares.
import {
  type Area,
  DEFAULT_DOCKERFILE,
  devContainers,
  groupBy,
  knownRuntimes,
  lineFinder,
  type RuntimeVersion,
  requestedVersions,
  unique,
  withoutComments,
} from '../../../core/unstable.js';

function versionsIn(area: Area, path: string): RuntimeVersion[] {
  const text = withoutComments(area.files.text(path) ?? '', 'whole-line');
  const lineOf = lineFinder(text);
  return requestedVersions(text).flatMap(({ tool, version, index }) => {
    const known = knownRuntimes(area).find(({ images }) => images?.includes(tool));
    if (!known) return [];
    const { name: runtime, ecosystem } = known;
    return [
      { runtime, ecosystem, version, kind: 'pin' as const, directory: '', location: { path, line: lineOf(index) } },
    ];
  });
}

/** Each runtime that has just one version in CI, in the Dockerfile or in the dev container. Several are deliberate. */
export function readUsedVersions(area: Area): RuntimeVersion[] {
  const testJobs = area.facts.commands.runs('test').flatMap(({ command }) => command.job ?? []);
  const inCi = testJobs.flatMap(({ location, steps }) => [location.path, ...steps.map(({ run }) => run.location.path)]);
  return [unique(inCi), [DEFAULT_DOCKERFILE], devContainers(area).map(({ path }) => path)].flatMap((paths) => {
    const found = paths.flatMap((path) => versionsIn(area, path));
    return [...groupBy(found, ({ runtime }) => runtime).values()]
      .filter((uses) => uses.every(({ version }) => version === uses[0].version))
      .map(([first]) => first);
  });
}
