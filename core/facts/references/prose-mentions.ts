import { isAuthoredName, pathIn } from '../../catalog/conventions/paths.js';
import { unique } from '../../collections.js';
import { directoryOf } from '../../paths.js';
import type { Block, Span } from '../../syntax/markup/types.js';
import { barePaths, isExternal, pathOfLink } from '../guidance/mentions.js';
import type { GuidanceDocument } from '../guidance/types.js';
import { homesOf } from './bases.js';
import type { PathMention } from './types.js';

const ENTRY_KINDS: readonly Block['kind'][] = ['list-item', 'table-row', 'heading'];

/** A link's text is no mention of its own, since its destination says what is meant. */
export function mentionsInProse(
  block: Block,
  near: readonly string[],
  document: GuidanceDocument,
  linkPrefixes: readonly string[],
): PathMention[] {
  const labels = block.spans.flatMap((span) => span.label ?? []).join(' ');
  const opening = ENTRY_KINDS.includes(block.kind) ? block.text.replace(/^[^\w.]+/, '') : '';

  function mention(form: PathMention['form'], text: string, line: number, path: string, label?: string): PathMention {
    const isRelative = form === 'link' || form === 'import';
    const bases = isRelative ? unique([directoryOf(document.path), ...homesOf(document)]) : near;
    return { form, text, path, line, block, bases, label, leads: opening.startsWith(label ?? text) };
  }

  function ofSpan({ kind, target, label, line }: Span): PathMention[] {
    if (kind === 'import') return [mention(kind, target, line, target)];
    if (kind === 'code') return labels.includes(`\`${target}\``) ? [] : [mention(kind, target, line, pathIn(target))];
    // Such a link starts from the workspace's root, which need not be the repository's, so it is read loosely.
    const prefix = linkPrefixes.find((one) => target.startsWith(one));
    if (prefix) {
      const written = target.slice(prefix.length);
      if (isExternal(written)) return [];
      return [{ ...mention('code', written, line, pathIn(written), label), isLooseLink: true }];
    }
    const path = pathOfLink(target);
    return path ? [mention(isExternal(target) ? 'web-link' : kind, target, line, pathIn(path), label)] : [];
  }

  const words = barePaths(block)
    .filter(({ text }) => (text.includes('/') || isAuthoredName(pathIn(text))) && !labels.includes(text))
    .map(({ text, line }) => mention('word', text, line, pathIn(text)));
  const name = /^[\w-]+(?=:|：| [-–—|] )/.exec(block.text)?.[0];
  const entry = name && opening && block.kind !== 'heading' ? [mention('word', name, block.line, name)] : [];
  return [...block.spans.flatMap(ofSpan), ...entry, ...words];
}
