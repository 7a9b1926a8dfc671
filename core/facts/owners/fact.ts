import type { Host } from '../../catalog/hosts/types.js';
import { groupBy, once, unique } from '../../collections.js';
import { hasSections, type OwnerRule, parseOwners } from '../../syntax/codeowners/parse.js';
import type { FactDefinition, ReadContext } from '../types.js';
import type { Owners } from './types.js';

export const owners: FactDefinition<Owners> = {
  read(context) {
    const host = hostOf(context);
    const path = host?.owners?.places.find(context.files.isFile);
    if (!host?.owners || !path) return { rulesFor: () => [], ownersOf: () => [], ownsAnything: () => false };

    const { dialect, mostBytes = Number.POSITIVE_INFINITY } = host.owners;
    const text = context.files.text(path) ?? '';
    const parsed = Buffer.byteLength(text) < mostBytes ? parseOwners(path, text, dialect) : [];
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
    return { file: { path, host: host.id }, rulesFor, ownersOf, ownsAnything };
  },
};

/** Told from the files before the remote, since a mirror keeps the CODEOWNERS of the host where work is reviewed. */
function hostOf({ files, facts, knowledge }: ReadContext): Host | undefined {
  const placesOf = ({ owners }: Host) => owners?.places.filter(files.isFile) ?? [];
  const readers = knowledge.hosts.filter((host) => placesOf(host).length > 0);
  if (readers.length < 2) return readers[0];
  const inOwnFolder = readers.filter((host) => placesOf(host).some((place) => place.startsWith(`${host.folder}/`)));
  if (inOwnFolder.length === 1) return inOwnFolder[0];
  const showsSections = (host: Host) =>
    host.owners?.dialect.sections && hasSections(files.text(placesOf(host)[0] ?? '') ?? '');
  return (
    (inOwnFolder.length === 0 ? readers.find(showsSections) : undefined) ??
    readers.find(({ id }) => id === facts.history.host) ??
    readers.find(({ signs }) => signs?.some(files.isFile)) ??
    readers[0]
  );
}
