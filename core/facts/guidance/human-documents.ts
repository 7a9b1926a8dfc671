import {
  CONTRIBUTING,
  configuresSite,
  DOCUMENTATION_FOLDERS,
  PLAIN_DOCUMENTS,
  README_FOLDERS,
  RECORD,
  SKIPPED_FOLDERS,
} from '../../catalog/conventions/documents.js';
import type { Lexicon } from '../../catalog/languages/types.js';
import { memoize } from '../../collections.js';
import { ancestry, baseName, childPath, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { hasDocumentExtension } from '../../syntax/markup/document.js';
import type { DocumentKind } from './types.js';

const FRONT_PAGES = ['index.md', 'README.md'];
const NUMBERED_RECORD = /^(?:adr-)?\d{4}-/i;
const INTERFACE_SHARE = 1 / 3;
const VERSION_HEADING = /^#+ (?:\w+ )?\[?v?\d+\.\d+\.\d/m;

const plain = (name: string): string => name.toLowerCase().replace(/[_ ]/g, '-');

/** Sites order their pages and folders by a number in front. */
const unnumbered = (name: string): string => plain(name).replace(/^\d+[-.]/, '');

const stemOf = (path: string): string => unnumbered(baseName(path).replace(/\.[^.]+$/, ''));

/** A changelog, a licence or the like: it tells nobody how to work here. */
export const isNoticeOrLog = (path: string): boolean => RECORD.test(stemOf(path));

export const isDocumentationFolder = (name: string): boolean => DOCUMENTATION_FOLDERS.has(plain(name));

/** "Developers" are as often those who build on the product, and then the pages are about its interfaces. */
function isForIntegrators(files: Files, folder: string, lexicon: Lexicon): boolean {
  const pages = files.under(folder).filter(hasDocumentExtension);
  const onInterfaces = pages.filter((page) => lexicon.match('interface-page', plain(page.slice(folder.length))));
  return onInterfaces.length >= Math.max(2, pages.length * INTERFACE_SHARE);
}

/** Some projects keep the manual elsewhere, and the front page of their documentation says whom it is for. */
function opensForDevelopers(files: Files, folder: string, lexicon: Lexicon): boolean {
  const front = FRONT_PAGES.map((name) => childPath(folder, name)).find(files.isFile);
  const title = front && /^# .*/m.exec(files.peek(front) ?? '')?.[0];
  const isTitled = lexicon.match('developer-title', title ?? '') !== undefined;
  return isTitled && !isManual(files, folder, lexicon) && !isForIntegrators(files, folder, lexicon);
}

const isManual = (files: Files, folder: string, lexicon: Lexicon): boolean =>
  files.children(folder).some((name) => lexicon.lists('manual-page', stemOf(name)));

/** The README, CONTRIBUTING and developer documents, by path. */
export function findHumanDocuments(files: Files, lexicon: Lexicon): Map<string, DocumentKind> {
  const hasSiteConfiguration = memoize((directory: string) => files.children(directory).some(configuresSite));

  const isDeveloperFolder = memoize((folder: string): boolean => {
    const name = unnumbered(baseName(folder));
    const isNamedSo = lexicon.lists('developer-folder', name);
    if (!folder.split('/').some(isDocumentationFolder)) return !folder.includes('/') && isNamedSo;
    return isNamedSo || (lexicon.lists('developer-subfolder', name) && !isForIntegrators(files, folder, lexicon));
  });

  const isDeveloperSite = memoize(
    (folder: string) => /^docs?$/.test(folder) && opensForDevelopers(files, folder, lexicon),
  );

  function isForDevelopers(path: string): boolean {
    const name = stemOf(path).replace(/^readme[-.]|-guide(?:lines)?$/, '');
    const folders = plain(directoryOf(path)).split('/');
    if (lexicon.lists('developer-page', name)) return true;
    if (ancestry(directoryOf(path)).some(isDeveloperFolder)) return true;
    if (isDeveloperSite(folders[0] ?? '')) return !NUMBERED_RECORD.test(baseName(path));
    const mayBe = lexicon.lists('developer-or-user-page', name) && extensionOf(path) !== '.txt';
    return mayBe && readsAsForDevelopers(path, name, folders);
  }

  /** For a page whose name a manual could have too. */
  function readsAsForDevelopers(path: string, name: string, folders: readonly string[]): boolean {
    const isInDocs = folders.some(isDocumentationFolder);
    if (name === 'setup' && isInDocs && isManual(files, directoryOf(path), lexicon)) return false;

    const text = files.peek(path) ?? '';
    if (VERSION_HEADING.test(text)) return false;
    const isUpperCase = /^[A-Z_-]+\./.test(baseName(path));
    if (isUpperCase || directoryOf(path) === '') return true;
    const isPublished = ancestry(directoryOf(path)).some(hasSiteConfiguration);
    if (!isInDocs || lexicon.match('for-users', text)) return false;
    return (!isPublished && folders.length === 1) || lexicon.match('for-contributors', text) !== undefined;
  }

  function kindOf(path: string): DocumentKind | undefined {
    const folders = plain(directoryOf(path)).split('/');
    if (folders.some((folder) => SKIPPED_FOLDERS.has(folder)) || isNoticeOrLog(path)) return undefined;
    if (CONTRIBUTING.test(stemOf(path))) return 'contributing';
    if (extensionOf(path) === '.txt' && !/^[A-Z]+\./.test(baseName(path))) return undefined;
    return isForDevelopers(path) ? 'developer' : undefined;
  }

  const found = new Map<string, DocumentKind>(findReadmes(files).map((path) => [path, 'readme']));
  for (const path of files.own) {
    const kind = PLAIN_DOCUMENTS.has(path) || hasDocumentExtension(path) ? kindOf(path) : undefined;
    if (kind && !found.has(path)) found.set(path, kind);
  }
  return found;
}

/** The front page, from the first folder that has one. A translation counts when there is nothing else. */
export function findReadmes(files: Files, folders = README_FOLDERS): string[] {
  const all = folders.map((directory) =>
    files
      .children(directory)
      .filter((name) => /^readme\b/i.test(name.replace('_', '-')))
      .filter((name) => hasDocumentExtension(name) || !name.includes('.'))
      .map((name) => (directory ? `${directory}/${name}` : name)),
  );
  const nearest = all.find((paths) => paths.length > 0) ?? [];
  const originals = nearest.filter((path) => stemOf(path) === 'readme');
  return originals.length > 0 ? originals : nearest.slice(0, 1);
}
