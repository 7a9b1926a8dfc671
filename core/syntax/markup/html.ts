import type { StateBlock } from 'markdown-it';

const LAYOUT_TAGS = new Set(
  `a b br center code dd details div dl dt em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p picture samp small source span
  strong sub summary sup table tbody td th thead tr tt u ul`.split(/\s+/),
);

const TAG = /<\/?[A-Za-z][^<>]*>/g;
const LINK_ATTRIBUTE = /\s(?:href|src)=["']([^"'<>]+)["']/i;

/** How each stretch that is no Markdown begins and ends. Only `pre` is shown to the reader. */
const RAW_STRETCHES = [
  { start: /^<!--/, end: '-->' },
  { start: /^\{\/\*/, end: '*/}' },
  { start: /^<script[\s>]/i, end: '</script>' },
  { start: /^<style[\s>]/i, end: '</style>' },
  { start: /^<pre[\s>]/i, end: '</pre>', isCode: true },
];

export const tagName = (tag: string): string => /^<(\/?[\w-]+)/.exec(tag)?.[1]?.toLowerCase() ?? '';

/** False for a placeholder such as `<name>`, which is part of the text. */
export const isMarkup = (tag: string): boolean =>
  tag.startsWith('<!') || LAYOUT_TAGS.has(tagName(tag).replace('/', ''));

export const linkInTag = (tag: string): string | undefined => LINK_ATTRIBUTE.exec(tag)?.[1];

/**
 * Takes the place of CommonMark's HTML blocks, which swallow all Markdown up to the next blank line.
 * Agent files often wrap lists and code in tags such as `<rules>`, and a model reads straight through those.
 */
export function skipHtml(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const lineAt = (index: number) =>
    state.src.slice((state.bMarks[index] ?? 0) + (state.tShift[index] ?? 0), state.eMarks[index]).trimEnd();
  const first = lineAt(start);
  if (!first.startsWith('<') && !first.startsWith('{/*')) return false;

  const stretch = RAW_STRETCHES.find((candidate) => candidate.start.test(first));
  const isOnlyTags = first.replace(TAG, '').trim() === '' && !first.includes('://') && !linkInTag(first);
  const continuesAsText = stretch && first.includes(stretch.end) && !first.endsWith(stretch.end);
  if (stretch ? continuesAsText : !isOnlyTags) return false;
  if (silent) return true;

  let last = start;
  while (stretch && last + 1 < end && !lineAt(last).includes(stretch.end)) last++;
  state.line = last + 1;
  if (stretch?.isCode) {
    const token = state.push('code_block', 'code', 0);
    token.content = state.getLines(start, last + 1, state.blkIndent, true).replace(TAG, '');
    token.map = [start, last + 1];
  }
  return true;
}
