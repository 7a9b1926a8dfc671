import type { Location } from '../../model/evidence.js';
import { baseName, directoryOf, joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { captures, variablePattern } from '../ecosystems/support.js';
import { serviceNamedIn } from '../services/table.js';

const COMPOSE_NAME = /^(?:[\w.-]{1,40}[._-])?compose(?:[._-][\w.-]{1,40})?\.ya?ml$/i;
const PLAIN_COMPOSE_NAME = /^(?:docker-)?compose\.ya?ml$/i;
const COMPOSE_CALL = /\b(?:docker|podman)[ -]compose\b/;
const NAMED_FILE = / (?:-f|--file)[ =](\S+)/g;

export interface ComposeService {
  name: string;
  location: Location;
  isEmpty: boolean;
  image?: string;
  /** The known server that its image holds. */
  server?: string;
  build?: ComposeBuild;
  /** The folders of the repository that it mounts. */
  mounts: readonly string[];
  /** Changes to the source are carried into it. */
  watchesSource: boolean;
  opensPorts: boolean;
  /** It is started again after a reboot. */
  isKeptUp: boolean;
  /** It starts only when its profile is asked for. */
  isOptional: boolean;
  /** Each as `NAME=value`. */
  settings: readonly string[];
}

export interface ComposeBuild {
  location: Location;
  /** As written, and so relative to the file. */
  context?: string;
  dockerfile: DataNode;
  isInline: boolean;
  stage?: string;
}

export const isComposeFile = (path: string): boolean => path.includes('compose') && COMPOSE_NAME.test(baseName(path));

/** Whether it is read without being named. Any other may be an overlay. */
export const isDefaultComposeFile = (path: string): boolean => PLAIN_COMPOSE_NAME.test(baseName(path));

/** A variable without which Compose refuses the file. */
export const COMPOSE_DEMAND = variablePattern(String.raw`\$\{NAME:?\?`);

/** Whether a command line that is run in `directory` works on this compose file. */
export function usesComposeFile(line: string, directory: string, path: string): boolean {
  if (!COMPOSE_CALL.test(line)) return false;
  const named = captures(line, NAMED_FILE).filter((word) => /\.ya?ml$/.test(word));
  return named.length > 0 ? named.some((file) => joinPath(directory, file) === path) : directory === directoryOf(path);
}

function buildOf(build: DataNode): ComposeBuild {
  return {
    location: build.location,
    context: build.string() ?? build.get('context').string(),
    dockerfile: build.get('dockerfile'),
    isInline: build.get('dockerfile_inline').exists,
    stage: build.get('target').string(),
  };
}

function mountedFolder(mount: DataNode): string[] {
  const source = mount.string()?.split(':')[0] ?? mount.get('source').string() ?? '';
  const folder = source.startsWith('.') ? joinPath(directoryOf(mount.path), source) : undefined;
  return folder === undefined ? [] : [folder];
}

export function composeServices(files: Files, path: string): ComposeService[] {
  const services = files.yaml(path).get('services').entries();
  return services.map(([name, service]) => {
    const image = service.get('image').string();
    const environment = service.get('environment');
    return {
      name,
      location: service.location,
      isEmpty: service.keys().length === 0,
      image,
      server: serviceNamedIn(image ?? '')?.name,
      build: service.get('build').exists ? buildOf(service.get('build')) : undefined,
      mounts: service.get('volumes').items().flatMap(mountedFolder),
      watchesSource: service.get('develop').exists,
      opensPorts: service.get('ports').exists,
      isKeptUp: ['always', 'unless-stopped'].includes(service.get('restart').string() ?? ''),
      isOptional: service.get('profiles').exists,
      settings: [...environment.strings(), ...environment.entries().map(([key, value]) => `${key}=${value.string()}`)],
    };
  });
}

/** Whether a command line looks for a compose file under the usual names, where none is committed or generated. */
export function findsNoComposeFile(line: string, files: Files): boolean {
  if (!COMPOSE_CALL.test(line) || / (?:-[fp]|--file|--project-\w+)\b/.test(line)) return false;
  const mayBeGenerated = ['compose.yaml', 'compose.yml', 'docker-compose.yml'].some(files.isIgnored);
  return !mayBeGenerated && files.submodules.length === 0 && !files.all.some((path) => /compose\b.*ya?ml/i.test(path));
}
