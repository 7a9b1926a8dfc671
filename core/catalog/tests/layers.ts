import type { TestLayer } from '../../model/taxonomy.js';
import { wordsIn } from '../../syntax/words.js';
import { wordsOf } from '../../text.js';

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

/** The words of a name, with "end to end" as one. */
export function wordsInName(name: string): string[] {
  return wordsOf(
    wordsIn(name)
      .join(' ')
      .replace(/\bend(?: to |2 ?)end\b/g, 'endtoend'),
  );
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
