import { captures } from '../../../core/catalog/ecosystems/support.js';
import type { Script } from '../../../core/catalog/runners/types.js';
import { serviceNamedIn } from '../../../core/catalog/services/table.js';
import { memoizeWeakly } from '../../../core/collections.js';
import { type Area, filesNamed, homeOf, serving } from '../../../core/facts/environment/area.js';
import { baseName, directoryOf, joinPath } from '../../../core/paths.js';
import type { DataNode } from '../../../core/syntax/data/data-node.js';
import { wordsOf } from '../../../core/text.js';

const COMPOSE_NAME = /^(?:[\w.-]{1,40}[._-])?compose(?:[._-][\w.-]{1,40})?\.ya?ml$/i;
const PLAIN_COMPOSE_NAME = /^(?:docker-)?compose\.ya?ml$/i;
const DOCKERFILE_NAME = /(?:^|\.)(?:docker|container)file(?:$|[._-])/i;
/** An example of an override shows users how to adapt a deployment. */
const DEVELOPMENT_WORD =
  /(?:^|[./_-])(?:dev|devel|develop|development|devenv|devcontainer|local|override(?![._-]example))(?:$|[./_-])/i;
const DEPLOYMENT_WORD = /(?:^|[./_-])(?:prod|production|deploy|deployment|release|staging)(?:$|[./_-])/i;
const CI_WORD = /(?:^|[._-])ci[._-]/i;
const DEVELOPMENT_TOPIC = /develop|contribut|local|test|hacking|开发|開発/i;
const DEPLOYMENT_TOPIC = /deploy|production|self.?host|部署|デプロイ/i;
const PRODUCTION_MODE = /^\w{1,30}_ENV(?:IRONMENT)?=(?:\$\{\w{1,40}:?-)?prod/i;
const DEVELOPMENT_STAGE = /^FROM .{1,200} AS (?:dev|development|devcontainer)$/im;
const LIFECYCLE_KEYS = [
  'initializeCommand',
  'onCreateCommand',
  'updateContentCommand',
  'postCreateCommand',
  'postStartCommand',
];
const COMPOSE_CALL = /\b(?:docker|podman)[ -]compose\b/;
const NAMED_FILE = / (?:-f|--file)[ =](\S+)/g;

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

const composeFilesAmong = memoizeWeakly((paths: readonly string[]) =>
  paths.filter((path) => path.includes('compose') && COMPOSE_NAME.test(baseName(path))),
);

export const composeFiles = (area: Area): string[] => serving(area, composeFilesAmong(area.files.own));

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

/** Whether a command line that is run in `directory` works on this compose file. */
function usesFile(line: string, directory: string, path: string): boolean {
  if (!COMPOSE_CALL.test(line)) return false;
  const named = captures(line, NAMED_FILE).filter((word) => /\.ya?ml$/.test(word));
  return named.length > 0 ? named.some((file) => joinPath(directory, file) === path) : directory === directoryOf(path);
}

const isBacking = (service: DataNode): boolean => serviceNamedIn(service.get('image').string() ?? '') !== undefined;

/** The product, built for production or kept up across reboots, is being hosted and not worked on. */
function isHosted(service: DataNode): boolean {
  const isKeptUp = ['always', 'unless-stopped'].includes(service.get('restart').string() ?? '');
  const environment = service.get('environment');
  const settings = [
    ...environment.strings(),
    ...environment.entries().map(([key, value]) => `${key}=${value.string()}`),
  ];
  const isProduction =
    DEPLOYMENT_WORD.test(service.get('build', 'target').string() ?? '') ||
    settings.some((setting) => PRODUCTION_MODE.test(setting));
  return !isBacking(service) && (isKeptUp || isProduction);
}

/** Whether a task, or a part of guidance that is about development, starts the compose file. */
function isStartedForDevelopment(area: Area, path: string): boolean {
  const { guidance, commands } = area.facts;
  const services = composeServices(area, path);
  const hostsProduct = services.some(([, service]) => isHosted(service));
  const startsOneService = (text: string) =>
    / (?:up|start) /.test(text) &&
    services.some(([name, service]) => !service.get('build').exists && wordsOf(text).includes(name));
  const isSpelledOut = guidance.commands.some(({ text, directory, document, block }) => {
    if (!usesFile(text, directory, path) || block.section.slice(-1).some((it) => DEPLOYMENT_TOPIC.test(it)))
      return false;
    // A guide for developers also says how to try the finished product, so the command must leave that out.
    if (hostsProduct && !startsOneService(text)) return false;
    return document.kind === 'entrypoint' || DEVELOPMENT_TOPIC.test([document.path, ...block.section].join(' '));
  });
  if (isSpelledOut) return true;
  return commands.all.some(
    ({ task, runs }) =>
      task !== undefined &&
      /dev|setup|test|db|services/i.test(task.name) &&
      runs.some((run) => usesFile(run.argv.join(' '), run.directory, path)),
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
  const isOnlyBacking = services.every(isBacking);
  // Under another name it may be an overlay for a deployment, which has no need to open its ports.
  const isReachable =
    PLAIN_COMPOSE_NAME.test(baseName(path)) || services.some((service) => service.get('ports').exists);
  if (!isReachable || CI_WORD.test(baseName(path))) return false;
  // The product's own image, alone in the file, supplies neither a toolchain nor a service.
  const suppliesService = isOnlyBacking || services.length > 1;
  return (isBesideProject && isOnlyBacking) || (suppliesService && isStartedForDevelopment(area, path));
}
