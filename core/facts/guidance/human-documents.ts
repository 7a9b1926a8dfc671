import { memoize } from '../../collections.js';
import { ancestry, baseName, childPath, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { wordSet } from '../../text.js';
import { hasDocumentExtension } from './parse.js';
import type { DocumentKind } from './types.js';

const CONTRIBUTING = /^(?:how-to-)?contribut(?:e|ing|ions?|ors?(?=-guide))(?:-guide(?:lines)?)?$/;
/** Names that only a document for the project's own developers has. */
const DEVELOPER_NAMES = wordSet(`architecture develop developer developers developing development dev hacking
  releasing release-process release-checklist release-procedure how-to-release maintaining maintenance codebase
  running-tests local-development local-dev dev-setup development-setup developer-setup dev-environment
  development-environment development-workflow coding-style code-style coding-standards coding-conventions
  coding-guidelines 开发 开发指南 架构 贡献指南 開発 開発ガイド アーキテクチャ`);
/** Names that a manual for end users has as well. */
const SHARED_NAMES = wordSet(`testing tests test build building compiling release publishing style styleguide
  conventions design internals setup debugging project-structure structure ci onboarding 测试 テスト`);
const DEVELOPER_FOLDERS = wordSet(`architecture contribute contributing contributor contributors contributor-guide
  development developing dev-docs devdocs developer-docs dev-guide devguide hacking maintainers`);
/** These count only inside a documentation folder. */
const DEVELOPER_SUBFOLDERS = wordSet('dev devel develop developer developers developer-guide internals');
const DOCUMENTATION_FOLDERS = wordSet('doc docs documentation .github .gitlab');
/** Translations, records of the past, and skills, which count only where an agent loads them. */
const SKIPPED_FOLDERS = wordSet(`i18n l10n locale locales docs-locale translations versioned-docs archive archived
  blog posts changelog changelogs .changeset issue-template issue-templates merge-request-templates skill skills`);
const RECORDS = 'change-?log changes history news releases release-notes';
const NOTICES = 'licen[cs]e copying notice authors contributors$ code-of-conduct';
const RECORD = new RegExp(`^(?:${`${RECORDS} ${NOTICES}`.replaceAll(' ', '|')})\\b`);
const SITE_TOOLS = wordSet('mkdocs zensical docusaurus astro hugo docfx antora');
const SITE_FILES = wordSet('conf.py .vitepress book.toml');
/** Beside these, a page on setting up is about installing the product. */
const MANUAL_PAGES = wordSet('usage configuration administration user-guide features faq');
const FRONT_PAGES = ['index.md', 'README.md'];
const DEVELOPER_TITLE = /\b(?:developing(?! with| for| on)|contributors?|hacking)\b/i;
const NUMBERED_RECORD = /^(?:adr-)?\d{4}-/i;
const FOR_CONTRIBUTORS = /git clone|contributors|(?:pull|merge) request|this repo|\bour (?:test suite|codebase)/i;
const FOR_USERS = /\byour (?:own )?(?:\w+ )?(?:app|application|project|repo|repository|workflow|site)s?\b/i;
const INTERFACE_PAGE = /\b(?:plugin|extension|(?:open)?api|sdk|webhook|embedding)s?\b/;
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
function isForIntegrators(files: Files, folder: string): boolean {
  const pages = files.under(folder).filter(hasDocumentExtension);
  const onInterfaces = pages.filter((page) => INTERFACE_PAGE.test(plain(page.slice(folder.length))));
  return onInterfaces.length >= Math.max(2, pages.length * INTERFACE_SHARE);
}

const isSiteSettings = (name: string): boolean => name.includes('.') && SITE_TOOLS.has(name.split('.', 1)[0] ?? '');

/** Some projects keep the manual elsewhere, and the front page of their documentation says whom it is for. */
function opensForDevelopers(files: Files, folder: string): boolean {
  const front = FRONT_PAGES.map((name) => childPath(folder, name)).find(files.isFile);
  const title = front && /^# .*/m.exec(files.peek(front) ?? '')?.[0];
  return DEVELOPER_TITLE.test(title ?? '') && !isManual(files, folder) && !isForIntegrators(files, folder);
}

const isManual = (files: Files, folder: string): boolean =>
  files.children(folder).some((name) => MANUAL_PAGES.has(stemOf(name)));

/** The README, CONTRIBUTING and developer documents, by path. */
export function findHumanDocuments(files: Files): Map<string, DocumentKind> {
  const hasSiteConfiguration = memoize((directory: string) =>
    files.children(directory).some((name) => SITE_FILES.has(name) || isSiteSettings(name)),
  );

  const isDeveloperFolder = memoize((folder: string): boolean => {
    const name = unnumbered(baseName(folder));
    if (!folder.split('/').some(isDocumentationFolder)) return !folder.includes('/') && DEVELOPER_FOLDERS.has(name);
    return DEVELOPER_FOLDERS.has(name) || (DEVELOPER_SUBFOLDERS.has(name) && !isForIntegrators(files, folder));
  });

  const isDeveloperSite = memoize((folder: string) => /^docs?$/.test(folder) && opensForDevelopers(files, folder));

  function isForDevelopers(path: string): boolean {
    const name = stemOf(path).replace(/^readme[-.]|-guide(?:lines)?$/, '');
    const folders = plain(directoryOf(path)).split('/');
    if (DEVELOPER_NAMES.has(name)) return true;
    if (ancestry(directoryOf(path)).some(isDeveloperFolder)) return true;
    if (isDeveloperSite(folders[0] ?? '')) return !NUMBERED_RECORD.test(baseName(path));
    return SHARED_NAMES.has(name) && extensionOf(path) !== '.txt' && readsAsForDevelopers(path, name, folders);
  }

  /** For a page whose name a manual could have too. */
  function readsAsForDevelopers(path: string, name: string, folders: readonly string[]): boolean {
    const isInDocs = folders.some(isDocumentationFolder);
    if (name === 'setup' && isInDocs && isManual(files, directoryOf(path))) return false;

    const text = files.peek(path) ?? '';
    if (VERSION_HEADING.test(text)) return false;
    const isUpperCase = /^[A-Z_-]+\./.test(baseName(path));
    if (isUpperCase || directoryOf(path) === '') return true;
    const isPublished = ancestry(directoryOf(path)).some(hasSiteConfiguration);
    if (!isInDocs || FOR_USERS.test(text)) return false;
    return (!isPublished && folders.length === 1) || FOR_CONTRIBUTORS.test(text);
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
    const isPlainText = !path.includes('/') && /^(?:CONTRIBUTING|HACKING|DEVELOPMENT|TESTING|RELEASING)$/.test(path);
    const kind = isPlainText || hasDocumentExtension(path) ? kindOf(path) : undefined;
    if (kind && !found.has(path)) found.set(path, kind);
  }
  return found;
}

/** Where hosts look for the front page, in their order. A translation counts when there is nothing else. */
export function findReadmes(files: Files, folders = ['', '.github', 'docs']): string[] {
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
