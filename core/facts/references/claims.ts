import { once, unique } from '../../collections.js';
import { directoryOf } from '../../paths.js';
import type { Block, Span } from '../../syntax/markup/types.js';
import { barePaths, isExternal, pathOfLink } from '../guidance/mentions.js';
import type { GuidanceDocument } from '../guidance/types.js';
import { homesOf, type Setting } from './settings.js';
import { isAuthoredName, LONGEST_PATH, pathIn } from './spelling.js';
import { sentenceAround, type Wording } from './wording.js';

/** A piece of text that may name a file or folder. */
export interface Claim {
  /** `program` is also the script of an interpreter, or the file that a command must read. */
  form: 'code' | 'word' | 'link' | 'web-link' | 'import' | 'tree' | 'argument' | 'program';
  /** As written. */
  text: string;
  /** The path in it. */
  path: string;
  line: number;
  block: Block;
  /** The folders that it may start from, likeliest first. */
  bases: readonly string[];
  /** It opens a list item, a table row or a heading, as the entries of a map do. */
  leads?: boolean;
  /** A link that is looked up as loosely as a code span. */
  isLooseLink?: boolean;
  setting: Setting;
  wording(): Wording;
}

const CURSOR_LINK = 'mdc:';
const FORMER_COLUMN = /^\W{0,3}(?:old|before|previous|former|legacy)\b|^(?:旧|変更前)/i;
const PRESENT_COLUMN = /^\W{0,3}(?:new|after|now|current)\b|^(?:新|変更後)/i;
const ENTRY_KINDS: readonly Block['kind'][] = ['list-item', 'table-row', 'heading'];

/** The claims in running text. A link's text is no claim of its own, since its destination says what is meant. */
export function claimsInProse(block: Block, setting: Setting, document: GuidanceDocument): Claim[] {
  const labels = block.spans.flatMap((span) => span.label ?? []).join(' ');
  const opening = ENTRY_KINDS.includes(block.kind) ? block.text.replace(/^[^\w.]+/, '') : '';

  function claim(form: Claim['form'], text: string, line: number, path: string, shown = text): Claim {
    const isRelative = form === 'link' || form === 'import';
    const bases = isRelative ? unique([directoryOf(document.path), ...homesOf(document)]) : setting.bases;
    const wording = once(() => setting.wordingOf(sentenceAround(block, shown, line)));
    return { form, text, path, line, block, bases, leads: opening.startsWith(shown), setting, wording };
  }

  function ofSpan({ kind, target, label, line }: Span): Claim[] {
    if (kind === 'import') return [claim(kind, target, line, target)];
    if (kind === 'code') return labels.includes(`\`${target}\``) ? [] : [claim(kind, target, line, pathIn(target))];
    // Cursor writes these from the workspace's root, which need not be the repository's, so they are read loosely.
    if (target.startsWith(CURSOR_LINK)) {
      const written = target.slice(CURSOR_LINK.length);
      return isExternal(written)
        ? []
        : [{ ...claim('code', written, line, pathIn(written), label), isLooseLink: true }];
    }
    const path = pathOfLink(target);
    return path ? [claim(isExternal(target) ? 'web-link' : kind, target, line, pathIn(path), label)] : [];
  }

  const words = barePaths(block)
    .filter(({ text }) => (text.includes('/') || isAuthoredName(pathIn(text))) && !labels.includes(text))
    .map(({ text, line }) => claim('word', text, line, pathIn(text)));
  const name = /^[\w-]+(?=:|：| [-–—|] )/.exec(block.text)?.[0];
  const entry = name && opening && block.kind !== 'heading' ? [claim('word', name, block.line, name)] : [];
  const former = formerCells(block);
  return [...block.spans.flatMap(ofSpan), ...entry, ...words]
    .filter(isPlausible)
    .filter(({ text }) => !former.some((cell) => cell.includes(text)));
}

/** In a table that compares then and now, the cells that tell how it was. */
function formerCells({ header = [], cells = [] }: Block): string[] {
  if (!header.some((title) => PRESENT_COLUMN.test(title))) return [];
  return cells.filter((_, column) => FORMER_COLUMN.test(header[column] ?? ''));
}

export const isPlausible = ({ form, path }: Claim): boolean =>
  path.length <= LONGEST_PATH && !path.includes('://') && (form === 'link' || /[\p{L}\p{N}]/u.test(path));
