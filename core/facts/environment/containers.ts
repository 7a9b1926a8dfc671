import { baseName, directoryOf, joinPath } from '../../paths.js';
import type { DataNode } from '../files/data-node.js';
import type { Script } from '../graph/types.js';
import { type Area, filesNamed, homeOf, serving } from './area.js';
import { serviceNamedIn } from './services.js';

const COMPOSE_NAME = /^(?:[\w.-]{1,40}[._-])?compose(?:[._-][\w.-]{1,40})?\.ya?ml$/i;
const PLAIN_COMPOSE_NAME = /^(?:docker-)?compose\.ya?ml$/i;
const DOCKERFILE_NAME = /(?:^|\.)(?:docker|container)file(?:$|[._-])/i;
const DEVELOPMENT_WORD =
  /(?:^|[./_-])(?:dev|devel|develop|development|devenv|devcontainer|local|override)(?:$|[./_-])/i;
const DEPLOYMENT_WORD = /(?:^|[./_-])(?:prod|production|deploy|deployment|release|staging)(?:$|[./_-])/i;
const CI_WORD = /(?:^|[._-])ci[._-]/i;
const DEVELOPMENT_TOPIC = /develop|contribut|local|test|hacking|开发|開発/i;
const DEVELOPMENT_STAGE = /^FROM .{1,200} AS (?:dev|development|devcontainer)$/im;
const LIFECYCLE_KEYS = [
  'initializeCommand',
  'onCreateCommand',
  'updateContentCommand',
  'postCreateCommand',
  'postStartCommand',
];
const COMPOSE_CALL = /\b(?:docker|podman)[ -]compose\b/;

/** A folder counts only by its whole name, since `app-dev` may well be a package. */
const isNamedForDevelopment = (path: string): boolean =>
  DEVELOPMENT_WORD.test(baseName(path)) || /^(?:dev|devenv|development|local)$/i.test(baseName(directoryOf(path)));

export const devContainerFiles = (area: Area): string[] => filesNamed(area, 'devcontainer.json', '.devcontainer.json');

/** What a dev container runs as it is created and started. */
export function lifecycleScripts(container: DataNode): Script[] {
  const commands = LIFECYCLE_KEYS.map((key) => container.get(key));
  const single = commands.flatMap((node) => (node.keys().length > 0 ? node.entries().map(([, part]) => part) : [node]));
  return single
    .filter((node) => node.strings().length > 0)
    .map((node) => ({ text: node.strings().join(' '), location: node.location, directory: homeOf(container.path) }));
}

export function composeFiles(area: Area): string[] {
  const named = area.files.own.filter((path) => path.includes('compose') && COMPOSE_NAME.test(baseName(path)));
  return serving(area, named);
}

export function developmentDockerfiles(area: Area): string[] {
  const named = area.files.own.filter((path) => /[rR]file/.test(path) && DOCKERFILE_NAME.test(baseName(path)));
  // A dev container's Dockerfile counts through the dev container that uses it.
  const hasStage = (path: string) => directoryOf(path) === '' && DEVELOPMENT_STAGE.test(area.files.text(path) ?? '');
  const isForDevelopment = (path: string) =>
    (isNamedForDevelopment(path) || hasStage(path)) && !path.includes('.devcontainer/');
  return serving(area, named).filter((path) => isForDevelopment(path) && !path.endsWith('ignore'));
}

export const composeServices = (area: Area, path: string): [string, DataNode][] =>
  area.files.yaml(path).get('services').entries();

function mountsSource(area: Area, path: string, service: DataNode): boolean {
  if (service.get('develop').exists) return true;
  const mounts = service.get('volumes').items();
  return mounts.some((mount) => {
    const source = mount.string()?.split(':')[0] ?? mount.get('source').string() ?? '';
    const folder = source.startsWith('.') ? joinPath(directoryOf(path), source) : undefined;
    if (folder === undefined) return false;
    return baseName(folder) === 'src' || area.projects.main.some(({ directory }) => directory === folder);
  });
}

/** Whether a task, or a part of guidance that is about development, starts the default compose file. */
function isStartedForDevelopment({ facts }: Area, directory: string): boolean {
  const isSpelledOut = facts.guidance.commands.some(
    ({ text, document, block }) =>
      COMPOSE_CALL.test(text) &&
      (document.kind === 'entrypoint' || DEVELOPMENT_TOPIC.test([document.path, ...block.section].join(' '))),
  );
  if (isSpelledOut && directory === '') return true;
  return facts.commands.all.some(
    ({ task, runs }) =>
      task !== undefined &&
      /dev|setup|test|db|services/i.test(task.name) &&
      runs.some((run) => run.directory === directory && COMPOSE_CALL.test(run.argv.join(' '))),
  );
}

/** Whether a compose file is there to develop with, and not to deploy the product. */
export function isDevelopmentCompose(area: Area, path: string): boolean {
  const services = composeServices(area, path).map(([, service]) => service);
  if (!services.some((service) => service.keys().length > 0) || DEPLOYMENT_WORD.test(path)) return false;
  if (area.files.roleOf(path) === 'tests' || path.startsWith('ci/')) return false;
  if (isNamedForDevelopment(path) || path.includes('.devcontainer/')) return true;
  if (services.some((service) => mountsSource(area, path, service))) return true;
  const directory = directoryOf(path);
  const isBesideProject = directory === '' || area.projects.owning(directory)?.directory === directory;
  // Without the product in it, the file can only serve a product that runs on the host.
  const isOnlyBacking = services.every((service) => serviceNamedIn(service.get('image').string() ?? ''));
  // Under another name it may be an overlay for a deployment, which has no need to open its ports.
  if (!PLAIN_COMPOSE_NAME.test(baseName(path))) {
    const isReachable = services.some((service) => service.get('ports').exists);
    return isBesideProject && isOnlyBacking && isReachable && !CI_WORD.test(baseName(path));
  }
  // The product's own image, alone in the file, supplies neither a toolchain nor a service.
  const suppliesService = isOnlyBacking || services.length > 1;
  return (isBesideProject && isOnlyBacking) || (suppliesService && isStartedForDevelopment(area, directory));
}
