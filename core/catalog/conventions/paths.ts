// What the spelling of a path tells, before the repository is asked.

import { once } from '../../collections.js';
import { baseName, extensionOf } from '../../paths.js';
import { wordsIn } from '../../syntax/words.js';
import { wordSet } from '../../text.js';
import { AGENTS } from '../agents/table.js';
import { hiddenCiFolders } from '../ci/questions.js';
import type { Lexicon } from '../languages/types.js';

const DOCUMENT_EXTENSIONS = wordSet('.md .mdx .mdc .markdown .rst .adoc');
const PROGRAM_EXTENSIONS = wordSet(`.ts .tsx .mts .cts .js .jsx .mjs .cjs .vue .svelte .astro .py .pyi .go .rs .java
  .kt .kts .scala .groovy .cs .fs .rb .rake .erb .php .ex .exs .erl .c .h .cc .cpp .cxx .hpp .m .mm .swift .dart .zig
  .lua .hs .ml .clj .sh .bash .zsh .ps1 .bat .cmd .pl`);
const SETTINGS_EXTENSIONS = wordSet(`.json .jsonc .json5 .yml .yaml .toml .xml .ini .cfg .conf .properties .gradle
  .csproj .sln .props .targets .cmake .mk .nix .tf .bzl .proto .graphql .prisma .sql .css .scss .html .txt .example
  .hcl .tfvars`);

/** Only folders have these names, whereas `api`, `tools` or `docs` also start routes and branches. */
const SOURCE_ROOTS = wordSet('src internal pkg cmd packages crates apps libs scripts script tests');
const GENERATED_FOLDERS = wordSet(
  'dist node_modules generated gen __generated__ __pycache__ .git .venv .next .tox .cache',
);
/** Output beside a manifest, but ordinary modules inside a source tree. */
const OUTPUT_FOLDERS =
  wordSet(`build out output outputs target obj bin vendor coverage htmlcov tmp temp log logs cache venv
  _build deps artifacts reports results`);
const SOURCE_TREE = /(?:^|\/)(?:src|internal|pkg|cmd|lib|app)(?:\/|$)/;
/** Files that each developer keeps for themselves. */
const PERSONAL_FILE = /^\.env(?!\.(?:example|sample|template))|(?:^|[.-])local(?:\.|$)|\.override\./;

