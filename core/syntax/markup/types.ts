import type { DataNode } from '../data/data-node.js';

/** A piece of running text that names something. */
export interface Span {
  kind: 'code' | 'link' | 'import';
  /** The code, the link's destination, or the path after `@`. */
  target: string;
  /** A link's text. */
  label?: string;
  line: number;
}

/** One unit of a document, the same for Markdown, reStructuredText and AsciiDoc. Comments give none. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'list-item' | 'table-row' | 'code';
  /** The line of the first line of `text`. For fenced code, that is the line after the fence. */
  line: number;
  /** Without markup, except that code spans keep single backticks. Line breaks stay, and cells are joined by ` | `. */
  text: string;
  spans: readonly Span[];
  /** The headings that it stands under, outermost first. */
  section: readonly string[];
  /** A heading's level, or how deep a list item is nested, from 1. A list item's further blocks have its depth. */
  depth?: number;
  /** Whether a list item is numbered. */
  ordered?: boolean;
  /** A table row's cells, and the table's header cells. The header is no row of its own. */
  cells?: readonly string[];
  header?: readonly string[];
  /** A code block's language, in lower case. */
  language?: string;
}

export interface ParsedDocument {
  path: string;
  lineCount: number;
  frontMatter: DataNode;
  blocks: readonly Block[];
}
