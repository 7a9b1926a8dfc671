import { childPath, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Block } from '../../syntax/markup/types.js';
import type { GuidanceDocument, TreeEntry } from './types.js';

const BRANCH = /[├└┣┗╰][─━]|[|`+\\]--/;
const LEAD = /^(?:[\s│┃├└┣┗╰─━┬|`+\\*•-]|\p{Extended_Pictographic}|\uFE0F)*/u;
const NAME = /^[\p{L}\p{N}_.@<{[($/…][^\s,:#（：]*/u;
const DESCRIPTION_MARK = /^(?:[\s:：#←→—–-]|\/\/|<-)+/;
/** What parts a name from its description where no lines are drawn. */
const GAP = /^(?:$|\s\s|\t|:|：|,|\s?(?:#|\/\/|[-—–←→(]|<-))/;
const DIAGRAM = /[┐┘┤╮╯▼▶►]|--[+>]/;
const PLAIN_LANGUAGES = [undefined, 'text', 'txt', 'plain', 'plaintext', 'tree', 'none', 'markdown', 'md'];

interface Row {
  name: string;
  column: number;
  rest: string;
  line: number;
}

const looksLikePath = ({ name }: Row): boolean => name.includes('/') || /\.[A-Za-z]\w*$/.test(name);

function rowsOf(block: Block): Row[] {
  const rows: Row[] = [];
  block.text.split('\n').forEach((text, offset) => {
    const column = LEAD.exec(text)?.[0].length ?? 0;
    const name = NAME.exec(text.slice(column))?.[0];
    if (name === undefined || name.startsWith('//')) return;
    const previous = rows.at(-1);
    const continuesDescription = previous?.rest.trim() && column > previous.column + Math.max(8, previous.name.length);
    if (previous && continuesDescription && !BRANCH.test(text)) previous.rest += ` ${text.slice(column).trim()}`;
    else rows.push({ name, column, rest: text.slice(column + name.length).trimEnd(), line: block.line + offset });
  });
  return rows;
}

/** The rows of a code block that draws a directory tree. None for any other block. */
function treeRows(block: Block): Row[] {
  if (block.kind !== 'code') return [];
  const isDrawn = BRANCH.test(block.text) && !DIAGRAM.test(block.text);
  if (!isDrawn && !PLAIN_LANGUAGES.includes(block.language)) return [];
  const rows = rowsOf(block);
  const entries = rows.filter((row) => GAP.test(row.rest) || (row.name.endsWith('/') && row.name !== '/'));
  const paths = entries.filter(looksLikePath);
  if (isDrawn) return entries.length * 2 > rows.length ? rows : [];
  const hasFolder = paths.some(({ name }) => name.endsWith('/'));
  const isListing = hasFolder || paths.every(({ name }) => !/^(?:\.?\/|bin\/|scripts?\/)/.test(name));
  return isListing && paths.length >= 2 && paths.length * 3 >= rows.length * 2 ? entries : [];
}

export const isTree = (block: Block): boolean => treeRows(block).length > 0;

export function readTrees(document: GuidanceDocument, files: Files): TreeEntry[] {
  const exists = (path: string) => ['', document.directory].some((base) => files.exists(joinPath(base, path) ?? '/'));

  /** Trees often start with the checkout's own folder, whose name the repository does not hold. */
  function startsWithCheckout([top, ...rest]: readonly Row[]): boolean {
    if (!top || rest.length === 0 || rest.some((row) => row.column <= top.column)) return false;
    if (['.', './', '/'].includes(top.name)) return true;
    const below = rest.filter((row) => row.column === rest[0]?.column);
    const atRoot = below.filter((row) => exists(row.name)).length;
    return atRoot * 2 >= below.length && atRoot > below.filter((row) => exists(`${top.name}/${row.name}`)).length;
  }

  return document.blocks.flatMap((block) => {
    const rows = treeRows(block);
    const open: { column: number; entry: TreeEntry }[] = [];
    return rows.slice(startsWithCheckout(rows) ? 1 : 0).map(({ name, column, rest, line }) => {
      while ((open.at(-1)?.column ?? -1) >= column) open.pop();
      const parent = open.at(-1)?.entry;
      const path = childPath(parent?.path ?? '', name.replace(/^\.?\/|\/$/g, ''));
      const description = rest.replace(DESCRIPTION_MARK, '');
      const entry = { name, path, description, location: { path: document.path, line }, parent, block };
      open.push({ column, entry });
      return entry;
    });
  });
}
