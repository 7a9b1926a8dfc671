import {
  childPath,
  type Facts,
  isAuthoredName,
  isProductName,
  isWithin,
  type Lexicon,
  leavesCheckout,
  once,
  type PathMention,
  segmentsOf,
} from '../../../../core/unstable.js';
import { commandWording } from './commands.js';
import type { Setting } from './settings.js';
import { sentenceAround, type Wording } from './wording.js';

/** A mention of a path, with what the text around it says. */
export interface Claim extends PathMention {
  setting: Setting;
  wording(): Wording;
}

export const claimOf = (mention: PathMention, setting: Setting): Claim => ({
  ...mention,
  setting,
  wording: once(() => wordingOf(mention, setting)),
});

function wordingOf({ block, text, label, line, entry, command, isMade }: PathMention, setting: Setting): Wording {
  if (entry) return setting.wordingOf({ before: '', after: entry.description });
  if (!command) return setting.wordingOf(sentenceAround(block, label ?? text, line));
  const wording = commandWording(command, setting);
  return isMade || leavesCheckout(command.text) ? { ...wording, deniesIt: true } : wording;
}

/** Whether it stands in a table that compares then and now, in a cell that tells how it was. */
export function isOfThePast({ block, text, command }: PathMention, lexicon: Lexicon): boolean {
  const { header = [], cells = [] } = block;
  if (command || !header.some((title) => lexicon.match('present-column', title))) return false;
  return cells.some((cell, column) => cell.includes(text) && lexicon.match('former-column', header[column] ?? ''));
}

/**
 * Whether a path that reads as starting from the document's folder only happens to end like another one: that of a
 * sample, or of one package, of which the text says nothing.
 */
export function isCoincidence(claim: Claim, { files, references }: Facts): boolean {
  const { form, match, path, leads, setting, wording } = claim;
  if (form === 'tree' || !match?.byEnding) return false;
  const segments = segmentsOf(path);
  const namesakes = references.locator.endingIn(path);
  if ((segments.length === 1 && !path.endsWith('/')) || namesakes.length !== 1) return false;
  const [namesake = ''] = namesakes;
  const start = childPath(setting.home, segments[0] ?? '');
  const isAnchored = segments.length > 1 && files.isDirectory(start) && !isWithin(namesake, start);
  if (!isAnchored && (files.isOwn(namesake) || !(wording().locatesIt || leads))) return false;
  const above = namesake.slice(0, -segments.join('/').length);
  if (setting.home !== '' || setting.mentions(above) || setting.speaksOfParts()) return false;
  return !wording().isKind;
}

/** The file that it names but for letter case. */
export function findMisspelt({ form, path, bases }: Claim, { files, references }: Facts): string | undefined {
  const isPath = form === 'link' || isAuthoredName(path) || (form !== 'word' && path.includes('/'));
  const isProse = form === 'word' && !path.includes('/');
  if (!isPath || isProse || form === 'web-link' || isProductName(path)) return undefined;
  for (const place of references.locator.placesOf(path, bases)) {
    const found = files.findIgnoringCase(place);
    if (found !== undefined && files.exists(found) && !files.isIgnored(place)) return found;
  }
  return undefined;
}
