import { ancestry, directoryOf, type Facts, type Files, isSourceRoot, segmentsOf } from '../../../../core/unstable.js';
import type { Mention } from './mentions.js';

export const nearestFolder = (place: string, files: Files): string =>
  ancestry(directoryOf(place)).find(files.isDirectory) ?? '';

/** The segments that do not exist. */
export const lostPart = (place: string, files: Files): string[] =>
  place.slice(nearestFolder(place, files).length).split('/').filter(Boolean);

/** Where it would be: the place of which the most exists. */
export function likeliestPlace({ path, bases }: Mention, { files, references }: Facts): string | undefined {
  const places = references.locator.placesOf(path, bases);
  return places.sort((a, b) => lostPart(a, files).length - lostPart(b, files).length)[0];
}

export const startsLikeSource = (path: string): boolean =>
  path.startsWith('./') || isSourceRoot(segmentsOf(path)[0] ?? '');
