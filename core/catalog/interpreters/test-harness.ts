// The repository's own program for starting its tests, such as `scripts/run-tests.py`.

import { baseName } from '../../paths.js';
import { wordsOf } from '../../text.js';
import { wordsInName } from '../tests/layers.js';

const HARNESS_WORDS = wordsOf('run all unit integration e2e smoke suite runner harness driver helper main');
const FINDS_FILES = /readdir|\bglob|\brglob|\bwalk|listdir|scandir|iterdir|\bdiscover\(|\bDir[.[]/i;
const STARTS_DJANGO = /\bexecute_from_command_line\(|\bget_runner\(/;
const STARTS_THEM = /spawn|\bexec|\bfork\(|subprocess|\bsystem\b|\bimport\(|node:test|TestRunner|\b(?:run|load)\(/;

export function isNamedAsHarness(path: string): boolean {
  const rest = wordsInName(baseName(path).replace(/\.\w+$/, '')).filter((word) => !HARNESS_WORDS.includes(word));
  return rest.length === 1 && /^(?:run)?tests?$/.test(rest[0] ?? '');
}

/** Whether the script looks for test files and starts them, which makes it a test runner like any other. */
export const isTestRunner = (path: string, text: string): boolean =>
  isNamedAsHarness(path) && ((FINDS_FILES.test(text) && STARTS_THEM.test(text)) || STARTS_DJANGO.test(text));
