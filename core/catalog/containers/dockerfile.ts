import { baseName } from '../../paths.js';
import { type Dockerfile, parseDockerfile } from '../../syntax/dockerfile.js';
import type { Files } from '../../syntax/files.js';

const DOCKERFILE_NAME = /(?:^|\.)(?:docker|container)file(?:$|[._-])/i;

/** What a build reads when it is given no file. */
export const DEFAULT_DOCKERFILE = 'Dockerfile';
/** Some builders prefer this name. */
export const OTHER_DEFAULT_DOCKERFILE = 'Containerfile';

export const isDockerfile = (path: string): boolean =>
  /[rR]file/.test(path) && DOCKERFILE_NAME.test(baseName(path)) && !path.endsWith('ignore');

const UNREAD: Dockerfile = { stages: [], copies: [] };

/** Parses the file only when its text shows the `sign` of what is looked for. */
export function readDockerfile(files: Files, path: string, sign: RegExp): Dockerfile {
  const text = files.text(path) ?? '';
  return sign.test(text) ? parseDockerfile(text) : UNREAD;
}

export const hasBuildStage = (files: Files, path: string): boolean =>
  readDockerfile(files, path, /from/i).stages.length > 0;
