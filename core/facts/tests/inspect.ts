import { DATA_SUITE_EXTENSIONS, LANGUAGES, type TestLanguage } from '../../catalog/tests/languages.js';
import { layerNamedBy } from '../../catalog/tests/layers.js';
import type { TestLayer } from '../../catalog/tools/types.js';
import { baseName, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { blankOut, withoutComments } from '../../syntax/source-text.js';
import { lineMatching } from '../../text.js';
import type { TestFile } from './types.js';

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
const DRIVES_BROWSER =
  /@playwright\/test|playwright\.(?:sync|async)_api|\bselenium\b|\bcy\.visit\(|\bXCUIApplication\b/;
const TAGGED_INTEGRATION = /^\/\/go:build integration|\bpytestmark = pytest\.mark\.integration|@Tag\("integration"\)/m;
/** A test whose body is empty or only a placeholder. */
const HOLLOW_TESTS = [
  /\bdef test\w{0,200}\([^)\n]{0,200}\)(?: -> None)?:\s{1,200}(?:pass|\.\.\.|assert True)[ \t]{0,80}$/gm,
  /\b(?:it|test)\([^\n(){}]{1,200}(?:\(\) ?=>|function ?\(\)) ?\{\s{0,200}\}/g,
  /^func Test\w{0,200}\([^)\n]{0,80}\) \{\s{0,200}\}/gm,
  /(?:@Test|#\[test\]|\[(?:Fact|Test)\])[\w\s]{1,200}\(\)\s{0,40}\{\s{0,200}\}/g,
];

export const languageOf = (path: string): TestLanguage | undefined => LANGUAGE_OF.get(extensionOf(path));

const isDataSuite = (path: string): boolean => DATA_SUITE_EXTENSIONS.includes(extensionOf(path));

/** Whether the file is named or placed like a test. `inTestFolder` spares a sweep from asking again for each file. */
export function looksLikeTest(path: string, inTestFolder = isTestFolder): boolean {
  const language = languageOf(path);
  if (!language) return isDataSuite(path) && !baseName(path).startsWith('.') && !/^Dockerfile/.test(baseName(path));
  if (language.ecosystem === 'go') return path.endsWith('_test.go');
  const name = baseName(path);
  // Python's runners collect `test_utils.py` like any other, and it is mostly the test of `utils.py`.
  if (name.startsWith('.') || (SUPPORT_NAME.test(name) && !/^test_\w+\.py$/.test(name))) return false;
  if (inTestFolder(directoryOf(path))) return true;
  // A script called `test.sh` starts tests, and is none itself.
  if (language.ecosystem === 'shell')
    return /\.bats$|(?:[._-][tT]ests?|_spec)\.\w+$/.test(name) && !name.startsWith('run');
  return TEST_NAMES.some((pattern) => pattern.test(name));
}

/** Hidden folders hold tooling, such as an agent's skills, whose tests are not the product's. */
export const isHidden = (path: string): boolean => path.startsWith('.') || path.includes('/.');

export const isTestFolder = (directory: string): boolean => TEST_FOLDERS.some((pattern) => pattern.test(directory));

function liveCode(text: string, { comments }: TestLanguage): string {
  const code =
    comments === 'slash'
      ? withoutComments(text)
      : text.replace(
          /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|(?<![^\n])=begin[\s\S]*?(?:\n=end|$)|(?<![^\s])#.*/g,
          blankOut,
        );
  return HOLLOW_TESTS.reduce((rest, pattern) => rest.replace(pattern, blankOut), code);
}

function firstLine(code: string, patterns: readonly RegExp[]): number | undefined {
  const lines = patterns.flatMap((pattern) => lineMatching(code, pattern) ?? []);
  return lines.length > 0 ? Math.min(...lines) : undefined;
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

function layerOf(path: string, text: string): TestLayer {
  const placed = layerOfPath(path);
  if (placed !== 'unit') return placed;
  if (DRIVES_BROWSER.test(text)) return 'end-to-end';
  return TAGGED_INTEGRATION.test(text) ? 'integration' : 'unit';
}

/** Opens a file, and gives it if it holds a test that is neither commented out nor empty. */
export function inspectFile(files: Files, path: string): TestFile | undefined {
  const language = languageOf(path);
  const isNamed = looksLikeTest(path);
  if (!files.isOwn(path) || !(isNamed || language?.inline)) return undefined;
  // Among tests, a file with no extension is more often an input than a script, so being unreadable is no fault.
  const text = isNamed && extensionOf(path) !== '' ? files.text(path) : files.peek(path);
  if (text === undefined) return undefined;
  if (!language) {
    const line = lineMatching(text, /^[ \t]{0,16}[^\s#]/m);
    return line ? { location: { path, line }, layer: layerOfPath(path), ecosystem: 'shell', isData: true } : undefined;
  }
  if (extensionOf(path) === '' && !text.startsWith('#!')) return undefined;
  if (!isNamed && !language.tests.some((pattern) => pattern.test(text))) return undefined;
  return firstTestIn(path, text, language);
}

/** Scripts also do chores, so one that uses no framework must lie among tests, and not among their data. */
function mayBeTestProgram(path: string, { ecosystem }: TestLanguage): boolean {
  if (ecosystem !== 'python' && ecosystem !== 'shell') return looksLikeTest(path);
  return looksLikeTest(path) && isTestFolder(directoryOf(path)) && !CHORE_FOLDER.test(directoryOf(path));
}

function firstTestIn(path: string, text: string, language: TestLanguage): TestFile | undefined {
  const { ecosystem, tests, fuzz, assertion } = language;
  const code = liveCode(text, language);
  const testLine = firstLine(code, tests);
  const fuzzLine = fuzz && lineMatching(code, fuzz);
  if (fuzzLine && fuzzLine <= (testLine ?? fuzzLine))
    return { location: { path, line: fuzzLine }, layer: 'fuzz', ecosystem };
  const mayBeProgram = assertion && mayBeTestProgram(path, language);
  const isProgram = mayBeProgram && !SUPPORT_NAME.test(baseName(path));
  const line = testLine ?? (isProgram ? lineMatching(code, assertion) : undefined);
  return line ? { location: { path, line }, layer: layerOf(path, text), ecosystem } : undefined;
}
