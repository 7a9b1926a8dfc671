// The runtime versions that CI and containers really use, as against those that the project declares.
import { groupBy, unique } from '../../../core/collections.js';
import { type Area, withoutComments } from '../../../core/facts/environment/area.js';
import { knownRuntimes } from '../../../core/facts/environment/runtimes.js';
import type { RuntimeVersion } from '../../../core/facts/environment/types.js';
import { lineFinder } from '../../../core/text.js';
import { devContainerFiles } from '../shared/development.js';

const TOOL = '([a-z]{1,20})';
/** It also matches a list, an expression and a version file, which give no single version. */
const SETUP_INPUT = new RegExp(String.raw`\b${TOOL}[-_]version(?:-file)?: ?["']?([^\s"',}]*)`, 'g');
const PUBLISHER = String.raw`(?:cimg/|[\w.]{1,40}/devcontainers/(?:\w{1,12}-)?)?`;
/** A dev container's tag may start with the version of the image itself. */
const IMAGE = new RegExp(String.raw`(?:^FROM|\bimage"?:) ["']?${PUBLISHER}${TOOL}:(?:\d-(?=\d))?([^\s"'-]*)`, 'gm');

function versionsIn(area: Area, path: string): RuntimeVersion[] {
  const text = withoutComments(area.files.text(path) ?? '');
  const lineOf = lineFinder(text);
  return [...text.matchAll(SETUP_INPUT), ...text.matchAll(IMAGE)].flatMap(
    ({ 1: tool = '', 2: version = '', index }) => {
      const known = knownRuntimes(area).find(({ images }) => images?.includes(tool));
      if (!known) return [];
      const { name: runtime, ecosystem } = known;
      return [
        { runtime, ecosystem, version, kind: 'pin' as const, directory: '', location: { path, line: lineOf(index) } },
      ];
    },
  );
}

/** Each runtime that has just one version in CI, in the Dockerfile or in the dev container. Several are deliberate. */
export function readUsedVersions(area: Area): RuntimeVersion[] {
  const testJobs = area.facts.commands.runs('test').flatMap(({ command }) => command.job ?? []);
  const inCi = testJobs.flatMap(({ location, steps }) => [location.path, ...steps.map(({ run }) => run.location.path)]);
  return [unique(inCi), ['Dockerfile'], devContainerFiles(area)].flatMap((paths) => {
    const found = paths.flatMap((path) => versionsIn(area, path));
    return [...groupBy(found, ({ runtime }) => runtime).values()]
      .filter((uses) => uses.every(({ version }) => version === uses[0].version))
      .map(([first]) => first);
  });
}