const TEMPLATE_SYNTAX = /[<>{}*?$%|=…^!"'`,;]|\.\.\.|\[|(?:^|\/)[~:]|path\/to\b/i;
const ROOT_VARIABLE =
  /^(?:\$\{?(?:\w+_)?(?:PROJECT_DIR|SKILL_DIR|REPO_ROOT)\}?|\{baseDir\}|<(?:repo|root|repo-root)>)\//;

/** Tools look for these names, so a project has them or not, whereas `config.json` may be anyone's. */
const PROJECT_FILES = wordSet(`package.json tsconfig.json pyproject.toml setup.py setup.cfg requirements.txt
  requirements-dev.txt tox.ini manage.py Cargo.toml pom.xml build.gradle build.gradle.kts composer.json Gemfile Makefile
  Dockerfile docker-compose.yml docker-compose.yaml .env.example .env.sample .env.template .pre-commit-config.yaml
  .eslintrc .eslintrc.json .eslintrc.js .prettierrc .editorconfig .golangci.yml .rubocop.yml .gitlab-ci.yml`);
/** Scripts that projects keep in `bin/`, which otherwise holds what a build makes. */
const BIN_SCRIPT = /^(?:\.\/)?bin\/(?:setup|bootstrap|dev|test|ci|lint|check|rails|rake|[\w-]+\.sh)$/;

/** Extensions that one file may have in turn. */
const KINDRED_EXTENSIONS = [
  '.js .jsx .mjs .cjs .ts .tsx .mts .cts',
  '.yml .yaml',
  '.json .jsonc .json5',
  '.md .mdx .mdc .rst',
].map(wordSet);
/** Any folder may have a file of such a name, so two of them are no namesakes. */
const COMMON_STEMS = wordSet(`index main mod lib init app types utils helpers config settings constants readme agents
  claude skill package setup test tests spec models schema client server api page route layout`);
/** Editors, agents and programs keep local state in hidden folders. These few are committed. */
const committedHiddenFolders = once(() => new Set([...hiddenCiFolders(), '.devcontainer', '.husky']));

/** The documents in these are written by people, for an agent. */
const AGENT_FOLDERS = new Set(['.agents', '.agent', '.ai', ...AGENTS.flatMap(({ ownFolders = [] }) => ownFolders)]);

export const LONGEST_PATH = 250;

export const segmentsOf = (path: string): string[] => path.replace(/^\.\/|\/$/g, '').split('/');

const isProjectFile = (path: string): boolean => PROJECT_FILES.has(path);

/** The other extensions that the file may have had. */
export function kindredExtensions(path: string): string[] {
  const extension = extensionOf(path);
  return [...(KINDRED_EXTENSIONS.find((kin) => kin.has(extension)) ?? [])].filter((other) => other !== extension);
}

/** Whether the name can hardly mean any other file than one that bears it. */
export function isDistinctive(name: string): boolean {
  const words = wordsIn(name.replace(/(?<=.)\..*/, ''));
  return !isProjectFile(name) && words.some((word) => !COMMON_STEMS.has(word));
}

function isToolFolder(path: string): boolean {
  const [first = ''] = segmentsOf(path);
  return path.includes('/') && first.startsWith('.') && !committedHiddenFolders().has(first);
}

/** The settings or data that a tool keeps in its hidden folder, in any project that has used it. */
export function isToolState(path: string): boolean {
  if (!isToolFolder(path) || isProgramName(path)) return false;
  const isData = SETTINGS_EXTENSIONS.has(extensionOf(path)) || extensionOf(path) === '';
  return isData || !AGENT_FOLDERS.has(segmentsOf(path)[0] ?? '');
}

export const isBinScript = (path: string): boolean => BIN_SCRIPT.test(path);

export const isDocumentName = (path: string): boolean => DOCUMENT_EXTENSIONS.has(extensionOf(path));

export const isProgramName = (path: string): boolean => PROGRAM_EXTENSIONS.has(extensionOf(path));

/** Whether it has the extension of a file that people write and commit. */
export const isAuthoredName = (path: string): boolean =>
  isDocumentName(path) || isProgramName(path) || SETTINGS_EXTENSIONS.has(extensionOf(path));

export const isSourceRoot = (name: string): boolean => SOURCE_ROOTS.has(name);

/** Whether these names, which are missing from `folder`, sound like something that a build or a run makes. */
export const isOutput = (names: readonly string[], folder: string): boolean =>
  names.some((name) => GENERATED_FOLDERS.has(name) || (OUTPUT_FOLDERS.has(name) && !SOURCE_TREE.test(folder)));

/** Where a running program keeps its data, in folders that git cannot hold while they are empty. */
export const isKeptAtRunTime = (path: string): boolean =>
  /^(?:data|var|storage|uploads|backups|media)(?:\/|$)/.test(path);

/** A document in an agent's folder, unless it is about work to come or gone by. */
export const isKeptForAgents = (path: string): boolean =>
  AGENT_FOLDERS.has(segmentsOf(path)[0] ?? '') && !/plan|spec|task|todo|archive|session|memory|research/i.test(path);

/** Such as Node.js. */
export const isProductName = (path: string): boolean => /^[A-Z][A-Za-z\d]*\.js$/.test(path);

/** Names of technologies with a slash between them, such as TypeScript/Node.js. */
export function isProductPair(path: string): boolean {
  const names = segmentsOf(path);
  return names.length > 1 && path.endsWith('.js') && names.slice(0, -1).every((name) => /^[A-Z]/.test(name));
}

export const isPersonalFile = (path: string): boolean => PERSONAL_FILE.test(baseName(path));

/** A glob, a variable, or a slot for the reader to fill. */
export const isTemplate = (text: string): boolean => TEMPLATE_SYNTAX.test(text);

/** Whether its only wildcards are stars in the last segments, below a folder that it names. */
export const isGlob = (path: string): boolean => /^[\w.][\w./-]*\/(?:\*\*\/)?[\w.-]*\*[\w.-]*\.\w+$/.test(path);

/** Whether a name sounds made up for an example, such as `my_feature.py`, `FooTest.java` or `MODULE`. */
export function soundsInvented(name: string, lexicon: Lexicon): boolean {
  const parts = wordsIn(name.replace(/(?<=.)\..*/, ''));
  const withoutTest = parts.filter((part) => !['test', 'tests', 'spec'].includes(part)).join('-');
  const hasCapitalSlot = !isDocumentName(name) && /(?:^|[-_.v])[A-Z]+(?:[-_.]|$)/.test(name);
  if (hasCapitalSlot || lexicon.lists('placeholder-name', withoutTest)) return true;
  return parts.some((part) => lexicon.lists('placeholder-word', part));
}

/** The path alone: without a line number, a test id, a fragment, or a wildcard for a whole folder. */
export function pathIn(text: string): string {
  return text
    .replace(/(?<=[\w.])\\(?=\w)/g, '/')
    .replace(ROOT_VARIABLE, '')
    .replace(/(?<=\w)(?:#|::?(?=\w)).*/, '')
    .replace(/(?<=[^.])\/(?:\*\*\/\*|\*\*?|\.\.\.)$/, '/');
}

const EXTENSIONLESS_FILE = /^(?:\.[a-z][\w.-]*|(?:Make|Docker|Just|Jenkins|Rake|Gem|Pip)file)$/;

export const isExtensionlessFile = (name: string): boolean => EXTENSIONLESS_FILE.test(name);

const PACKAGE_ROOT = /\/(?:java|kotlin|scala|groovy|resources)\//;

/** Whether it lies among packages that nest so deeply that writers leave out the middle. */
export const isBelowPackageRoot = (path: string): boolean => PACKAGE_ROOT.test(path);

export const isBuildWrapper = (path: string): boolean => ['./gradlew', './mvnw'].includes(path);

/** The folders in which a skill keeps its own files. */
export const isSkillFolder = (name: string): boolean => ['references', 'reference', 'scripts', 'assets'].includes(name);

const HOSTED_REPOSITORY = /\b(?:GitHub|GitLab|Bitbucket):? `?[\w-]{1,40}\/[\w/-]{1,80}`?[,:] $/;

/** As in "GitLab `acme/billing`, " right before a path. */
export const endsInHostedRepository = (text: string): boolean => HOSTED_REPOSITORY.test(text);

/** Whether it is named like a lockfile, of whichever package manager. */
export const soundsLikeLockfile = (path: string): boolean => /[.-]lock(?:b|\.json|\.yaml)?$|go\.sum$/.test(path);
