import { once } from '../../collections.js';
import { extensionOf } from '../../paths.js';
import { parseFrontMatter } from '../../syntax/data/front-matter.js';
import type { Files } from '../../syntax/files.js';
import { readAsciiDoc } from '../../syntax/markup/asciidoc.js';
import { type Draft, placeInSections } from '../../syntax/markup/draft.js';
import { readMarkdown, readMdx } from '../../syntax/markup/markdown.js';
import { readRestructuredText } from '../../syntax/markup/restructured-text.js';
import type { ParsedDocument } from '../../syntax/markup/types.js';
import { writtenText } from '../files/written-text.js';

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
export function parseDocument(path: string, files: Files): ParsedDocument | undefined {
  const text = writtenText(files, path);
  if (text === undefined) return undefined;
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
