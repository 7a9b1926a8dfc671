// Presets and packs that are data, read from another repository at a ref.
import { UsageError } from '../errors.js';
import type { Override } from '../model/report.js';
import { directoryOf, joinPath } from '../paths.js';
import type { Sources } from '../snapshot/sources/types.js';
import { parseSource } from './evaluate.js';
import type { SourceReader } from './sources.js';
import { isCode, isFileSpecifier, type Source, type SourcedFile } from './trust.js';

/** `owner/name/path@ref`. Where the repository's name has more parts, `//` ends it. */
function parseAddress(specifier: string): { repository: string; path: string; ref: string } | undefined {
  const [, place, ref] = /^(\w[^@:\\]*)@([^@\s]+)$/.exec(specifier) ?? [];
  if (!place || !ref) return undefined;
  const [, repository, path] = /^(.+?)\/\/(.+)$/.exec(place) ?? /^([^/]+\/[^/]+)\/(.+)$/.exec(place) ?? [];
  return repository && path ? { repository, path, ref } : undefined;
}

function fileIn(origin: Omit<SourcedFile, 'path'>, folder: string, name: string, from: Source): Source {
  const { repository, ref, source } = origin;
  const path = name.startsWith('/') ? undefined : joinPath(folder, name);
  if (!path) throw new UsageError(`${from.label}: ${name} must be a file inside ${repository}.`);
  const label = `${repository}/${path}@${ref}`;
  const found = { file: `${source.commit}/${path}`, label, sourced: { ...origin, path } };
  if (!isCode(found)) return found;
  throw new UsageError(`${from.label}: ${label} is code, and a source gives only data. Install it as a pack.`);
}

export function withSourcePresets(reader: SourceReader, sources: () => Sources): SourceReader {
  async function resolve(specifier: string, from: Source): Promise<Source | undefined> {
    const { sourced } = from;
    const address = parseAddress(specifier);
    if (address) {
      const { repository, path, ref } = address;
      const source = sources().open({ repository, ref });
      // To go on without the policy would pass what it forbids.
      if ('problem' in source) throw new UsageError(`${from.label}: ${specifier}: ${source.problem} ${source.remedy}`);
      return fileIn({ repository, ref, source, namedBy: sourced?.namedBy ?? from }, '', path, from);
    }
    if (!sourced) return reader.resolve(specifier, from);
    if (isFileSpecifier(specifier)) return fileIn(sourced, directoryOf(sourced.path), specifier, from);
    // Whoever named it, another repository's file is trusted no further than the scanned one's.
    const { file, path } = sourced.namedBy;
    return reader.resolve(specifier, { file, path, label: from.label, ofRepository: true });
  }

  async function load(source: Source): Promise<unknown> {
    if (!source.sourced) return reader.load(source);
    const content = source.sourced.source.snapshot.read(source.sourced.path);
    if (typeof content === 'string') return parseSource(source, content);
    throw new UsageError(`${source.label}: ${content?.problem ?? 'It does not exist.'}`);
  }

  return { ...reader, resolve, load };
}

/** A ref can move, so a report says which commit judged it. */
export function sourcedOverrides(files: readonly Source[]): Override[] {
  const commits = files.flatMap(({ sourced }) => {
    if (!sourced) return [];
    const { repository, ref, source } = sourced;
    const value = `${source.commit.slice(0, 12)}${source.isStale ? ', as it was last fetched' : ''}`;
    return [[`extends.${repository}@${ref}`, value] as const];
  });
  return [...new Map(commits)].map(([key, value]) => ({ key, value }));
}
