import { childPath, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { descriptionOf, type TreeRow, treeRows } from '../../syntax/markup/trees.js';
import type { GuidanceDocument, TreeEntry } from './types.js';

export function readTrees(document: GuidanceDocument, files: Files): TreeEntry[] {
  const exists = (path: string) => ['', document.directory].some((base) => files.exists(joinPath(base, path) ?? '/'));

  /** Trees often start with the checkout's own folder, whose name the repository does not hold. */
  function startsWithCheckout([top, ...rest]: readonly TreeRow[]): boolean {
    if (!top || rest.length === 0 || rest.some((row) => row.column <= top.column)) return false;
    if (['.', './', '/'].includes(top.name)) return true;
    const below = rest.filter((row) => row.column === rest[0]?.column);
    const atRoot = below.filter((row) => exists(row.name)).length;
    return atRoot * 2 >= below.length && atRoot > below.filter((row) => exists(`${top.name}/${row.name}`)).length;
  }

  return document.blocks.flatMap((block) => {
    const rows = treeRows(block);
    const open: { column: number; entry: TreeEntry }[] = [];
    return rows.slice(startsWithCheckout(rows) ? 1 : 0).map((row) => {
      const { name, column, line } = row;
      while ((open.at(-1)?.column ?? -1) >= column) open.pop();
      const parent = open.at(-1)?.entry;
      const path = childPath(parent?.path ?? '', name.replace(/^\.?\/|\/$/g, ''));
      const description = descriptionOf(row);
      const entry = { name, path, description, location: { path: document.path, line }, parent, block };
      open.push({ column, entry });
      return entry;
    });
  });
}
