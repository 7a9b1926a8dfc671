import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { evaluate } from '../../../core/syntax/ci-expression.js';
import { matchesRegex } from '../../../core/syntax/patterns.js';

const names = new Map<string, string | { prefix: string }>([
  ['branch', 'main'],
  ['ref', { prefix: 'refs/tags/' }],
]);
const value = (text) => evaluate(text, (name) => names.get(name));

test('what is unknown stays unknown unless the rest decides', () => {
  assert.is(value("other == 'x'"), undefined);
  assert.is(value("other == 'x' && branch == 'dev'"), false);
  assert.is(value("other == 'x' || branch == 'main'"), true);
  assert.is(value("!(other == 'x')"), undefined);
  assert.is(value("and(succeeded(), ne(branch, 'main'))"), false);
});

test('a tag is known only by its beginning', () => {
  assert.is(value("startsWith(ref, 'refs/tags/')"), true);
  assert.is(value("startsWith(ref, 'refs/tags/v')"), undefined);
  assert.is(value("ref == 'refs/heads/main'"), false);
});

test('a pattern that is broken or could take long is unknown', () => {
  assert.is(value('branch =~ /^MA/i'), true);
  assert.is(matchesRegex('main', '/(/'), undefined);
  assert.is(matchesRegex('main', '/(.*)*x/'), undefined);
});

test('no text makes it throw', () => {
  const parts = fc.constantFrom('(', ')', '[', ']', '!', '&&', '||', '==', '=~', "'", '/', 'a', ',', 'format', ' ');
  fc.assert(
    fc.property(fc.array(parts, { maxLength: 40 }), (list) => void value(list.join(''))),
    { seed: 1 },
  );
  assert.is(value('('.repeat(3000)), undefined);
});

test.run();
