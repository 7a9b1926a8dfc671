import { isAuthoredName, isExtensionlessFile, isTemplate, LONGEST_PATH } from '../../catalog/conventions/paths.js';
import type { Locator, Match } from './locator.js';
import type { PathMention } from './types.js';

export const isPlausible = ({ form, path }: PathMention): boolean =>
  path.length <= LONGEST_PATH && !path.includes('://') && (form === 'link' || /[\p{L}\p{N}]/u.test(path));

/** Whether it is a mention of a path even though nothing is found. */
export const looksLikePath = ({ form, path }: PathMention): boolean =>
  form === 'tree' ||
  form === 'link' ||
  form === 'import' ||
  isAuthoredName(path) ||
  ((form === 'code' || form === 'program') && isExtensionlessFile(path)) ||
  (path.includes('/') && !/\s/.test(path) && (form !== 'word' || path.endsWith('/')));

/** Looks for what a mention names, as generously as its form allows. */
export function lookUp({ form, path, bases, leads }: PathMention, locator: Locator): Match | undefined {
  const plain = form === 'code' ? path.replace(/^@(?=.*\.\w+$)/, '') : path;
  const target = locator.exact(plain, bases) ?? (form === 'link' ? locator.exact(`${path}.md`, bases) : undefined);
  if (target !== undefined) return { target };
  if (form === 'link' || form === 'web-link' || form === 'import' || isTemplate(path)) return undefined;
  if (!/[./]/.test(path) && !leads && form !== 'tree') return undefined;

  const within = form === 'tree' ? locator.below(plain, bases) : locator.bySuffix(plain, bases);
  if (within) return { ...within, byEnding: true };
  const module = locator.asModule(plain, bases);
  return module === undefined ? undefined : { target: module };
}
