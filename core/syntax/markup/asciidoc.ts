import { codeDraft, type Draft, dedent, findLine, type Inline, isBlank, rowDraft } from './draft.js';
import { readInline } from './inline.js';

const HEADING = /^(={1,6}|#{1,6}) +(\S.*)$/;
const LIST_MARKER = /^(\*{1,5}|-|\.{1,5}|\d+\.) +/;
const VERBATIM_DELIMITER = /^(?:-{4,}|\.{4,}|```[\w-]*)$/;
const HIDDEN_DELIMITER = /^(?:\/{4,}|\+{4,})$/;
/** Opens an entry of a description list. */
const TERM = /^[^\s:]{1,200}::(?:\s|$)/;
const TABLE_DELIMITER = /^\|={3,}$/;
const SOURCE_STYLE = /^\[(?:source|listing|literal|(?=,))(?:, ?([\w+#-]+))?/;
/** Comments, attributes, anchors, conditions, and the delimiters of blocks that hold ordinary text. */
const UNSHOWN_LINES = [
  /^\/\//,
  /^:!?[\w-]+!?:/,
  /^\[.*\]$/,
  /^(?:ifn?def|ifeval|endif)::/,
  /^(?:[=*_]{4,}|--|\+|'{3})$/,
];

const LINK_MACRO = /\b(?:(?:link|xref|include|image)::?|(?=https?:))([^\s[\]]{1,500})\[([^[\]]*)\]/g;
const CROSS_REFERENCE = /<<([^<>,]+)(?:,([^<>]*))?>>/g;

export function readAsciiDoc(text: string): Draft[] {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const at = (index: number) => lines[index] ?? '';
  const drafts: Draft[] = [];
  let markers: string[] = [];

  function readBlock(index: number): number {
    const line = at(index);
    if (HIDDEN_DELIMITER.test(line)) return findLine(lines, index + 1, (next) => next === line) + 1;
    if (isBlank(line) || isUnshown(line)) return index + 1;
    if (TABLE_DELIMITER.test(line)) return readTable(index);

    const style = SOURCE_STYLE.exec(at(index - (at(index - 1).startsWith('.') ? 2 : 1)));
    if (VERBATIM_DELIMITER.test(line)) return readVerbatim(index, style?.[1]);
    const [, level, title] = HEADING.exec(line) ?? [];
    if (level && title) {
      markers = [];
      drafts.push({ kind: 'heading', line: index + 1, depth: level.length, ...inline(title, index) });
      return index + 1;
    }
    const isLiteral = /^\s/.test(line) && !LIST_MARKER.test(line.trim());
    if (!isLiteral && (!style || line.startsWith('.'))) return readProse(index);
    const end = findLine(lines, index, isBlank);
    drafts.push(codeDraft(index + 1, dedent(lines.slice(index, end)), style?.[1]));
    return end;
  }

  function readVerbatim(index: number, language: string | undefined): number {
    const opener = at(index);
    const isFence = opener.startsWith('`');
    const end = findLine(lines, index + 1, (line) => line === (isFence ? '```' : opener));
    drafts.push(codeDraft(index + 2, lines.slice(index + 1, end).join('\n'), isFence ? opener.slice(3) : language));
    return end + 1;
  }

  function readProse(index: number): number {
    const end = findLine(lines, index + 1, endsProse);
    const source = lines.slice(index, end).join('\n').trim();
    if (TERM.test(at(index).trim())) {
      drafts.push({ kind: 'list-item', line: index + 1, depth: 1, ...inline(source.replace(/::(?=\s)/, ':'), index) });
      return end;
    }
    const [prefix, written] = LIST_MARKER.exec(source) ?? [];
    if (!prefix || !written) {
      if (at(index - 1) !== '+') markers = [];
      drafts.push({ kind: 'paragraph', line: index + 1, ...inline(source.replace(/^\.(?=\w)/, ''), index) });
      return end;
    }
    const marker = written.replace(/^\d+/, '');
    markers = markers.includes(marker) ? markers.slice(0, markers.indexOf(marker) + 1) : [...markers, marker];
    const content = inline(source.slice(prefix.length), index);
    drafts.push({ kind: 'list-item', line: index + 1, depth: markers.length, ordered: marker[0] === '.', ...content });
    return end;
  }

  /** Cells flow into rows, as many to a row as the first line holds. */
  function readTable(index: number): number {
    const end = findLine(lines, index + 1, (line) => TABLE_DELIMITER.test(line));
    const first = findLine(lines, index + 1, (line) => line.includes('|'));
    const onFirstLine = at(first).split('|').length - 1;
    const width = onFirstLine > 1 ? onFirstLine : Math.min(end, findLine(lines, first, isBlank)) - first;
    const hasHeader = at(index - 1).includes('header') || (onFirstLine > 1 && isBlank(at(first + 1)));
    let header: string[] | undefined;
    let row: { line: number; cells: Inline[] } | undefined;
    for (let current = first; current < end; current++) {
      for (const source of at(current).split('|').slice(1)) {
        row ??= { line: current + 1, cells: [] };
        if (row.cells.push(inline(source.trim(), current)) < width) continue;
        if (hasHeader && !header) header = row.cells.map((cell) => cell.text);
        else drafts.push(rowDraft(row.line, row.cells, header));
        row = undefined;
      }
    }
    if (row) drafts.push(rowDraft(row.line, row.cells, header));
    return end + 1;
  }

  for (let index = 0; index < lines.length; ) index = readBlock(index);
  return drafts;
}

const isUnshown = (line: string): boolean => UNSHOWN_LINES.some((pattern) => pattern.test(line));

const endsProse = (line: string): boolean =>
  isBlank(line) ||
  isUnshown(line) ||
  [LIST_MARKER, TERM, VERBATIM_DELIMITER, TABLE_DELIMITER].some((pattern) => pattern.test(line.trim()));

function inline(source: string, index: number): Inline {
  const markdown = source
    .replace(/`\+([^`]+)\+`/g, '`$1`')
    .replace(LINK_MACRO, (_, target: string, label: string) => `[${label || target}](<${target}>)`)
    .replace(CROSS_REFERENCE, (_, target: string, label?: string) =>
      target.includes('.adoc') ? `[${label ?? target}](<${target}>)` : (label ?? target),
    );
  return readInline(markdown, index + 1);
}
