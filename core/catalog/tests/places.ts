// What the name and the place of a file say about the tests in it.

import type { TestLayer } from '../../model/taxonomy.js';
import { baseName, directoryOf, extensionOf } from '../../paths.js';
import { DATA_SUITE_EXTENSIONS, LANGUAGES, type TestLanguage } from './languages.js';
import { layerNamedBy } from './layers.js';

const LANGUAGE_OF = new Map(LANGUAGES.flatMap((each) => each.extensions.map((ending) => [ending, each] as const)));

const TEST_NAMES = [
  /(?:^|[._-])(?:tests?|specs?|unittest|cy|e2e|fuzz|fuzzer)(?:[._-]|$)/,
  /[a-z0-9](?:Tests?|Spec|IT|Cest|Suite)\.\w+$|^Test[A-Z]/,
];
const TEST_FOLDERS = [
  /(?:^|[/._-])(?:tests?|specs?|testsuite|unittests?|e2e|cypress|fuzz|regress)_{0,2}(?:\/|$)/i,
  /(?:^t|\wTests?)(?:\/|$)/,
];
const SUPPORT_NAME =
  /^(?:conftest|__init__|setup|teardown|(?:test_|spec_)?(?:helpers?|utils?|common|assert))(?:\.|$)|\.(?:d|config)\.\w+$/i;
const CHORE_FOLDER = /(?:^|\/)(?:corpus|data|support|helpers|utils|tools|lib|(?:playwright|cypress)\/scripts)$/;

export const isTestFolder = (directory: string): boolean => TEST_FOLDERS.some((pattern) => pattern.test(directory));

export const languageOf = (path: string): TestLanguage | undefined => LANGUAGE_OF.get(extensionOf(path));

const isDataSuite = (path: string): boolean => DATA_SUITE_EXTENSIONS.includes(extensionOf(path));

/** Whether the file is named or placed like a test. `inTestFolder` spares a sweep from asking again for each file. */
export function looksLikeTest(path: string, inTestFolder = isTestFolder): boolean {
  const language = languageOf(path);
  if (!language) return isDataSuite(path) && !baseName(path).startsWith('.') && !/^Dockerfile/.test(baseName(path));
  if (language.ecosystem === 'go') return path.endsWith('_test.go');
  if (language.ecosystem === 'terraform') return /\.t(?:f|ofu)test\.hcl$/.test(path);
  const name = baseName(path);
  // Python's runners collect `test_utils.py` like any other, and it is mostly the test of `utils.py`.
  if (name.startsWith('.') || (SUPPORT_NAME.test(name) && !/^test_\w+\.py$/.test(name))) return false;
  if (inTestFolder(directoryOf(path))) return true;
  // A script called `test.sh` starts tests, and is none itself.
  if (language.ecosystem === 'shell')
    return /\.bats$|(?:[._-][tT]ests?|_spec)\.\w+$/.test(name) && !name.startsWith('run');
  return TEST_NAMES.some((pattern) => pattern.test(name));
}

/** The layer that a file's place and name give it. */
export function layerOfPath(path: string): TestLayer {
  // In a file's own name, `test_system` is a test of something called system.
  const named = layerNamedBy(directoryOf(path)) ?? layerNamedBy(baseName(path).replace(/^test/, ''));
  if (named) return named;
  if (/(?:^|\/)src\/androidTest\/|\.cy\.\w+$|\.(?:feature|robot|hurl)$/.test(path)) return 'end-to-end';
  const isCargoIntegration = path.endsWith('.rs') && /(?:^|\/)tests\//.test(path) && !/(?:^|\/)src\//.test(path);
  return isCargoIntegration || /[a-z]IT\.\w+$/.test(path) ? 'integration' : 'unit';
}

/** Scripts also do chores, so one that uses no framework must lie among tests, and not among their data. */
export function mayBeTestProgram(path: string, { ecosystem }: TestLanguage): boolean {
  if (SUPPORT_NAME.test(baseName(path))) return false;
  if (ecosystem !== 'python' && ecosystem !== 'shell') return looksLikeTest(path);
  return looksLikeTest(path) && isTestFolder(directoryOf(path)) && !CHORE_FOLDER.test(directoryOf(path));
}

export const TEST_FILE = /(?:^|\/)test_|[._-](?:test|spec|cy)\.\w+$|[a-z](?:Tests?|Spec|IT)\.\w+$|\.feature$/;
export const SUITE_NAME =
  /tests|e2e|integration|acceptance|smoke|unit|functional|system|fuzz|bench|playwright|cypress/i;
