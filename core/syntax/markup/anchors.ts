import type { ParsedDocument } from './types.js';

const NAMED_PLACE = /\b(?:id|name)=["']([^"'\n]{1,200})["']|\{:? ?#([^\s}]{1,200})|<h\d[^<>]*>([^<>]{1,200})</g;
/** A site's generator adds headings from other files. */
const INCLUDES = /^(?:--8<--|::: \w+\.|\{%|\{\{|<!-- ?@include)/m;
const LINE_OR_TOP = /^(?:L\d+.*|top|readme)?$/;

/** Renderers disagree on punctuation, so only letters and digits count. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Whether a link's fragment finds a place in a Markdown document. Undefined when the document takes in others. */
export function hasAnchor({ blocks }: ParsedDocument, text: string, fragment: string): boolean | undefined {
  if (LINE_OR_TOP.test(fragment)) return true;
  const headings = blocks.filter(({ kind }) => kind === 'heading').map((heading) => heading.text);
  const named = [...text.matchAll(NAMED_PLACE)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  const places = new Set([...headings, ...named].map(lettersOf));
  const wanted = decode(fragment).replace(/^user-content-/, '');
  // A repeated heading gets a number.
  if (places.has(lettersOf(wanted)) || places.has(lettersOf(wanted.replace(/[-_]\d+$/, '')))) return true;
  return INCLUDES.test(text) ? undefined : false;
}
