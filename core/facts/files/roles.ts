import { isCiFolder } from '../../catalog/ci/questions.js';
import type { CiSystem } from '../../catalog/ci/types.js';
import { type EcosystemLookup, ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import { SUITE_NAME, TEST_FILE } from '../../catalog/tests/places.js';
import { isBrowserSettings } from '../../catalog/tools/traits.js';
import { memoize } from '../../collections.js';
import { baseName, childPath, directoryOf } from '../../paths.js';
import type { Role } from '../../syntax/files.js';

const FOLDER_NAMES: Record<Exclude<Role, 'project'>, readonly string[]> = {
  vendored: ['vendor', 'vendors', 'vendored', 'third_party', 'thirdparty', '3rdparty'],
  fixture: [
    'fixture',
    'fixtures',
    'testdata',
    'test_data',
    'test_fixtures',
    'testfixtures',
    'snapshots',
    'cassettes',
    'testdir',
    'test_files',
    'test_resources',
    'testassets',
    'test_assets',
  ],
  example: ['example', 'examples', 'sample', 'samples', 'demo', 'demos', 'playground', 'playgrounds'],
  template: ['template', 'templates', 'stubs', 'scaffold', 'scaffolds', 'skeleton', 'boilerplate', 'starters'],
  tests: ['test', 'tests', 'spec', 'specs', 'e2e', 'integration_test', 'integration_tests', 'e2e_tests'],
  docs: ['doc', 'docs', 'documentation', 'website'],
};

const ROLE_OF_NAME = new Map(
  Object.entries(FOLDER_NAMES).flatMap(([role, names]) => names.map((name) => [name, role as Role] as const)),
);

/** A CI system's or an agent's own templates are in use, not handed to others. */
const isInToolingRoot = (directory: string, { ciSystems }: Listing): boolean =>
  directory.includes('/') && isCiFolder(directory.split('/')[0] ?? '', ciSystems);
const SOURCE_ROOT = /(?:^|\/)(?:src|lib|app|internal|pkg|cmd|core)\//;
const PACKAGE_FOLDER = /^(?:packages|apps|crates|libs|modules|services)(?:\/@[^/]+)?$/;

/** Names that a program may well give to one of its own modules or packages. */
const MODULE_NAME = /^(?:templates?|scaffold|skeleton|snapshots|example|sample|demo|playground|docs?|vendors)$/i;
/** Names that hold others' code only when its licence came with it. */
const IMPORT_NAME = /^(?:deps|extern|externals?|ext|subprojects)$/i;
/** A host's archive of another repository unpacks to its name and the commit. */
const ARCHIVE_NAME = /\w-[\da-f]{40}$/;
/** At the top, these name a gallery of examples or a layer of the product. */
const GALLERY_NAME = /^(?:use[-_]?cases|recipes|cookbook|tutorials?|showcases?|quickstarts)$/i;
const EXAMPLES_MODULE = /[-_](?:examples|samples|demos)$/i;
const LICENCE_FILE = /^(?:licen[cs]e|copying)/i;

/** What the finder needs to know of the tree. */
interface Tree {
  children(directory: string): readonly string[];
  under(directory: string): readonly string[];
}

interface Listing extends Tree, Pick<EcosystemLookup, 'ofFile' | 'isProgram'> {
  projectMarkers: ReadonlySet<string>;
  vendoredFolders: ReadonlySet<string>;
  moduleMarkers: readonly string[];
  ciSystems: readonly CiSystem[];
}

export const isOwnRole = (role: Role): boolean => role === 'project' || role === 'tests' || role === 'docs';

/** Gives the role of a folder, remembering each one. */
export function createRoleFinder(tree: Tree, knowledge: Knowledge): (directory: string) => Role {
  const { all, ofFile, isProgram } = ecosystemsOf(knowledge);
  const listing: Listing = {
    ...tree,
    ofFile,
    isProgram,
    projectMarkers: new Set(all.flatMap(({ projectMarkers = [] }) => projectMarkers)),
    vendoredFolders: new Set(all.flatMap(({ vendoredFolders = [] }) => vendoredFolders)),
    moduleMarkers: all.flatMap(({ moduleMarker }) => moduleMarker ?? []),
    ciSystems: knowledge.ciReaders,
  };
  const packageRoots = all.flatMap((ecosystem) => ecosystem.packageRoots ?? []);
  const testInputs = all.flatMap((ecosystem) => ecosystem.testInputs ?? []);
  const roleOf: (directory: string) => Role = memoize((directory: string): Role => {
    if (directory === '') return 'project';
    const parent = directoryOf(directory);
    const inherited = roleOf(parent);
    if (!isOwnRole(inherited) || packageRoots.some((root) => root.test(directory))) return inherited;
    if (isImported(directory, listing)) return 'vendored';
    if (parent === '' && isGallery(directory, listing)) return 'example';
    if (testInputs.some(({ folders, code }) => folders.test(directory) && !tree.children(directory).includes(code)))
      return 'fixture';
    if (inherited === 'tests' && isTestInput(directory, roleOf(directoryOf(parent)), listing)) return 'fixture';
    return roleByName(directory, inherited, listing);
  });
  return roleOf;
}

function roleByName(directory: string, inherited: Role, listing: Listing): Role {
  const named = roleOfName(baseName(directory), listing);
  if (named === undefined || (isOwnRole(named) && inherited !== 'project')) return inherited;
  if (named === 'template' && isInToolingRoot(directory, listing)) return inherited;
  if (inherited === 'project' && isPartOfProduct(directory, listing)) return inherited;
  return /^specs?$/i.test(baseName(directory)) ? roleOfSpecFolder(directory, listing) : named;
}

function roleOfName(name: string, { vendoredFolders }: Listing): Role | undefined {
  if (name.includes('{{')) return 'template';
  const plain = name
    .toLowerCase()
    .replaceAll('-', '_')
    .replace(/^_{1,2}|_{1,2}$/g, '');
  return vendoredFolders.has(plain) ? 'vendored' : ROLE_OF_NAME.get(plain);
}

const hasManifest = (directory: string, { children, projectMarkers }: Listing): boolean =>
  children(directory).some((name) => projectMarkers.has(name));

function isImported(directory: string, { children }: Listing): boolean {
  const names = children(directory);
  if (names.includes('.gitrepo') || ARCHIVE_NAME.test(directory)) return true;
  return IMPORT_NAME.test(baseName(directoryOf(directory))) && names.some((name) => LICENCE_FILE.test(name));
}

/** Each entry of a gallery stands by itself and has its own README, which the modules of a program do not. */
function isGallery(directory: string, listing: Listing): boolean {
  if (EXAMPLES_MODULE.test(directory)) return !standsAlone(directory, listing);
  if (!GALLERY_NAME.test(directory) || hasManifest(directory, listing)) return false;
  const names = listing.children(directory);
  const hasReadme = (name: string) => listing.children(childPath(directory, name)).some((it) => /^readme/i.test(it));
  return !names.some(listing.isProgram) && names.filter(hasReadme).length > 1;
}

/** A project inside a tests folder is what the tests work on, unless it is a suite of its own. */
function isTestInput(directory: string, grandparent: Role, listing: Listing): boolean {
  if (!hasManifest(directory, listing)) return false;
  const drivesBrowser = listing.children(directory).some(isBrowserSettings);
  if (grandparent === 'tests') return !(drivesBrowser && SUITE_NAME.test(baseName(directoryOf(directory))));
  const below = listing.under(directory);
  return !SUITE_NAME.test(baseName(directory)) && !below.some((path) => TEST_FILE.test(path));
}

/** A folder that is named like an example or a template may be a package, a module, or the whole product. */
function isPartOfProduct(directory: string, listing: Listing): boolean {
  const name = baseName(directory);
  const parent = directoryOf(directory);
  if (!MODULE_NAME.test(name) && name !== 'website') return false;
  if (hasManifest(directory, listing)) {
    if (/^docs?$/i.test(name)) return false;
    return parent === '' ? standsAlone(directory, listing) : PACKAGE_FOLDER.test(parent) && name !== 'website';
  }
  const names = listing.children(directory);
  const isModule =
    SOURCE_ROOT.test(directory) || listing.moduleMarkers.some((marker) => listing.children(parent).includes(marker));
  const holdsProjects = () => names.some((child) => hasManifest(childPath(directory, child), listing));
  return isModule && names.some(listing.isProgram) && !holdsProjects();
}

function standsAlone(directory: string, { under, isProgram, projectMarkers }: Listing): boolean {
  const isCode = (path: string) => isProgram(path) || projectMarkers.has(baseName(path));
  return under('').every((path) => path.startsWith(`${directory}/`) || !isCode(path));
}

/** `spec` holds tests in some repositories, and written specifications or a module in others. */
function roleOfSpecFolder(directory: string, { under, isProgram, ofFile }: Listing): Role {
  const keepsTestsBeside = (path: string) => ofFile(path)?.tests?.packageTestEnding !== undefined;
  const below = under(directory);
  if (below.some((path) => TEST_FILE.test(path) && !keepsTestsBeside(path))) return 'tests';
  if (!below.some(isProgram)) return 'docs';
  return directory.includes('/') || below.some(keepsTestsBeside) ? 'project' : 'tests';
}
