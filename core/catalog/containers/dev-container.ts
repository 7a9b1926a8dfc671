import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import type { Script } from '../runners/types.js';
import { homeOf } from './home.js';

export const DEV_CONTAINER_FILES = ['devcontainer.json', '.devcontainer.json'];
const LIFECYCLE_KEYS = [
  'initializeCommand',
  'onCreateCommand',
  'updateContentCommand',
  'postCreateCommand',
  'postStartCommand',
];

/** Its paths are relative to its own file. */
export interface DevContainer {
  path: string;
  image: DataNode;
  dockerfile?: DataNode;
  context: string;
  composeFiles: DataNode;
  /** What it runs as it is created and started. */
  scripts: readonly Script[];
  /** False when its commands start in a folder inside the repository. */
  startsAtHome: boolean;
}

export const belongsToDevContainer = (path: string): boolean => path.includes('.devcontainer/');

function lifecycleScripts(container: DataNode): Script[] {
  const commands = LIFECYCLE_KEYS.map((key) => container.get(key));
  const single = commands.flatMap((node) => (node.keys().length > 0 ? node.entries().map(([, part]) => part) : [node]));
  return single
    .filter((node) => node.strings().length > 0)
    .map((node) => ({ text: node.strings().join(' '), location: node.location, directory: homeOf(container.path) }));
}

export function readDevContainer(files: Files, path: string): DevContainer {
  const container = files.json(path);
  return {
    path,
    image: container.get('image'),
    dockerfile: [container.get('build', 'dockerfile'), container.get('dockerFile')].find((node) => node.exists),
    context: container.get('build', 'context').string() ?? container.get('context').string() ?? '.',
    composeFiles: container.get('dockerComposeFile'),
    scripts: lifecycleScripts(container),
    startsAtHome: (container.get('workspaceFolder').string() ?? '').split('/').length <= 3,
  };
}
