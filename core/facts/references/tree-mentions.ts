import { pathIn } from '../../catalog/conventions/paths.js';
import { groupBy, unique } from '../../collections.js';
import { childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { TreeEntry } from '../guidance/types.js';
import type { BasesOf } from './bases.js';
import type { Locator } from './locator.js';
import type { PathMention } from './types.js';

/** Each entry starts from the folder that its parent turned out to be. */
export function mentionsInTrees(
  entries: readonly TreeEntry[],
  basesOf: BasesOf,
  files: Files,
  locator: Locator,
): PathMention[] {
  return [...groupBy(entries, (entry) => entry.block)].flatMap(([block, tree]) => {
    const bases = basesOf(block);
    const base = bestBase(tree, bases, files, locator);
    const folders = new Map<TreeEntry, string>();
    return tree.map((entry): PathMention => {
      const from = (entry.parent && folders.get(entry.parent)) ?? base;
      const path = pathIn(entry.name).replace(/^\//, '');
      const starts = entry.parent ? [from] : unique([from, ...bases]);
      const found = locator.exact(path, starts) ?? locator.bySuffix(entry.path, starts)?.target;
      folders.set(entry, found ?? childPath(from, path.replace(/\/$/, '')));
      return { form: 'tree', text: entry.name, path, line: entry.location.line, block, bases: starts, entry };
    });
  });
}

/** The folder from which most of the tree exists. */
function bestBase(tree: readonly TreeEntry[], bases: readonly string[], files: Files, locator: Locator): string {
  const implied = tree.slice(0, 5).flatMap(({ path }) => {
    const target = locator.bySuffix(path, bases)?.target;
    return target?.endsWith(`/${path}`) ? [target.slice(0, -path.length - 1)] : [];
  });
  const scored = unique([...bases, ...implied]).map((base) => ({
    base,
    found: tree.filter(({ path }) => files.exists(childPath(base, path))).length,
  }));
  return scored.sort((a, b) => b.found - a.found)[0]?.base ?? '';
}
