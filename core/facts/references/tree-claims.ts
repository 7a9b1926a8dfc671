import { groupBy, once, unique } from '../../collections.js';
import { childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Block } from '../../syntax/markup/types.js';
import type { TreeEntry } from '../guidance/types.js';
import type { Claim } from './claims.js';
import type { Locator } from './locator.js';
import type { Setting } from './settings.js';
import { pathIn } from './spelling.js';

/** Each entry starts from the folder that its parent turned out to be. */
export function claimsInTrees(
  entries: readonly TreeEntry[],
  settingOf: (block: Block) => Setting,
  files: Files,
  locator: Locator,
): Claim[] {
  return [...groupBy(entries, (entry) => entry.block)].flatMap(([block, tree]) => {
    const setting = settingOf(block);
    const { bases } = setting;
    const base = bestBase(tree, bases, files, locator);
    const folders = new Map<TreeEntry, string>();
    return tree.map((entry): Claim => {
      const from = (entry.parent && folders.get(entry.parent)) ?? base;
      const path = pathIn(entry.name).replace(/^\//, '');
      const starts = entry.parent ? [from] : unique([from, ...bases]);
      const found = locator.exact(path, starts) ?? locator.bySuffix(entry.path, starts)?.target;
      folders.set(entry, found ?? childPath(from, path.replace(/\/$/, '')));
      const wording = once(() => setting.wordingOf({ before: '', after: entry.description }));
      return {
        form: 'tree',
        text: entry.name,
        path,
        line: entry.location.line,
        block,
        bases: starts,
        setting,
        wording,
      };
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
