import { isDocumentName } from '../../catalog/conventions/paths.js';
import type { Place, Search, Unknown } from '../../model/unknown.js';
import { directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { SubjectFacts } from '../subjects.js';

/** A file that could not be read, and the subject that needed it. A rule's own reading has none. */
export interface Unread {
  path: string;
  subject?: keyof SubjectFacts;
}

const COMMAND_PLACES: readonly Place[] = ['tasks', 'hooks', 'ci', 'pre-merge'];

const PLACES_OF_SUBJECT: Partial<Record<keyof SubjectFacts, readonly Place[]>> = {
  guidance: ['root-guidance', 'guidance'],
  references: ['root-guidance', 'guidance'],
  agents: ['agent-settings'],
  projects: ['manifests', ...COMMAND_PLACES],
  graph: COMMAND_PLACES,
  commands: COMMAND_PLACES,
  gitHooks: ['hooks'],
  ci: ['ci', 'pre-merge'],
  tests: ['tests'],
};

function placesOf({ path, subject }: Unread, files: Files): readonly Place[] | undefined {
  if (!isDocumentName(path.toLowerCase())) return subject && PLACES_OF_SUBJECT[subject];
  const isForAll = directoryOf(path) === '' || path.startsWith('.') || files.roleOf(path) === 'docs';
  return isForAll ? ['root-guidance', 'guidance'] : ['guidance'];
}

/** A rule that does not say where it looked may have looked in any file that it came near. */
export function couldHold(unread: Unread, search: Search | undefined, files: Files): boolean {
  const places = placesOf(unread, files);
  return !search || !places || places.some((place) => search.in.includes(place));
}

export const unreadFile = (path: string, cause: Unknown['cause']): Unknown => ({
  cause,
  location: { path, line: 1 },
  message: `Could not read ${path}.`,
});
