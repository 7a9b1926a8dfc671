import { baseName } from '../../paths.js';

const DOCKERFILE_NAME = /(?:^|\.)(?:docker|container)file(?:$|[._-])/i;

/** What a build reads when it is given no file. */
export const DEFAULT_DOCKERFILE = 'Dockerfile';
/** Some builders prefer this name. */
export const OTHER_DEFAULT_DOCKERFILE = 'Containerfile';

export const isDockerfile = (path: string): boolean =>
  /[rR]file/.test(path) && DOCKERFILE_NAME.test(baseName(path)) && !path.endsWith('ignore');
