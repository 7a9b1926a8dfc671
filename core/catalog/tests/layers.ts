import type { TestLayer } from '../tools/types.js';

/** The words that name each layer, in the names of folders, tasks and tags. The first layer that fits wins. */
const LAYER_WORDS: readonly (readonly [TestLayer, readonly string[]])[] = [
  ['fuzz', ['fuzz', 'fuzzer', 'fuzzers', 'fuzzing', 'proptest', 'proptests', 'hypothesis']],
  [
    'end-to-end',
    ['e2e', 'endtoend', 'smoke', 'smoketest', 'acceptance', 'browser', 'playwright', 'cypress', 'system', 'ui'],
  ],
  [
    'integration',
    ['integration', 'integrations', 'integ', 'itest', 'contract', 'conformance', 'functional', 'feature', 'live'],
  ],
  ['unit', ['unit', 'unittest', 'unittests']],
];

/** These name a part of a product as often as a layer, so they count only right after a word for tests. */
const AMBIGUOUS = ['system', 'ui', 'browser', 'feature', 'live', 'contract', 'integrations', 'functional'];
const TEST_WORDS = ['test', 'tests', 'spec', 'specs', 'testsuite', 'm', 'tags'];

/** Most names hold none of the words, which is much quicker to tell. */
const ANY_LAYER_WORD = new RegExp(['end.?(?:to|2).?end', ...LAYER_WORDS.flatMap(([, words]) => words)].join('|'), 'i');

/** The lower-case words of a name in any style: `integrationTest`, `test:e2e`, `tests/smoke_test.py`. */
export function wordsInName(name: string): string[] {
  const spaced = name.replace(/E2E/g, ' e2e ').replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');
  return spaced
    .toLowerCase()
    .replace(/end[ _-]to[ _-]end|end2end/g, 'endtoend')
    .split(/[^a-z0-9]+/)
    .filter(Boolean);
}

/** The layer that a path, a task's name or a list of arguments speaks of. */
export function layerNamedBy(name: string): TestLayer | undefined {
  if (!ANY_LAYER_WORD.test(name)) return undefined;
  const words = wordsInName(name);
  const telling = words.filter((word, index) => {
    if (['not', 'no', 'skip', 'ignore', 'exclude'].includes(words[index - 1] ?? '')) return false;
    if (!AMBIGUOUS.includes(word)) return true;
    // `test:ui` opens a runner's own interface, while `UITests` holds end-to-end tests.
    return word === 'ui' ? words[index + 1] === 'tests' : TEST_WORDS.includes(words[index - 1] ?? '');
  });
  return LAYER_WORDS.find(([, names]) => names.some((word) => telling.includes(word)))?.[0];
}
