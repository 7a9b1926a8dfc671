import {
  childPath,
  type Facts,
  isAuthoredName,
  isProductName,
  isWithin,
  type Lexicon,
  once,
  type PathMention,
  segmentsOf,
  type TreeEntry,
} from '../../../../core/unstable.js';
import { commandWording } from './commands.js';
import type { Setting } from './settings.js';
import { sentenceAround, type Wording } from './wording.js';

const CLOSING_REMARK = /\([^()]*\)$/;

/** A mention of a path, with what the text around it says. */
export interface Mention extends PathMention {
  setting: Setting;
  wording(): Wording;
}

export const inSetting = (mention: PathMention, setting: Setting): Mention => ({
  ...mention,
  setting,
  wording: once(() => wordingOf(mention, setting)),
});

/** A remark such as "(planned)" on a folder of a tree holds for what is below it. */
function wordingInTree(entry: TreeEntry, setting: Setting): Wording {
  for (let folder = entry.parent; folder; folder = folder.parent) {
    const remark = setting.wordingOf({ before: '', after: CLOSING_REMARK.exec(folder.description)?.[0] ?? '' });
    if (remark.deniesIt) return remark;
  }
  return setting.wordingOf({ before: '', after: entry.description });
}

function wordingOf({ block, text, label, line, entry, command }: PathMention, setting: Setting): Wording {
  if (entry) return wordingInTree(entry, setting);
  return command ? commandWording(command, setting) : setting.wordingOf(sentenceAround(block, label ?? text, line));
}

/** Whether it stands in a table that compares then and now, in a cell that tells how it was. */
export function isOfThePast({ block, text, command }: PathMention, lexicon: Lexicon): boolean {
  const { header = [], cells = [] } = block;
  if (command || !header.some((title) => lexicon.match('present-column', title))) return false;
  return cells.some((cell, column) => cell.includes(text) && lexicon.match('former-column', header[column] ?? ''));
}

/** Whether a path of several segments was found only at the end of others, of whose folders the text says nothing. */
export function isFoundOnlyElsewhere({ form, match, path, setting }: Mention, { references }: Facts): boolean {
  const segments = segmentsOf(path);
  if (form === 'tree' || !match?.byEnding || segments.length === 1) return false;
  if (setting.home !== '' || setting.speaksOfParts()) return false;
  const above = references.locator.endingIn(path).map((namesake) => namesake.slice(0, -segments.join('/').length));
  return !above.some(setting.mentions);
}

/** Whether it starts with a folder of the root, and only happens to end like one file that lies outside that. */
export function isCoincidence(mention: Mention, facts: Facts): boolean {
  if (!isFoundOnlyElsewhere(mention, facts)) return false;
  const [namesake = '', ...others] = facts.references.locator.endingIn(mention.path);
  const start = childPath(mention.setting.home, segmentsOf(mention.path)[0] ?? '');
  return others.length === 0 && facts.files.isDirectory(start) && !isWithin(namesake, start);
}

/** The file that it names but for letter case. */
export function findMisspelt({ form, path, bases }: Mention, { files, references }: Facts): string | undefined {
  const isPath = form === 'link' || isAuthoredName(path) || (form !== 'word' && path.includes('/'));
  const isProse = form === 'word' && !path.includes('/');
  if (!isPath || isProse || form === 'web-link' || isProductName(path)) return undefined;
  for (const place of references.locator.placesOf(path, bases)) {
    const found = files.findIgnoringCase(place);
    if (found !== undefined && files.exists(found) && !files.isIgnored(place)) return found;
  }
  return undefined;
}
