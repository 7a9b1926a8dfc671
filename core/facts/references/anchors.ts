import { extensionOf } from '../../paths.js';
import { hasAnchor } from '../../syntax/markup/anchors.js';
import type { Facts } from '../types.js';
import type { PathMention } from './types.js';

/** The fragment of a link to a Markdown document, when that document has no such place. */
export function lostAnchorOf({ form, text, match }: PathMention, { files, guidance }: Facts): string | undefined {
  const target = form === 'link' && text.includes('#') ? match?.target : undefined;
  const document = target !== undefined && extensionOf(target) === '.md' ? guidance.parse(target) : undefined;
  const fragment = text.slice(text.indexOf('#') + 1);
  return document && hasAnchor(document, files.text(document.path) ?? '', fragment) === false ? fragment : undefined;
}
