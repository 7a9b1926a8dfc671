import assert from 'node:assert/strict';
import { test } from 'uvu';
import { lexiconOf } from '../../../core/catalog/languages/lexicon.js';
import { splitSentences } from '../../../core/catalog/languages/sentences.js';
import { VOCABULARIES } from '../../../core/catalog/languages/table.js';

const { says } = lexiconOf(VOCABULARIES);

const SENTENCES = {
  prohibition: {
    yes: ['Don’t call the API.', 'In jobs, NEVER sleep.', '请勿提交密钥。', '直接呼び出さないでください。'],
    no: ["If you don't have Docker, install it.", 'Nevertheless it works.', 'Pass `never` as the mode.'],
  },
  'merge-requirement': {
    yes: [
      'All checks must pass\nbefore a change is merged.',
      'CI 通过后才能合并。',
      'マージ前にレビューの承認が必要です。',
    ],
    no: ['The function merges two lists.', 'Run the tests before you push.'],
  },
  rollback: { yes: ['Rolling back', '如何回滚', '切り戻し手順'], no: ['The scrollback buffer'] },
  prerequisites: { yes: ['Prerequisites', '环境要求', '前提条件'], no: ['Usage'] },
};

for (const [concept, { yes, no }] of Object.entries(SENTENCES)) {
  test(`finds ${concept} in each language, and not in lookalikes`, () => {
    for (const text of yes) assert.ok(says(concept, text), text);
    for (const text of no) assert.ok(!says(concept, text), text);
  });
}

test('every language has words for every concept', () => {
  const [first, ...others] = VOCABULARIES.map(({ phrases }) => Object.keys(phrases).sort());
  for (const concepts of others) assert.deepEqual(concepts, first);
});

test('a code span hides its words from prose, and not from a message', () => {
  const { mentions } = lexiconOf(VOCABULARIES);
  assert.ok(!says('rollback', 'Run `rollback`.'));
  assert.ok(mentions('rollback', 'Run `rollback`.'));
});

test('shapes and names are looked for in every language', () => {
  const german = {
    language: 'de',
    phrases: {},
    shapes: { 'clause-break': /, sondern/ },
    names: { 'developer-page': ['entwicklung'] },
  };
  const { match, split, lists } = lexiconOf([...VOCABULARIES, german]);
  assert.equal(match('from-folder', 'From the `api` directory, run:')?.[1], 'api');
  assert.equal(match('from-folder', '在 `web` 目录下运行：')?.[1], 'web');
  assert.equal(match('from-folder', 'Import it from `api`.'), undefined);
  assert.deepEqual(split('clause-break', 'nicht a, sondern b; 不要改，请看'), ['nicht a', ' b', ' 不要改', '请看']);
  assert.deepEqual(
    ['hacking', '開発', 'entwicklung', 'usage'].map((name) => lists('developer-page', name)),
    [true, true, true, false],
  );
});

test('a further language adds to the built-in ones, and its punctuation is plain text', () => {
  const german = { language: 'de', phrases: { prohibition: ['niemals', 'nicht ... änder*', '(tabu'], risk: [''] } };
  const lexicon = lexiconOf([...VOCABULARIES, german]);
  assert.ok(lexicon.says('prohibition', 'Bitte nicht von Hand ändern.'));
  assert.ok(lexicon.says('prohibition', 'Never push.'));
  assert.ok(!lexicon.says('risk', 'Alles gut.'));
});

test('sentences keep their lines, and stops inside names end nothing', () => {
  const sentences = splitSentences('Edit `a. b` or main.go, e.g. by\nhand. Then test.\n先运行。再提交', 10);
  assert.deepEqual(
    sentences.map(({ text, line, lastLine }) => [text, line, lastLine]),
    [
      ['Edit `a. b` or main.go, e.g. by hand.', 10, 11],
      ['Then test.', 11, 11],
      ['先运行。', 12, 12],
      ['再提交', 12, 12],
    ],
  );
});

test.run();
