// Where a path stands can assert that it exists, in any language. A sentence around it cannot.
import {
  type Files,
  isAuthoredName,
  isBinScript,
  isBuildWrapper,
  isForOneTask,
  isSkillFolder,
  isWholeCommand,
  isWithin,
  segmentsOf,
} from '../../../../core/unstable.js';
import type { Mention } from './mentions.js';
import { lostPart, startsLikeSource } from './places.js';
import type { PathClaim } from './survey.js';

const LONGEST_LABEL = 80;
/** What may stand between and around the paths of one entry. */
const NO_WORDS = /^[\s,;+&/().。、]*$/;
const LABEL_END = /(?:[:：(（]|\s[-–—]|→)\s*$/;
const DESCRIPTION_START = /^\s*(?:$|[:：(（|,#]|[-–—→] )/;
const SPANS = /`[^`]*`/g;

/** What asserts it, as words that follow "It is". */
export function assertionOf(claim: PathClaim, place: string, files: Files): string | undefined {
  const { mention, company } = claim;
  const { form, path } = mention;
  const isAnchored = hasFirstFolder(path, place, files);
  // No agent imports a folder, and git keeps none that is empty.
  if (form === 'import') return path.endsWith('/') ? undefined : 'imported';
  if (form === 'link' || (mention.isLooseLink && (isAnchored || company.isLocal))) return 'the target of a link';
  const isOfSkill = isWithin(place, company.skill ?? '/') && isSkillFolder(segmentsOf(path)[0] ?? '');
  if (isOfSkill && isAnchored && isAuthoredName(path)) return "one of the skill's own files";
  if (!company.isLocal || form === 'argument') return undefined;
  if (form === 'tree') return isTreeEntry(claim, place, files) ? 'an entry of a tree' : undefined;
  if (isNeeded(claim, isAnchored)) return 'needed by a command';
  return form !== 'program' && isMapEntry(claim, isAnchored) ? 'an entry of a map' : undefined;
}

export const hasFirstFolder = (path: string, place: string, files: Files): boolean =>
  lostPart(place, files).length < segmentsOf(path).length;

function isNeeded({ mention: { form, path }, document }: PathClaim, isAnchored: boolean): boolean {
  if (isForOneTask(document) && !isAnchored) return false;
  if (form !== 'program') return form === 'code' && (isBinScript(path) || isWholeCommand(path));
  // Without an extension, a program may be one that a build makes.
  return isAuthoredName(path) || isBinScript(path) || isBuildWrapper(path) || path.endsWith('/');
}

function isTreeEntry({ mention: { path }, document, company }: PathClaim, place: string, files: Files): boolean {
  const isFolder = path.endsWith('/');
  if (lostPart(place, files).length > 1 || !(isFolder || isAuthoredName(path))) return false;
  const isVouchedFor = company.liveNeighbours() >= (isFolder ? 1 : 2);
  return company.isAmongLive() || (document.kind === 'entrypoint' && isVouchedFor);
}

function isMapEntry(claim: PathClaim, isAnchored: boolean): boolean {
  const { mention, document, company } = claim;
  const { path, leads } = mention;
  const isFolder = path.endsWith('/');
  if (!isFolder && !isAuthoredName(path) && !(startsLikeSource(path) && isAnchored)) return false;
  // What a task lists by name alone is as often what it writes.
  if (isForOneTask(document) && !isAnchored) return false;
  const isPlaced = isAnchored || (startsLikeSource(path) && segmentsOf(path).length > 1);
  // A name that starts with a dot may be an extension.
  if (leads && company.isAmongLive()) return !path.startsWith('.') || isPlaced || isFolder;
  if (isPlaced && endsItem(mention) && company.isInListOfPaths()) return true;
  return standsAlone(mention) && isLoneEntry(claim, isPlaced);
}

/** With few live entries beside it, it must be spelled as a folder or start in one that exists. */
function isLoneEntry({ mention: { path, leads, block }, document, company }: PathClaim, isPlaced: boolean): boolean {
  if (leads && company.liveNeighbours() > 0) return isPlaced || path.endsWith('/');
  if (isForOneTask(document)) return false;
  if (block.kind === 'heading') return isPlaced || path.endsWith('/');
  return isPlaced && (block.kind !== 'list-item' || company.hasLiveSection());
}

const endsItem = ({ block, text }: Mention): boolean =>
  block.kind === 'list-item' && block.text.replace(/[`).。]+$/, '').endsWith(text);

/** It is a whole cell, or all that follows a label, or what a description follows. It is no part of a sentence. */
function standsAlone({ block, text, leads, line }: Mention): boolean {
  const part = block.cells?.find((cell) => cell.includes(text)) ?? block.text.split('\n')[line - block.line] ?? '';
  const quoted = part.includes(`\`${text}\``) ? `\`${text}\`` : text;
  const start = part.indexOf(quoted);
  if (start === -1) return false;
  const after = part.slice(start + quoted.length);
  if (leads) return DESCRIPTION_START.test(after);
  const label = part.slice(0, start).replace(/(?:`[^`]*`[\s,]*)+$/, '');
  const isWholeLine = block.cells !== undefined || !block.text.includes('\n') || block.kind === 'list-item';
  // In running text, brackets hold an aside.
  const isAside = block.kind === 'paragraph' && /[(（]\s*$/.test(label);
  const followsLabel = label.length <= LONGEST_LABEL && LABEL_END.test(label) && !isAside;
  const ends = NO_WORDS.test(after.replace(SPANS, '')) || /^\)?(?:[:：]| [-–—] )/.test(after);
  return isWholeLine && ends && (followsLabel || (label === '' && block.cells !== undefined));
}
