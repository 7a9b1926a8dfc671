import { AGENTS_MD } from '../../catalog/agents/formats/settings.js';
import type { UnloadedFile } from '../../catalog/agents/types.js';
import { memoize, once, uniqueBy } from '../../collections.js';
import { ancestry, baseName, childPath, directoryOf, isWithin, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Search, Sighting } from './instructions.js';

const MENTION = /[\w./-]+/g;
const TEXT_FILE = /\.(?:md|ya?ml|json|sh)$/;
/** Beside the file's name, these send the reader to every nested one. */
const EACH_NESTED = /\b(?:nearest|closest|nested|more specific|its|their|each|scoped|sub-?director\w+)\b|子目录/i;
/** The share of a file's lines that another must repeat to count as its copy. */
const COPY_SHARE = 0.6;
/** A file of this many lines or fewer that names another only points to it. */
const POINTER_LINES = 8;

const linesOf = (text = '') =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** The files that their agent passes over, less those that it reaches some other way. */
export function findUnloaded({ files, frontMatterOf }: Search, sightings: readonly Sighting[]): UnloadedFile[] {
  const wordsIn = memoize((path: string) => (files.text(path)?.match(MENTION) ?? []).map(withoutTrailingMarks));
  const mentioned = once(() => {
    const loaded = uniqueBy(sightings, ({ path }) => path).filter(({ flaw }) => !flaw || flaw.reason === 'shadowed');
    const words = loaded.flatMap(({ path }) => wordsIn(path));
    return new Set(words.flatMap((word) => [word, baseName(word)]));
  });

  // A workflow or a setting may hand a flat skill to the agent by name.
  const wordsBelow = memoize(
    (folder: string) =>
      new Set(files.under(folder).flatMap((path) => (TEXT_FILE.test(path) ? wordsIn(path).map(baseName) : []))),
  );
  const isNamedNearby = (path: string) =>
    mentioned().has(baseName(path)) || wordsBelow(directoryOf(directoryOf(path))).has(baseName(path));

  /** Any agent finds a folder's README without being told. */
  const isReadmeAlias = (path: string) => /^readme\./i.test(baseName(files.resolve(path) ?? path));

  /** It is a link to a file that the agent loads under its own name. */
  const isSpareLink = ({ agent, path }: Sighting) =>
    sightings.some((other) => other.agent === agent && !other.flaw && other.path === files.resolve(path));

  function isLost(sighting: Sighting): boolean {
    const { path, directory, flaw } = sighting;
    if (!flaw) return false;
    switch (flaw.reason) {
      case 'shadowed':
        // Only the shared file was written for the agent that hides it.
        if (baseName(path) !== AGENTS_MD.path || isReadmeAlias(path)) return false;
        return !isBridged(files, path, flaw.shadowedBy ?? directory, wordsIn);
      case 'letter-case':
        return !isSpareLink(sighting);
      case 'misplaced':
        return frontMatterOf(path).get('description').exists && !isNamedNearby(path);
      default:
        if (flaw.expectedPath && files.exists(flaw.expectedPath)) return false;
        return !mentioned().has(baseName(path)) && !mentioned().has(directoryOf(path)) && !files.isSymlink(path);
    }
  }

  return sightings.flatMap((sighting) => {
    const { agent, path, directory, flaw } = sighting;
    return flaw && isLost(sighting) ? [{ ...flaw, agent: agent.id, directory, location: { path, line: 1 } }] : [];
  });
}

function withoutTrailingMarks(word: string): string {
  let end = word.length;
  while (word[end - 1] === '.' || word[end - 1] === '/') end--;
  return word.slice(0, end).replace(/^\.\//, '');
}

/** Whether the file that is read instead is the hidden one, copies it, or leads to it. */
function isBridged(files: Files, hidden: string, shadow: string, wordsIn: (path: string) => string[]): boolean {
  if (files.resolve(hidden) === files.resolve(shadow)) return true;
  const lines = linesOf(files.text(hidden));
  const shadowLines = new Set(linesOf(files.text(shadow)));
  if (lines.filter((line) => shadowLines.has(line)).length >= lines.length * COPY_SHARE) return true;

  const names = (path: string, target: string) => wordsIn(path).some((word) => baseName(word) === baseName(target));
  if (lines.length <= POINTER_LINES && names(hidden, shadow)) return true;
  if (isWithin(directoryOf(shadow), directoryOf(hidden))) {
    const onward = wordsIn(shadow).filter((word) => word.endsWith('.md'));
    const next = onward.flatMap((word) => joinPath(directoryOf(shadow), word) ?? []).filter(files.isFile);
    return [shadow, ...next].some((path) => names(path, hidden));
  }

  // Deeper down, it is enough that a file above sends the reader there.
  const above = ancestry(directoryOf(directoryOf(hidden))).map((folder) => childPath(folder, baseName(hidden)));
  const isPathTo = (word: string) => word.includes('/') && `/${hidden}`.endsWith(`/${word.replace(/^\//, '')}`);
  return [shadow, ...above].some((path) => wordsIn(path).some(isPathTo) || sendsToNested(files.text(path)));
}

function sendsToNested(text?: string): boolean {
  return linesOf(text).some((line) => line.includes(AGENTS_MD.path) && EACH_NESTED.test(line));
}
