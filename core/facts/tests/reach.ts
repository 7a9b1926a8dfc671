// Tests that are well formed, and still depend on nothing that the project does.
import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { captures } from '../../catalog/ecosystems/support.js';
import {
  DEFINES_FUNCTION,
  EXISTENCE_CHECKS,
  importsLibrary,
  MODULE_IMPORTS,
  PURE_LIBRARIES,
  STUB_WORDS,
} from '../../catalog/tests/givens.js';
import { BLOCK_OF_TEXT } from '../../catalog/tests/languages.js';
import { languageOf, looksLikeTest } from '../../catalog/tests/places.js';
import { IMPORTS, NAMINGS } from '../../catalog/tests/vocabulary.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import type { ReadContext } from '../types.js';

/** The code with a constant in place of each thing that holds whatever the project does. */
export function withGivensAsConstants(code: string, files: Files): string {
  const modules = MODULE_IMPORTS.flatMap((pattern) => captures(code, pattern));
  const asserted = EXISTENCE_CHECKS.reduce(
    (rest, pattern) => rest.replace(pattern, (check, name) => (modules.includes(name) ? 'assert(true)' : check)),
    code,
  );
  // A module of the project may have a library's name.
  const isStandard = (name: string) =>
    importsLibrary(code, name) && !files.hasName(`${name}.py`) && !files.isDirectory(name);
  return [...PURE_LIBRARIES]
    .filter(isStandard)
    .reduce((rest, name) => rest.replace(new RegExp(`\\b${name}\\.\\w+`, 'g'), ''), asserted);
}

function bodyOf(path: string, files: Files): string | undefined {
  const [language, text] = [languageOf(path), files.peek(path)];
  if (!language || text === undefined) return undefined;
  const code = withoutComments(text.replace(BLOCK_OF_TEXT, ''), language.comments);
  const own = IMPORTS.reduce((rest, pattern) => rest.replace(pattern, ''), code);
  return NAMINGS.reduce((rest, pattern) => rest.replace(pattern, '$1 '), own);
}

/** Whether the repository defines functions, and none of its programs holds a statement or a value. */
export function holdsOnlyStubs({ files, knowledge }: Pick<ReadContext, 'files' | 'knowledge'>): boolean {
  const { isProductProgram } = ecosystemsOf(knowledge);
  let definesFunction = false;
  for (const path of files.own) {
    if (!isProductProgram(path) || looksLikeTest(path)) continue;
    const body = bodyOf(path, files);
    if (body === undefined || !(body.match(/\w+|["'`]/g) ?? []).every((word) => STUB_WORDS.has(word))) return false;
    definesFunction ||= DEFINES_FUNCTION.test(body);
  }
  return definesFunction;
}
