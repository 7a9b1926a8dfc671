import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { once } from '../../collections.js';
import { lineFinder } from '../../text.js';
import type { Inline } from './draft.js';
import { isMarkup, linkInTag, skipHtml, tagName } from './html.js';
import type { Span } from './types.js';

const IMPORT = /(?<![^\s(（：])@((?:[\p{L}\p{N}_.~/-]|\\ )+)/gu;

/** Where each inline token stands in its source, which markdown-it does not record. */
const offsets = new WeakMap<Token, number>();

export const markdownParser = once(() => {
  const parser = new MarkdownIt({ html: true });
  parser.normalizeLink = (destination) => destination;
  parser.normalizeLinkText = (text) => text;
  parser.block.ruler.at('html_block', skipHtml, { alt: ['paragraph', 'reference', 'blockquote'] });
  parser.inline.State = class extends parser.inline.State {
    override pushPending(): Token {
      const token = super.pushPending();
      offsets.set(token, this.pos);
      return token;
    }
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      const token = super.push(type, tag, nesting);
      offsets.set(token, this.pos);
      return token;
    }
  };
  return parser;
});

/** Reads running text in Markdown's syntax. The other formats translate theirs into it. */
export function readInline(source: string, firstLine: number, env: Env = {}): Inline {
  const [token] = markdownParser().parseInline(source, env);
  return token ? inlineOf(token, firstLine) : { text: '', spans: [] };
}

export function inlineOf({ content, children }: Token, firstLine: number): Inline {
  const lineAt = lineFinder(content);
  const spans: Span[] = [];
  const pieces: string[] = [];
  let line = firstLine;
  let link: { span: Span; start: number } | undefined;
  let inCodeTag = false;

  function addCode(code: string): void {
    spans.push({ kind: 'code', target: code.trim(), line });
    pieces.push(`\`${code}\``);
  }

  function openLink(target: string): void {
    link = { span: { kind: 'link', target, line }, start: pieces.length };
    spans.push(link.span);
  }

  function closeLink(): void {
    if (link) link.span.label = pieces.slice(link.start).join('').trim();
    link = undefined;
  }

  function addTag(tag: string): void {
    const name = tagName(tag);
    const target = linkInTag(tag);
    if (name === 'code' || name === '/code') inCodeTag = name === 'code';
    else if (name === '/a') closeLink();
    else if (name === 'a' && target) openLink(target);
    else if (name === 'img' && target) spans.push({ kind: 'link', target, line });
    else if (name === 'br' || name === '/td') pieces.push(' ');
    else if (!isMarkup(tag)) pieces.push(tag);
  }

  function addText(text: string): void {
    pieces.push(text);
    if (!text.includes('@')) return;
    for (const { 1: path = '', index } of text.matchAll(IMPORT)) {
      const target = path.replace(/\.$/, '').replaceAll('\\ ', ' ');
      // Straight after a bracket or a colon it imports nothing, though a reader can still follow it.
      const isImport = /^\s?$/.test(text.charAt(index - 1));
      if (isImport ? target : target.endsWith('.md')) spans.push({ kind: isImport ? 'import' : 'link', target, line });
    }
  }

  function advanceTo(token: Token): void {
    const tokenLine = firstLine + lineAt(offsets.get(token) ?? 0) - 1;
    for (; line < tokenLine; line++) pieces.push('\n');
  }

  for (const token of children ?? []) {
    advanceTo(token);
    if (token.type === 'code_inline' || (token.type === 'text' && inCodeTag)) addCode(token.content);
    else if (token.type === 'text') addText(token.content);
    else if (token.type === 'html_inline') addTag(token.content);
    else if (token.type === 'link_open') openLink(String(token.attrGet('href') ?? ''));
    else if (token.type === 'link_close') closeLink();
    else if (token.type === 'image') spans.push({ kind: 'link', target: String(token.attrGet('src') ?? ''), line });
  }
  return { text: pieces.join('').trimEnd().replace(/^ +/, ''), spans };
}
