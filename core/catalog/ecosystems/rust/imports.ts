import { baseName, childPath, directoryOf } from '../../../paths.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

// The keyword comes first and the start of its line is checked after it, which makes the search several times quicker.
const MODULE = /mod (?<=^[ \t]{0,16}(?:pub[\w:() ]{1,40})?mod )(\w+);/gm;
const USE = /use (?<=^[ \t]{0,16}(?:pub[\w:() ]{1,40})?use )([\w\s:{},*#]+)/gm;
const INLINE_PATH = /((?:crate|super)(?:::\w{1,80}){1,8})(?=[(<!,)]| \{)/g;
const ROOT_FILES = ['mod.rs', 'lib.rs', 'main.rs'];
const DEEPEST = 16;

/** `a::{b, c::d}` gives `a::b` and `a::c::d`, each as its segments. */
function pathsIn(tree: string): string[][] {
  const paths: string[][] = [];
  const prefixes: string[][] = [];
  let current: string[] = [];
  for (const token of `${tree},`.replace(/\bas \w+/g, '').match(/\w+|[{},]/g) ?? []) {
    if (token === '{') prefixes.push([...current]);
    else if (token !== '}' && token !== ',') current = [...current, token].slice(0, DEEPEST);
    else {
      if (current.length > (prefixes.at(-1)?.length ?? 0)) paths.push(current);
      if (token === '}') prefixes.pop();
      current = prefixes.at(-1) ?? [];
    }
  }
  return paths;
}

/** The folder that holds the modules which a file declares. */
const moduleFolder = (path: string): string =>
  ROOT_FILES.includes(baseName(path)) ? directoryOf(path) : path.slice(0, -'.rs'.length);

export const imports: ImportLanguage = {
  extensions: ['.rs'],
  complete: true,
  createReader({ sources, projects }) {
    // Of a library and a program in one folder, other files mean the library.
    const fileOf = new Map(sources.toReversed().map((path) => [moduleFolder(path), path]));
    const rootIn = (directory: string) => (fileOf.has(directory) ? directory : childPath(directory, 'src'));
    const crates = new Map(
      projects.all.flatMap(({ ecosystem, name, directory }) =>
        ecosystem === 'rust' && name ? [[name.replaceAll('-', '_'), rootIn(directory)] as const] : [],
      ),
    );

    function crateRootOf(path: string): string {
      let folder = moduleFolder(path);
      while (folder !== '' && !/(?:^|\/)(?:lib|main)\.rs$/.test(fileOf.get(folder) ?? '')) folder = directoryOf(folder);
      return folder;
    }

    return (path, text) => {
      const own = moduleFolder(path);
      const starts = new Map([
        ['crate', crateRootOf(path)],
        ['self', own],
        ['super', directoryOf(own)],
      ]);

      /** The file of the deepest module on the path. */
      function resolve([first = '', ...rest]: readonly string[]): string | undefined {
        const child = childPath(own, first);
        let folder = starts.get(first) ?? (fileOf.has(child) ? child : crates.get(first));
        if (folder === undefined) return undefined;
        for (const segment of rest) {
          const next: string = segment === 'super' ? directoryOf(folder) : childPath(folder, segment);
          if (!fileOf.has(next)) break;
          folder = next;
        }
        return fileOf.get(folder);
      }

      const used = captures(text, USE).flatMap(pathsIn);
      const inline = captures(text, INLINE_PATH).map((each) => each.split('::'));
      const declared = captures(text, MODULE).map((name) => [name]);
      return [...declared, ...used, ...inline].flatMap((segments) => resolve(segments) ?? []);
    };
  },
};
