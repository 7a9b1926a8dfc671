import type { Resolution, ToolRun } from '../../../core/catalog/runners/types.js';
import { uniqueBy } from '../../../core/collections.js';
import type { Area } from '../../../core/facts/environment/area.js';
import type { MissingTarget } from '../../../core/facts/environment/types.js';
import type { ChainLink, Location } from '../../../core/model/evidence.js';
import { baseName, childPath, directoryOf, joinPath } from '../../../core/paths.js';
import type { DataNode } from '../../../core/syntax/data/data-node.js';
import { cloudSetupScripts } from '../entry/definitions.js';
import {
  composeFiles,
  composeServices,
  devContainerFiles,
  isDevelopmentCompose,
  lifecycleScripts,
} from '../shared/development.js';
import { setupTasks } from '../shared/operations.js';

const NOT_A_PLAIN_PATH = /[$*?{}[\]~<>:%\\]|^\/|^-/;
const COPY = /^(?:COPY|ADD) +(.+)/i;
const TEMPLATE_NAME = /\.(?:example|sample|template|dist)\b/;
/** After these, a file may exist that the repository does not hold. */
const MAKES_FILES = /\bgit clone\b|\b(?:curl|wget|tar|unzip|export|compile|freeze)\b/;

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

/** The files that a tool must read: requirements to install, or a template to copy. */
function inputsOf({ argv, effects }: ToolRun): string[] {
  if (effects.includes('install')) {
    return argv
      .filter((_, index) => argv[index - 1] === '-r' || argv[index - 1] === '--requirement')
      .filter((name) => name.endsWith('.txt'));
  }
  const [source = ''] = argv.slice(1).filter((word) => !word.startsWith('-'));
  return baseName(argv[0] ?? '') === 'cp' && TEMPLATE_NAME.test(source) ? [source] : [];
}

function missingInCommand(area: Area, { runs, looseEnds }: Resolution): MissingTarget[] {
  if (runs.some(({ argv }) => MAKES_FILES.test(argv.slice(0, 4).join(' ')))) return [];
  const ends = looseEnds.flatMap(({ kind, name, location, chain }): MissingTarget[] =>
    kind === 'opaque' ? [] : [{ kind: kind === 'missing-task' ? 'task' : 'file', name, location, chain }],
  );
  const inputs = runs
    .filter(({ conditional, mask }) => !conditional && !mask?.reason.includes('||'))
    .flatMap((run) =>
      inputsOf(run).flatMap((input) => missingFile(area, run.directory, input, run.location, run.chain)),
    );
  return [...ends, ...inputs];
}

function missingInDockerfile(area: Area, path: string, context: string): MissingTarget[] {
  const lines = (area.files.text(path) ?? '').split('\n');
  // Only the stages that a build needs are run, and which those are is decided outside the file.
  if (lines.filter((line) => /^FROM /i.test(line)).length !== 1) return [];
  return lines.flatMap((line, index) => {
    const words = COPY.exec(line)?.[1]?.trim().split(/\s+/) ?? [];
    if (words.some((word) => word.startsWith('--from') || /["<\\]/.test(word))) return [];
    return words.slice(0, -1).flatMap((source) => missingFile(area, context, source, { path, line: index + 1 }));
  });
}

function missingInBuild(area: Area, base: string, context: string | undefined, dockerfile: DataNode): MissingTarget[] {
  const path = joinPath(base, dockerfile.string() ?? 'Dockerfile');
  if (path === undefined || context === undefined) return [];
  if (area.files.isFile(path)) return missingInDockerfile(area, path, context);
  return missingFile(area, base, dockerfile.string() ?? 'Dockerfile', dockerfile.location);
}

function missingInDevContainer(area: Area, path: string): MissingTarget[] {
  const container = area.files.json(path);
  const folder = directoryOf(path);
  const dockerfile = [container.get('build', 'dockerfile'), container.get('dockerFile')].find((node) => node.exists);
  const context = container.get('build', 'context').string() ?? container.get('context').string() ?? '.';
  // Commands start in the workspace folder, which may be set to a folder inside the repository.
  const startsAtHome = (container.get('workspaceFolder').string() ?? '').split('/').length <= 3;
  const scripts = startsAtHome ? lifecycleScripts(container) : [];
  return [
    ...(dockerfile ? missingInBuild(area, folder, joinPath(folder, context), dockerfile) : []),
    ...missingAt(area, folder, container.get('dockerComposeFile')),
    ...scripts.flatMap((script) => missingInCommand(area, area.facts.graph.follow(script))),
  ];
}

function missingInCompose(area: Area, path: string): MissingTarget[] {
  const folder = directoryOf(path);
  // Paths are relative to the first file given, so an overlay in a subfolder may be read from elsewhere.
  const isFirst = /^(?:docker-)?compose\.ya?ml$/.test(baseName(path)) && !path.includes('.devcontainer/');
  if (folder !== '' && !isFirst) return [];
  return composeServices(area, path).flatMap(([, service]) => {
    const build = service.get('build');
    const relative = build.string() ?? build.get('context').string();
    const context = relative === undefined || NOT_A_PLAIN_PATH.test(relative) ? undefined : joinPath(folder, relative);
    if (context === undefined || service.get('profiles').exists || build.get('dockerfile_inline').exists) return [];
    if (!area.files.isDirectory(context)) return missingFile(area, '', context, build.location);
    if (area.files.isFile(childPath(context, 'Containerfile'))) return [];
    const namedElsewhere = !isFirst && !build.get('dockerfile').exists;
    return namedElsewhere ? [] : missingInBuild(area, context, context, build.get('dockerfile'));
  });
}

export function readMissingTargets(area: Area): MissingTarget[] {
  const { files, facts } = area;
  const cursor = files.json('.cursor/environment.json').get('build', 'dockerfile');
  const targets = [
    ...devContainerFiles(area).flatMap((path) => missingInDevContainer(area, path)),
    ...composeFiles(area)
      .filter((path) => directoryOf(path) === '' || isDevelopmentCompose(area, path))
      .flatMap((path) => missingInCompose(area, path)),
    ...missingAt(area, '.cursor', cursor),
    ...cloudSetupScripts(area).flatMap((script) => missingInCommand(area, facts.graph.follow(script))),
    ...setupTasks(area).flatMap((command) => missingInCommand(area, command)),
  ];
  return uniqueBy(targets, ({ name, location }) => `${location.path}\0${name}`);
}
