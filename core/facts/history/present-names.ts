import { unique } from '../../collections.js';
import { baseName } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { createNameFinder } from '../../syntax/names.js';

/** The names that none of the files holds outside comments. It gives up, and keeps the rest, after `budget` characters. */
export function namesAbsentFrom(
  files: Files,
  paths: readonly string[],
  names: Iterable<string>,
  budget = Number.POSITIVE_INFINITY,
): { absent: Set<string>; searched: Set<string> } {
  const absent = new Set(names);
  const searched = new Set<string>();
  const find = createNameFinder(absent);
  let room = budget;
  for (const path of paths) {
    if (absent.size === 0 || room <= 0) break;
    const text = files.peek(path) ?? '';
    room -= text.length;
    searched.add(path);
    for (const name of find(text)) absent.delete(name);
  }
  return { absent, searched };
}

/** A file that is named after a class or a function nearly always holds it. */
export function namesakesFirst(paths: readonly string[], names: readonly string[]): string[] {
  const plain = (name: string) => name.replace(/\..*|[_-]/g, '').toLowerCase();
  const wanted = new Set(names.map(plain));
  return unique([...paths.filter((path) => wanted.has(plain(baseName(path)))), ...paths]);
}
