// The names that projects customarily give to their documents. Those in lower case have hyphens between their words.
import { wordSet } from '../../text.js';

export const CONTRIBUTING = /^(?:how-to-)?contribut(?:e|ing|ions?|ors?(?=-guide))(?:-guide(?:lines)?)?$/;
/** These are documents although they have no extension. */
export const PLAIN_DOCUMENTS = wordSet('CONTRIBUTING HACKING DEVELOPMENT TESTING RELEASING');
/** Where hosts look for the front page, in their order. */
export const README_FOLDERS: readonly string[] = ['', '.github', 'docs'];
export const DOCUMENTATION_FOLDERS = wordSet('doc docs documentation .github .gitlab');
/** Translations, records of the past, and skills, which count only where an agent loads them. */
export const SKIPPED_FOLDERS =
  wordSet(`i18n l10n locale locales docs-locale translations versioned-docs archive archived
  blog posts changelog changelogs .changeset issue-template issue-templates merge-request-templates skill skills`);
const RECORDS = 'change-?log changes history news releases release-notes';
const NOTICES = 'licen[cs]e copying notice authors contributors$ code-of-conduct';
export const RECORD = new RegExp(`^(?:${`${RECORDS} ${NOTICES}`.replaceAll(' ', '|')})\\b`);
const SITE_TOOLS = wordSet('mkdocs zensical docusaurus astro hugo docfx antora');
const SITE_FILES = wordSet('conf.py .vitepress book.toml');

/** Whether a folder that holds this name is published as a site. */
export const configuresSite = (name: string): boolean =>
  SITE_FILES.has(name) || (name.includes('.') && SITE_TOOLS.has(name.split('.', 1)[0] ?? ''));

const FORMALITY = /^(?:licen[cs]e|changelog|changes|history|code[-_]of[-_]conduct|notice|authors|pull_request_templ)/i;

/** Whether a file of this name is there for form's sake, so that a link to it is no further reading. */
export const isFormality = (name: string): boolean => FORMALITY.test(name);

/** The instruction file that most agents load, and the file that makes a folder a skill. */
export const COMMON_ENTRYPOINT = 'AGENTS.md';
export const SKILL_FILE = 'SKILL.md';

/** The languages of the code blocks in which people draw. */
export const DIAGRAM_LANGUAGES = wordSet('text txt plain plaintext ascii mermaid dot plantuml d2');

/** Lists the skills that were installed from elsewhere. */
export const SKILL_LOCKFILE = 'skills-lock.json';

/** Such as `template-v2` or `project-starter`: what it holds is copied into other projects. */
export const isPayloadFolder = (name: string): boolean =>
  /^(?:template|starter|scaffold|skeleton|boilerplate)[-_]v?\d|[-_](?:template|starter|skeleton|boilerplate)$/.test(
    name,
  );

const PLANNING_WORDS = wordSet(
  'spec specs specification specifications openspec plan plans adr adrs decisions rfc rfcs',
);

/** Whether a folder or document is, by its path, one of specs, plans or decision records. */
export const isPlanningPath = (path: string): boolean =>
  path
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) => PLANNING_WORDS.has(word));
