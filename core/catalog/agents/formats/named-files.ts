import { joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { excerpt } from '../../../text.js';
import type { Flaw } from '../flaws.js';

/** No glob, variable, address or home folder. */
const PLAIN_PATH = /^[\w.][\w./-]*$/;

/** For settings that name files of instructions, each from `directory`. */
export function missingFileFlaws(files: Files, directory: string, names: readonly DataNode[]): Flaw[] {
  return names.flatMap((node): Flaw[] => {
    const name = node.string() ?? '';
    const path = PLAIN_PATH.test(name) ? joinPath(directory, name) : undefined;
    if (path === undefined || files.exists(path) || files.isIgnored(path) || files.isOutOfSight(path)) return [];
    const effect = `is told to read \`${excerpt(name)}\`, which does not exist.`;
    const repair = `Commit \`${excerpt(name)}\`, correct its name, or remove the entry.`;
    return [{ subject: 'setting', kind: 'missing-file', location: node.location, effect, repair }];
  });
}
