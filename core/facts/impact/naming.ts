import { VIEW_FILE, VIEW_ROOT } from '../../catalog/ecosystems/source-shapes.js';
import { memoize } from '../../collections.js';
import type { Corpus } from './signals.js';

const QUOTED_PATH = /["'`]([\w./-]{3,200})["'`]/g;

/** Whether a program's text names a file in a string: by the end of its path, or a page without its extension too. */
export function createNaming({ textOf }: Corpus): (from: string, path: string) => boolean {
  const quotedIn = memoize(
    (path: string) =>
      new Set(Array.from(textOf(path).matchAll(QUOTED_PATH), ([, name = '']) => name.replace(/^[./]+/, ''))),
  );
  const namesOf = memoize((path: string) => {
    const ends = path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
    // One word, such as "show", names a page only at the top of the templates.
    const telling = VIEW_ROOT.test(path) ? ends : ends.slice(0, -1);
    const bare = VIEW_FILE.test(path) ? telling.map((end) => end.replace(/\.[^/]*$/, '')) : [];
    return [...ends, ...bare, ...bare.map((name) => name.replaceAll('/', '.'))];
  });
  return (from, path) => from !== path && namesOf(path).some((name) => quotedIn(from).has(name));
}
