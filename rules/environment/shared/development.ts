// Tells the containers that people develop with from those that deploy the product.
import {
  type Area,
  baseName,
  belongsToDevContainer,
  type ComposeService,
  composeServices,
  directoryOf,
  isDefaultComposeFile,
  isDockerfile,
  lexiconOf,
  readDockerfile,
  serving,
  usesComposeFile,
  wordsIn,
  wordsOf,
} from '../../../core/unstable.js';

/** An example of an override shows users how to adapt a deployment. */
const DEVELOPMENT_WORD =
  /(?:^|[./_-])(?:dev|devel|develop|development|devenv|devcontainer|local|override(?![._-]example))(?:$|[./_-])/i;
const DEPLOYMENT_WORD = /(?:^|[./_-])(?:prod|production|deploy|deployment|release|staging)(?:$|[./_-])/i;
const CI_WORD = /(?:^|[._-])ci[._-]/i;
const PRODUCTION_MODE = /^\w{1,30}_ENV(?:IRONMENT)?=(?:\$\{\w{1,40}:?-)?prod/i;
const DEVELOPMENT_STAGES = ['dev', 'development', 'devcontainer'];

/** A folder counts only by its whole name, since `app-dev` may well be a package. */
const isNamedForDevelopment = (path: string): boolean =>
  DEVELOPMENT_WORD.test(baseName(path)) || /^(?:dev|devenv|development|local)$/i.test(baseName(directoryOf(path)));

export function developmentDockerfiles(area: Area): string[] {
  const hasStage = (path: string) =>
    directoryOf(path) === '' &&
    readDockerfile(area.files, path, /\bas\s+dev/i).stages.some(({ name = '' }) => DEVELOPMENT_STAGES.includes(name));
  // A dev container's Dockerfile counts through the dev container that uses it.
  const isForDevelopment = (path: string) =>
    (isNamedForDevelopment(path) || hasStage(path)) && !belongsToDevContainer(path);
  return serving(area, area.files.own.filter(isDockerfile)).filter(isForDevelopment);
}

function mountsSource({ projects }: Area, { watchesSource, mounts }: ComposeService): boolean {
  const holdsSource = (folder: string) =>
    baseName(folder) === 'src' || projects.main.some(({ directory }) => directory === folder);
  return watchesSource || mounts.some(holdsSource);
}

/** The product, built for production or kept up across reboots, is being hosted and not worked on. */
function isHosted({ server, isKeptUp, build, settings }: ComposeService): boolean {
  const isProduction =
    DEPLOYMENT_WORD.test(build?.stage ?? '') || settings.some((setting) => PRODUCTION_MODE.test(setting));
  return !server && (isKeptUp || isProduction);
}

/** Whether a task, or a part of guidance that is about development, starts the compose file. */
function isStartedForDevelopment({ facts }: Area, path: string, services: readonly ComposeService[]): boolean {
  const { guidance, commands, knowledge } = facts;
  const { mentions } = lexiconOf(knowledge.vocabularies);
  const hostsProduct = services.some(isHosted);
  const startsOneService = (text: string) =>
    / (?:up|start) /.test(text) && services.some(({ name, build }) => !build && wordsOf(text).includes(name));
  const isSpelledOut = guidance.commands.some(({ text, directory, document, block }) => {
    if (!usesComposeFile(text, directory, path) || mentions('hosting', block.section.at(-1) ?? '')) return false;
    // A guide for developers also says how to try the finished product, so the command must leave that out.
    if (hostsProduct && !startsOneService(text)) return false;
    return (
      document.kind === 'entrypoint' || mentions('local-work', [...wordsIn(document.path), ...block.section].join(' '))
    );
  });
  if (isSpelledOut) return true;
  return commands.all.some(
    ({ task, runs }) =>
      task !== undefined &&
      /dev|setup|test|db|services/i.test(task.name) &&
      runs.some((run) => usesComposeFile(run.argv.join(' '), run.directory, path)),
  );
}

/** Whether a compose file is there to develop with, and not to deploy the product. */
export function isDevelopmentCompose(area: Area, path: string): boolean {
  const services = composeServices(area.files, path);
  if (services.every(({ isEmpty }) => isEmpty) || DEPLOYMENT_WORD.test(path)) return false;
  if (area.files.roleOf(path) === 'tests' || path.startsWith('ci/')) return false;
  if (isNamedForDevelopment(path) || belongsToDevContainer(path)) return true;
  if (services.some((service) => mountsSource(area, service))) return true;
  const directory = directoryOf(path);
  const isBesideProject = directory === '' || area.projects.owning(directory)?.directory === directory;
  // Without the product in it, the file can only serve a product that runs on the host.
  const isOnlyBacking = services.every(({ server }) => server);
  // Under another name it may be an overlay for a deployment, which has no need to open its ports.
  const isReachable = isDefaultComposeFile(path) || services.some(({ opensPorts }) => opensPorts);
  if (!isReachable || CI_WORD.test(baseName(path))) return false;
  // The product's own image, alone in the file, supplies neither a toolchain nor a service.
  const suppliesService = isOnlyBacking || services.length > 1;
  return (isBesideProject && isOnlyBacking) || (suppliesService && isStartedForDevelopment(area, path, services));
}
