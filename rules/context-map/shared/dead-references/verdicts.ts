// A missing path is false only on proof: its position asserts it, git once had it, or a near namesake exists.
import {
  baseName,
  cite,
  type Evidence,
  type Facts,
  isAuthoredName,
  isDocumentName,
  isToolState,
  lostAnchorOf,
  type Removal,
  segmentsOf,
} from '../../../../core/unstable.js';
import { TRUE, UNKNOWN, type Verdict } from '../claims/types.js';
import { isBeyondJudging, isLink, isSaidToBeAbsent, mayBeIllustration } from './doubts.js';
import { emptyGlobOf, nearlyFitting } from './globs.js';
import { findMisspelt, isFoundOnlyElsewhere } from './mentions.js';
import { namesakeOf } from './namesakes.js';
import { likeliestPlace, lostPart, startsLikeSource } from './places.js';
import { assertionOf, hasFirstFolder } from './position.js';
import { citeRemoval, patternOfName, predates, removalOfName } from './removals.js';
import type { PathClaim } from './survey.js';

export type PathVerdict = Verdict<'missingPath' | 'wrongCase' | 'missingAnchor' | 'emptyGlob'>;

const citeFile = (path: string, summary: string): Evidence => cite({ location: { path, line: 1 } }, summary);

/** What the history will be asked about a claim, so that one search can serve many. */
export function questionsOf(claim: PathClaim, facts: Facts): { path?: string; pattern?: string } {
  if (claim.match) return { path: formerPlaceOf(claim, facts) };
  const glob = emptyGlobOf(claim, facts);
  if (glob !== undefined) return { pattern: glob };
  const place = openPlaceOf(claim, facts);
  return place === undefined ? {} : { path: place, pattern: patternOfName(claim) };
}

/** Where a missing path would be, unless something rules a finding out. */
function openPlaceOf(claim: PathClaim, facts: Facts): string | undefined {
  const { place, mention, company } = claim;
  if (place === undefined) return undefined;
  const { form, path, leads } = mention;
  const isName = segmentsOf(path).length === 1;
  // The parent is the one to report.
  if (form === 'tree' && isName && lostPart(place, facts.files).length > 1) return undefined;
  // Any project has had a `src/` or a `config.json`, so a general skill matches this one by chance.
  const isChance = form === 'tree' ? !company.isAmongLive() : isName && !isDocumentName(path);
  if (!company.isLocal && !isLink(mention) && isChance) return undefined;
  const isInPassing = form === 'word' && !leads && (isName ? !isDocumentName(path) : !isSpelledAsPath(path));
  return isInPassing || isBeyondJudging(claim, place, facts) || isSaidToBeAbsent(claim, place) ? undefined : place;
}

const isSpelledAsPath = (path: string): boolean =>
  isAuthoredName(path) || (path.endsWith('/') && startsLikeSource(path));

/** Where a path that now only ends like others may once have been. */
function formerPlaceOf(claim: PathClaim, facts: Facts): string | undefined {
  const isOpen =
    claim.company.isLocal && isAuthoredName(claim.mention.path) && isFoundOnlyElsewhere(claim.mention, facts);
  return isOpen ? openPlaceOf({ ...claim, place: likeliestPlace(claim.mention, facts) }, facts) : undefined;
}

function missing(answer: 'false' | 'suspected', place: string, proof: Evidence[], hint = ''): PathVerdict {
  return { answer, subject: place, messageId: 'missingPath', data: { name: place, hint }, proof };
}

export function resolvePath(claim: PathClaim, facts: Facts): PathVerdict {
  if (claim.match) return resolveFound(claim, facts);
  const glob = emptyGlobOf(claim, facts);
  if (glob !== undefined) return resolveGlob(claim, glob, facts);
  const misspelt = resolveCase(claim, facts);
  const place = misspelt ? undefined : openPlaceOf(claim, facts);
  return place === undefined ? (misspelt ?? UNKNOWN) : resolveMissing(claim, place, facts);
}

function resolveFound(claim: PathClaim, facts: Facts): PathVerdict {
  const anchor = lostAnchorOf(claim.mention, facts);
  const target = claim.match?.target;
  if (anchor !== undefined && target !== undefined) {
    const proof = [citeFile(target, 'It has no such heading.')];
    const data = { name: target, anchor };
    return { answer: 'false', subject: `${target}#${anchor}`, messageId: 'missingAnchor', data, proof };
  }
  const place = formerPlaceOf(claim, facts);
  const removal = place === undefined ? undefined : facts.history.removalOf(place);
  if (!removal || !predates(claim.location, removal, facts)) return TRUE;
  // When its whole tree moved into a package, the path still leads to it.
  const isStillMeant = facts.history.renamedTo(removal.path)?.endsWith(`/${segmentsOf(claim.mention.path).join('/')}`);
  return isStillMeant ? TRUE : missing('false', removal.path, [citeRemoval(removal, facts)]);
}

