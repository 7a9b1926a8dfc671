import { directoryOf, extensionOf, type Facts, isGlob, kindredExtensions } from '../../../../core/unstable.js';
import { isSaidToBeAbsent, isUncommitted } from './doubts.js';
import type { PathClaim } from './survey.js';

/** The glob from the root, when it fits no file, and its files would be committed ones. */
export function emptyGlobOf(claim: PathClaim, facts: Facts): string | undefined {
  const { mention, place, company } = claim;
  const { locator } = facts.references;
  if (place === undefined || !isGlob(mention.path) || !company.isLocal || mention.isMade) return undefined;
  const folder = directoryOf(mention.path).replace(/\/\*\*$/, '');
  const name = mention.path.slice(folder.length);
  const folders = [...locator.placesOf(folder, mention.bases), ...locator.endingIn(folder)];
  if (folders.some((one) => locator.firstFitting(one + name)) || /[^\w./*-]/.test(place)) return undefined;
  const sample = place.replace('**/', '').replace('*', 'any');
  return isUncommitted(claim, sample, facts) || isSaidToBeAbsent(claim, place) ? undefined : place;
}

/** A file that the glob would fit with another extension. */
export function nearlyFitting(glob: string, { references }: Facts): string | undefined {
  const stem = glob.slice(0, -extensionOf(glob).length);
  return kindredExtensions(glob)
    .map((extension) => references.locator.firstFitting(stem + extension))
    .find(Boolean);
}
