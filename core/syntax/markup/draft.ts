import type { Block, Span } from './types.js';

/** A block as a format's reader gives it, before it is placed under its headings. */
export type Draft = Omit<Block, 'section'>;

export interface Inline {
  text: string;
  spans: readonly Span[];
}

export function codeDraft(line: number, text: string, language?: string): Draft {
  return { kind: 'code', line, text: text.trimEnd(), spans: [], language: language?.toLowerCase() || undefined };
}

export function rowDraft(line: number, contents: readonly Inline[], header?: readonly string[]): Draft {
  const cells = contents.map((cell) => cell.text);
  const spans = contents.flatMap((cell) => cell.spans);
  return { kind: 'table-row', line, text: cells.join(' | '), spans, cells, header };
}

export function placeInSections(drafts: readonly Draft[]): Block[] {
  let open: Draft[] = [];
  let section: readonly string[] = [];
  return drafts
    .filter((draft) => draft.text !== '' || draft.spans.length > 0)
    .map((draft) => {
      if (draft.kind !== 'heading') return { section, ...draft };
      const above = open.filter((heading) => (heading.depth ?? 1) < (draft.depth ?? 1));
      open = [...above, draft];
      section = open.map((heading) => heading.text);
      return { section: section.slice(0, -1), ...draft };
    });
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

export const isBlank = (line: string | undefined): boolean => line === undefined || line.trim() === '';

export function dedent(lines: readonly string[]): string {
  const margin = lines.reduce((least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line))), Infinity);
  return lines.map((line) => line.slice(margin)).join('\n');
}

/** The index of the first line from `start` on that passes the test, else the number of lines. */
export function findLine(lines: readonly string[], start: number, test: (line: string) => boolean): number {
  let index = start;
  while (index < lines.length && !test(lines[index] ?? '')) index++;
  return Math.min(index, lines.length);
}
