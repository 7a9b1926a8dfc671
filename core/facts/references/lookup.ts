import { childPath, isWithin } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Claim } from './claims.js';
import type { Locator, Match } from './locator.js';
import * as spelling from './spelling.js';

export function createLookup(files: Files, locator: Locator) {
  /** Looks for what a claim names, as generously as its form allows. */
  function find(claim: Claim): Match | undefined {
    const { form, path, bases, leads } = claim;
    const plain = form === 'code' ? path.replace(/^@(?=.*\.\w+$)/, '') : path;
    const target = locator.exact(plain, bases) ?? (form === 'link' ? locator.exact(`${path}.md`, bases) : undefined);
    if (target !== undefined) return { target };
    if (form === 'link' || form === 'web-link' || form === 'import' || spelling.isTemplate(path)) return undefined;
    if (!/[./]/.test(path) && !leads && form !== 'tree') return undefined;
    return findLoosely(claim, plain);
  }

  function findLoosely(claim: Claim, plain: string): Match | undefined {
    const { form, bases } = claim;
    const within = form === 'tree' ? locator.below(plain, bases) : locator.bySuffix(plain, bases);
    if (within && form !== 'tree' && isCoincidence(claim)) return undefined;
    const module = within ? undefined : locator.asModule(plain, bases);
    return module === undefined ? within : { target: module };
  }

  /**
   * Whether a path that reads as starting from the document's folder only happens to end like another one: that of a
   * sample, or of one package, of which the text says nothing.
   */
  function isCoincidence({ path, leads, setting, wording }: Claim): boolean {
    const segments = spelling.segmentsOf(path);
    const namesakes = locator.endingIn(path);
    if ((segments.length === 1 && !path.endsWith('/')) || namesakes.length !== 1) return false;
    const [namesake = ''] = namesakes;
    const start = childPath(setting.home, segments[0] ?? '');
    const isAnchored = segments.length > 1 && files.isDirectory(start) && !isWithin(namesake, start);
    if (!isAnchored && (files.isOwn(namesake) || !(wording().locatesIt || leads))) return false;
    const above = namesake.slice(0, -segments.join('/').length);
    if (setting.home !== '' || setting.mentions(above) || setting.speaksOfParts()) return false;
    return !wording().isKind;
  }

  /** The file that it names but for letter case. */
  function findMisspelt({ form, path, bases }: Claim): string | undefined {
    const isPath = form === 'link' || spelling.isAuthoredName(path) || (form !== 'word' && path.includes('/'));
    const isProse = form === 'word' && !path.includes('/');
    if (!isPath || isProse || form === 'web-link' || spelling.isProductName(path)) return undefined;
    for (const place of locator.placesOf(path, bases)) {
      const found = files.findIgnoringCase(place);
      if (found !== undefined && files.exists(found) && !files.isIgnored(place)) return found;
    }
    return undefined;
  }

  return { find, findMisspelt };
}
