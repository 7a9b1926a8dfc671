import { groupBy } from '../../../collections.js';
import { ancestry, baseName, directoryOf, isWithin, joinPath } from '../../../paths.js';
import type { ImportLanguage } from '../types.js';

const INCLUDE = /^[ \t]{0,16}#[ \t]{0,16}(?:include|import)[ \t]{0,16}(["<])([^">\n]{1,300})[">]/gm;
const HEADER = /\.h(?:h|pp|xx)?$/;

export const imports: ImportLanguage = {
  extensions: ['.c', '.h', '.cc', '.hh', '.cpp', '.hpp', '.cxx', '.hxx', '.cu', '.m', '.mm'],
  // What uses a function names its header, and not the file that holds its body.
  complete: false,
  createReader({ sources, isSource }) {
    const byName = groupBy(sources, baseName);

    /** Include paths are the build's secret, so the nearest file that ends in the name is taken. */
    function resolve(directory: string, name: string, isQuoted: boolean): string | undefined {
      const beside = joinPath(directory, name);
      if (isQuoted && beside && isSource(beside)) return beside;
      const matching = (byName.get(baseName(name)) ?? []).filter((path) => `/${path}`.endsWith(`/${name}`));
      // `<time.h>` is the system's, unless the project publishes a header of that name.
      const isPublic = (path: string) => isQuoted || name.includes('/') || `/${path}`.endsWith(`/include/${name}`);
      const candidates = matching.filter((path) => HEADER.test(path) && isPublic(path));
      return ancestry(directory)
        .map((folder) => candidates.find((path) => isWithin(path, folder)))
        .find(Boolean);
    }

    return (path, text) =>
      [...text.matchAll(INCLUDE)].flatMap(
        ([, mark, name = '']) => resolve(directoryOf(path), name, mark === '"') ?? [],
      );
  },
};
