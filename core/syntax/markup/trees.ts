import type { Block } from './types.js';

const BRANCH = /[├└┣┗╰][─━]|[|`+\\]--/;
const LEAD = /^(?:[\s│┃├└┣┗╰─━┬|`+\\*•-]|\p{Extended_Pictographic}|\uFE0F)*/u;
const NAME = /^[\p{L}\p{N}_.@<{[($/…][^\s,:#（：]*/u;
const DESCRIPTION_MARK = /^(?:[\s:：#←→—–-]|\/\/|<-)+/;
/** What parts a name from its description where no lines are drawn. */
const GAP = /^(?:$|\s\s|\t|:|：|,|\s?(?:#|\/\/|[-—–←→(]|<-))/;
const DIAGRAM = /[┐┘┤╮╯▼▶►]|--[+>]/;
const PLAIN_LANGUAGES = [undefined, 'text', 'txt', 'plain', 'plaintext', 'tree', 'none', 'markdown', 'md'];

/** One line of a directory tree that is drawn in a code block. */
export interface TreeRow {
  name: string;
  column: number;
  rest: string;
  line: number;
}

const looksLikePath = ({ name }: TreeRow): boolean => name.includes('/') || /\.[A-Za-z]\w*$/.test(name);

function rowsOf(block: Block): TreeRow[] {
  const rows: TreeRow[] = [];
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
export function treeRows(block: Block): TreeRow[] {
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

export const descriptionOf = ({ rest }: TreeRow): string => rest.replace(DESCRIPTION_MARK, '');