function resolveGlob(claim: PathClaim, glob: string, facts: Facts): PathVerdict {
  const kindred = claim.mention.wording().isExample ? undefined : nearlyFitting(glob, facts);
  // A glob that a settings file has is quoted rightly, whatever it fits.
  const near = kindred && !facts.past.isNamedInFiles(claim.mention.path) ? kindred : undefined;
  const [removal] = facts.history.removalsMatching(glob);
  const proof = [
    ...(removal && predates(claim.location, removal, facts) ? [citeRemoval(removal, facts)] : []),
    ...(near ? [citeFile(near, 'It fits but for its extension.')] : []),
  ];
  if (proof.length === 0) return { answer: 'unknown', needsHistory: true };
  return { answer: 'false', subject: glob, messageId: 'emptyGlob', data: { name: glob }, proof };
}

function resolveCase({ mention, place, company }: PathClaim, facts: Facts): PathVerdict | undefined {
  const successor = place !== undefined && company.isLocal ? findMisspelt(mention, facts) : undefined;
  if (place === undefined || successor === undefined) return undefined;
  // A text that gives both spellings is about spellings.
  const givesBoth =
    baseName(successor) !== baseName(place) && mention.block.text.includes(`\`${baseName(successor)}\``);
  if (givesBoth || mention.isMade || mention.wording().deniesIt) return UNKNOWN;
  const proof = [citeFile(successor, 'Only the letter case differs.')];
  return { answer: 'false', subject: place, messageId: 'wrongCase', data: { name: place, successor }, proof };
}

function resolveMissing(claim: PathClaim, place: string, facts: Facts): PathVerdict {
  const { company } = claim;
  const { files, history } = facts;
  const isMeant = !mayBeIllustration(claim, place, facts);
  const assertion = isMeant ? assertionOf(claim, place, files) : undefined;
  const namesake = (isMeant && company.isLocal) || assertion ? namesakeOf(claim, place, facts) : undefined;
  const removal = history.removalOf(place) ?? removalOfName(claim, facts);
  const proof = [
    ...(removal ? [citeRemoval(removal, facts)] : []),
    ...(namesake ? [citeFile(namesake, `\`${namesake}\` exists.`)] : []),
    ...(assertion ? [cite(claim, `It is ${assertion}.`)] : []),
  ];
  const hint = hintOf(place, namesake, removal);
  if (assertion) return missing('false', place, proof, hint);
  const successor = namesake ?? (removal && history.renamedTo(removal.path));
  if (successor !== undefined && namesBoth(claim, successor, facts)) return UNKNOWN;
  if (removal) return missing(isLeftBehind(claim, removal, isMeant, facts) ? 'false' : 'suspected', place, proof, hint);
  if (namesake) return missing('false', place, proof, hint);
  return isMeant ? resolveUnproved(claim, place, facts) : unsettled(claim);
}

/** A name such as `text/html` is not worth a word about missing history. */
function unsettled({ mention: { path } }: PathClaim): PathVerdict {
  return { answer: 'unknown', needsHistory: isAuthoredName(path) || path.endsWith('/') };
}

function hintOf(place: string, namesake: string | undefined, removal: Removal | undefined): string {
  if (namesake) return ` \`${namesake}\` does.`;
  return removal && removal.path !== place ? ` It was at \`${removal.path}\`.` : '';
}

/** What is spelled like a path of this repository, below a folder that exists, is worth a note. */
function resolveUnproved(claim: PathClaim, place: string, { files }: Facts): PathVerdict {
  const { path } = claim.mention;
  const isOurs = claim.company.isLocal && (isAuthoredName(path) || startsLikeSource(path));
  if (!isOurs || !hasFirstFolder(path, place, files)) return unsettled(claim);
  return missing('suspected', place, [cite(claim, 'Nothing shows that it ever existed, or that the text means so.')]);
}

/** A text that names the old and the new tells of the change. */
function namesBoth({ mention: { block, text }, document }: PathClaim, successor: string, facts: Facts): boolean {
  const isSuccessor = (name: string) =>
    name === successor || (name.includes('/') && `/${successor}`.endsWith(`/${name.replace(/\/$/, '')}`));
  const mentions = facts.references.pathsIn(document.path).filter((other) => other.block === block);
  const names = [...block.spans.map(({ target }) => target), ...mentions.map(({ path }) => path)];
  return names.some((name) => name !== text && isSuccessor(name));
}

/** The removal left the line behind, or the line is no sentence, or its words are understood and deny nothing. */
function isLeftBehind(claim: PathClaim, removal: Removal, isMeant: boolean, facts: Facts): boolean {
  const { location, mention, company } = claim;
  // What comes and goes is made when it is needed.
  if (removal.isRepeated || (mention.path.endsWith('/') && isToolState(mention.path))) return false;
  if (predates(location, removal, facts)) return true;
  if (!company.isLocal && !mention.path.includes('/')) return false;
  return Boolean(mention.command || mention.entry || mention.leads) || (isMeant && mention.wording().isUnderstood);
}
