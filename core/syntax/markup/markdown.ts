import type { Token } from 'markdown-it';
import { codeDraft, type Draft, type Inline, rowDraft } from './draft.js';
import { inlineOf, markdownParser } from './inline.js';

const MDX_MODULE_LINE = /^(?:import|export) .*$/gm;

export const readMdx = (text: string): Draft[] => readMarkdown(text.replace(MDX_MODULE_LINE, ''));

export function readMarkdown(text: string): Draft[] {
  const tokens = markdownParser().parse(text, {});
  const drafts: Draft[] = [];
  /** For each open list, whether it is numbered. */
  const lists: boolean[] = [];
  let row: { line: number; cells: Inline[] } | undefined;
  let header: string[] | undefined;

  function addInline(token: Token, index: number): void {
    if (row) {
      row.cells.push(inlineOf(token, row.line));
      return;
    }
    const line = lineOf(token);
    const content = { line, ...inlineOf(token, line) };
    const opener = tokens[index - 1];
    if (opener?.type === 'heading_open') drafts.push({ kind: 'heading', depth: Number(opener.tag[1]), ...content });
    else if (tokens[index - 2]?.type !== 'list_item_open') add({ kind: 'paragraph', ...content });
    else add({ kind: 'list-item', ordered: lists.at(-1), ...content });
  }

  function add(draft: Draft): void {
    drafts.push(lists.length > 0 ? Object.assign(draft, { depth: lists.length }) : draft);
  }

  function closeRow(): void {
    if (row && header) drafts.push(rowDraft(row.line, row.cells, header));
    header ??= row?.cells.map((cell) => cell.text);
    row = undefined;
  }

  tokens.forEach((token, index) => {
    const { type } = token;
    if (type === 'inline') addInline(token, index);
    else if (type === 'fence') add(codeDraft(lineOf(token) + 1, token.content, /[\w+#-]+/.exec(token.info)?.[0]));
    else if (type === 'code_block') add(codeDraft(lineOf(token), token.content));
    else if (type.endsWith('_list_open')) lists.push(type === 'ordered_list_open');
    else if (type.endsWith('_list_close')) lists.pop();
    else if (type === 'table_open') header = undefined;
    else if (type === 'tr_open') row = { line: lineOf(token), cells: [] };
    else if (type === 'tr_close') closeRow();
  });
  return drafts;
}

const lineOf = (token: Token): number => (token.map?.[0] ?? 0) + 1;
