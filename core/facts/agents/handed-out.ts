import { childPath, directoryOf, joinPath } from '../../paths.js';
import { parseDockerfile } from '../../syntax/dockerfile.js';
import type { Files } from '../../syntax/files.js';

/** Whether the image that is built beside a folder takes it in by name. */
export function isCopiedIntoImage(files: Files, directory: string): boolean {
  const context = directoryOf(directory);
  const text = files.text(childPath(context, 'Dockerfile'));
  const sources = text === undefined ? [] : parseDockerfile(text).copies.flatMap((copy) => copy.sources);
  return sources.some((source) => joinPath(context, source) === directory);
}
