// CMake can download a project's dependencies itself, each at a fixed version.
import { baseName, childPath } from '../../../paths.js';
import { withoutComments } from '../../../syntax/comments.js';
import type { Files } from '../../../syntax/files.js';
import type { Project } from '../types.js';

const DOWNLOAD = /\b(?:FetchContent_Declare|ExternalProject_Add) ?\(\s{0,40}([\w-]{1,60})([^)]{0,2000})/gi;
const FIXED = /\bURL_(?:HASH|MD5)\b|\bGIT_TAG\s{1,40}"?(?:[\da-f]{40}|[\w-]{0,20}\d\.\d)/;
/** These come with the machine's toolchain. */
const TOOLCHAIN = /^(?:Threads|Git|PkgConfig|Python\w{0,10}|Doxygen|OpenMP)$/;
const MOST_MODULES = 100;

/** The file of the first download, when every package that the project looks for is downloaded at a fixed version. */
export function pinnedDownloads(
  { tool, directory, location, dependencies }: Project,
  files: Files,
): string | undefined {
  if (tool !== 'cmake') return undefined;
  const modules = files.under(childPath(directory, 'cmake')).filter((path) => path.endsWith('.cmake'));
  const downloads = [location.path, ...modules.slice(0, MOST_MODULES)].flatMap((path) => {
    const calls = [...withoutComments(files.peek(path) ?? '', 'whole-line').matchAll(DOWNLOAD)];
    return calls.map(([, name = '', settings = '']) => ({ path, name, isFixed: FIXED.test(settings) }));
  });
  const isDownloaded = (wanted: string) =>
    downloads.some(
      ({ path, name }) => name.toLowerCase() === wanted.toLowerCase() || baseName(path) === `Find${wanted}.cmake`,
    );
  const isComplete = dependencies.every((name) => TOOLCHAIN.test(name) || isDownloaded(name));
  return isComplete && downloads.every(({ isFixed }) => isFixed) ? downloads[0]?.path : undefined;
}
