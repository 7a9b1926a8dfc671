import {
  baseName,
  childPath,
  directoryOf,
  extensionOf,
  type Facts,
  type Files,
  groupBy,
  isAuthoredName,
  isDistinctive,
  isProgramName,
  isWithin,
  kindredExtensions,
  memoizeWeakly,
  segmentsOf,
  wordsIn,
} from '../../../../core/unstable.js';
import type { PathClaim } from './survey.js';

const withoutExtension = (path: string): string => path.slice(0, path.length - extensionOf(path).length);

const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_]|^\.(?=.+\.)/g, '');

/** What all the spellings of a name share. It spares comparing each missing name with a whole folder. */
const coreOf = (name: string): string => lettersOf(name).split('.').find(Boolean) ?? '';
const byCore = memoizeWeakly((names: readonly string[]) => groupBy(names, coreOf));

/** What exists and is so like a missing path that the writer must have meant it. */
export function namesakeOf(claim: PathClaim, place: string, facts: Facts): string | undefined {
  const { path, form } = claim.mention;
  const isName = segmentsOf(path).length === 1;
  if (!isAuthoredName(path) && !path.endsWith('/')) return undefined;
  if (isName && (form === 'word' || form === 'argument' || !isDistinctive(baseName(place)))) return undefined;
  const beside = inSameFolder(place, path.endsWith('/'), facts.files);
  return beside ?? (isName ? spelledAsFolders(path, facts) : inOtherFolder(claim, place, facts));
}

/** Another extension or separator, a doubled extension, or a module that became a folder, or the reverse. */
function inSameFolder(place: string, isFolder: boolean, files: Files): string | undefined {
  const [folder, name] = [directoryOf(place), baseName(place)];
  const stem = withoutExtension(name);
  const extension = extensionOf(name);
  const spellings = [name, ...kindredExtensions(name).map((other) => stem + other)].map(lettersOf);
  const isAlike = (other: string) => {
    if (spellings.includes(lettersOf(other))) return true;
    if (isFolder) return isProgramName(other) && withoutExtension(other) === name;
    if (other === stem) return extensionOf(stem) !== '' || (isProgramName(name) && holds(childPath(folder, other)));
    return withoutExtension(other) === name && [extension, ...kindredExtensions(name)].includes(extensionOf(other));
  };
  const holds = (module: string) => files.children(module).some((inner) => extensionOf(inner) === extension);
  const found = byCore(files.children(folder)).get(coreOf(name))?.find(isAlike);
  return found === undefined ? undefined : childPath(folder, found);
}

/** The one file or folder of that name, when the name is of several words or the two paths start alike. */
function inOtherFolder({ mention }: PathClaim, place: string, { files, references }: Facts): string | undefined {
  const name = baseName(place);
  const [only, ...others] = references.locator.endingIn(name).filter(files.isOwn);
  if (only === undefined || others.length > 0 || !isDistinctive(name)) return undefined;
  if (files.isDirectory(only) !== mention.path.endsWith('/')) return undefined;
  const startsAlike = place.includes('/') && isWithin(only, place.split('/').slice(0, -1).slice(0, 2).join('/'));
  return startsAlike || wordsIn(withoutExtension(name)).length > 1 ? only : undefined;
}

/** As `billing-tax-rates.ts` for `billing/tax/rates.ts`, or `tax-rates.ts` for the folder `tax-rates`. */
function spelledAsFolders(name: string, { files, references: { locator } }: Facts): string | undefined {
  const words = withoutExtension(name).split(/[-_]/);
  if (words.length < 2 || !isProgramName(name)) return undefined;
  const holdsItsKind = (folder: string) => files.children(folder).some((one) => extensionOf(one) === extensionOf(name));
  const found = [
    ...locator.endingIn(words.join('/') + extensionOf(name)),
    ...locator.endingIn(withoutExtension(name)).filter(holdsItsKind),
    ...kindredExtensions(name).flatMap((other) => locator.endingIn(withoutExtension(name) + other)),
  ].filter(files.isOwn);
  return found.length === 1 ? found[0] : undefined;
}
