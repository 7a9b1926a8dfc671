import { groupBy, once, unique } from '../../collections.js';
import type { FactDefinition, ReadContext } from '../types.js';
import { parseGitHub, parseGitLab, SECTION_HEADER } from './parse.js';
import type { OwnerRule, Owners } from './types.js';

/** Each host reads the first of these that exists. */
const PLACES = {
  github: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
  gitlab: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
};
/** GitHub loads no file of this size or more. */
const GITHUB_MOST_BYTES = 3 * 1024 * 1024;

export const owners: FactDefinition<Owners> = {
  read(context) {
    const host = hostOf(context);
    const path = PLACES[host].find((place) => context.files.isFile(place));
    if (path === undefined) return { rulesFor: () => [], ownersOf: () => [], ownsAnything: () => false };

    const text = context.files.text(path) ?? '';
    const isLoaded = host === 'gitlab' || Buffer.byteLength(text) < GITHUB_MOST_BYTES;
    const parsed = (host === 'github' ? parseGitHub : parseGitLab)(path, isLoaded ? text : '');
    const sections = [...groupBy(parsed, ({ rule }) => rule.section?.toLowerCase()).values()];

    function rulesFor(file: string): OwnerRule[] {
      return sections.flatMap((section) => {
        const matching = section.filter(({ matches }) => matches(file));
        const winner = matching.some(({ excludes }) => excludes) ? undefined : matching.at(-1)?.rule;
        return winner && winner.owners.length > 0 ? [winner] : [];
      });
    }
    const ownersOf = (file: string) => unique(rulesFor(file).flatMap((rule) => rule.owners));
    const ownsAnything = once(() => context.files.all.some((file) => rulesFor(file).length > 0));
    return { file: { path, host }, rulesFor, ownersOf, ownsAnything };
  },
};

/** Told from the files before the remote, since a mirror keeps the CODEOWNERS of the host where work is reviewed. */
function hostOf({ files, facts }: ReadContext): 'github' | 'gitlab' {
  const onGitHub = files.isFile('.github/CODEOWNERS');
  if (onGitHub !== files.isFile('.gitlab/CODEOWNERS')) return onGitHub ? 'github' : 'gitlab';
  const shared = PLACES.gitlab.find((place) => files.isFile(place));
  if (shared === undefined) return 'github';
  if (!onGitHub && (files.text(shared) ?? '').split('\n').some((line) => SECTION_HEADER.test(line))) return 'gitlab';
  const { host } = facts.history;
  if (host === 'github' || host === 'gitlab') return host;
  return files.isFile('.gitlab-ci.yml') ? 'gitlab' : 'github';
}
