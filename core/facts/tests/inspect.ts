import { BLOCK_OF_TEXT, DRIVES_BROWSER, type TestLanguage } from '../../catalog/tests/languages.js';
import { languageOf, layerOfPath, looksLikeTest, mayBeTestProgram } from '../../catalog/tests/places.js';
import type { Toolbox } from '../../catalog/tools/toolbox.js';
import type { TestLayer } from '../../model/taxonomy.js';
import { extensionOf } from '../../paths.js';
import { blankOut, withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import { isHollow } from './hollow.js';
import { withGivensAsConstants } from './reach.js';
import type { TestFile } from './types.js';

/** Hidden folders hold tooling, such as an agent's skills, whose tests are not the product's. */
export const isHidden = (path: string): boolean => path.startsWith('.') || path.includes('/.');

function liveCode(text: string, { comments, hollow = [] }: TestLanguage): string {
  const inert = comments === 'hash' ? [BLOCK_OF_TEXT, ...hollow] : hollow;
  return inert.reduce((rest, pattern) => rest.replace(pattern, blankOut), withoutComments(text, comments));
}

function firstLine(code: string, patterns: readonly RegExp[]): number | undefined {
  const lines = patterns.flatMap((pattern) => lineMatching(code, pattern) ?? []);
  return lines.length > 0 ? Math.min(...lines) : undefined;
}

function layerOf(path: string, text: string, marks: readonly RegExp[]): TestLayer {
  const placed = layerOfPath(path);
  if (placed !== 'unit') return placed;
  if (DRIVES_BROWSER.test(text)) return 'end-to-end';
  return marks.some((mark) => mark.test(text)) ? 'integration' : 'unit';
}

/** Opens a file, and gives it if it holds a test that is neither commented out nor empty. It may yet be hollow. */
export function inspectFile(files: Files, path: string, { tools }: Toolbox): TestFile | undefined {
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
  const marks = [language, ...tools.map(({ tests }) => tests)].flatMap((each) => each?.integrationMark ?? []);
  return firstTestIn(path, text, language, marks, files);
}

function firstTestIn(
  path: string,
  text: string,
  language: TestLanguage,
  marks: readonly RegExp[],
  files: Files,
): TestFile | undefined {
  const { ecosystem, tests, fuzz, assertion } = language;
  const code = liveCode(text, language);
  const testLine = firstLine(code, tests);
  const fuzzLine = fuzz && lineMatching(code, fuzz);
  if (fuzzLine && fuzzLine <= (testLine ?? fuzzLine))
    return { location: { path, line: fuzzLine }, layer: 'fuzz', ecosystem };
  const isProgram = assertion && mayBeTestProgram(path, language);
  const line = testLine ?? (isProgram ? lineMatching(code, assertion) : undefined);
  if (!line) return undefined;
  // What stands before inline tests is the project's own code.
  const ofTests =
    language.inline && !looksLikeTest(path)
      ? code
          .split('\n')
          .slice(line - 1)
          .join('\n')
      : code;
  return {
    location: { path, line },
    layer: layerOf(path, text, marks),
    ecosystem,
    isHollow: isHollow(withGivensAsConstants(ofTests, files)),
  };
}
