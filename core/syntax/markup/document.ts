import { once } from '../../collections.js';
import { extensionOf } from '../../paths.js';
import { parseFrontMatter } from '../data/front-matter.js';
import { readAsciiDoc } from './asciidoc.js';
import { type Draft, placeInSections } from './draft.js';
import { readMarkdown, readMdx } from './markdown.js';
import { readRestructuredText } from './restructured-text.js';
import type { ParsedDocument } from './types.js';

const READERS = new Map<string, (text: string) => Draft[]>([
  ['.md', readMarkdown],
  ['.markdown', readMarkdown],
  ['.mdc', readMarkdown],
  ['.mdx', readMdx],
  ['.txt', readMarkdown],
  ['.rst', readRestructuredText],
  ['.adoc', readAsciiDoc],
  ['.asciidoc', readAsciiDoc],
]);

export const hasDocumentExtension = (path: string): boolean => READERS.has(extensionOf(path));

/** Blocks and front matter are parsed when first read. A file of no known format reads as Markdown. */
export function parseDocument(path: string, text: string): ParsedDocument {
  const read = READERS.get(extensionOf(path)) ?? readMarkdown;
  const split = once(() => parseFrontMatter(path, text));
  const blocks = once(() => placeInSections(read('\n'.repeat(split().bodyLine - 1) + split().body)));
  return {
    path,
    lineCount: text.replace(/\n$/, '').split('\n').length,
    get frontMatter() {
      return split().data;
    },
    get blocks() {
      return blocks();
    },
  };
}
