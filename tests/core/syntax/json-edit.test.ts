import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { withListItem } from '../../../core/syntax/data/json-edit.js';

const added = (text) => withListItem(text, ['a', 'b'], 'x');

test('follows the layout that is there', () => {
  assert.is(added('{}'), '{\n  "a": {\n    "b": [\n      "x"\n    ]\n  }\n}');
  assert.is(added('{"a":{"b":["w"]}}'), '{"a":{"b":["w", "x"]}}');
  assert.is(
    added('{\n    "a": {\n        "b": []\n    }\n}'),
    '{\n    "a": {\n        "b": [\n            "x"\n        ]\n    }\n}',
  );
});

test('leaves a comment beside its item, and keeps a trailing comma', () => {
  assert.is(added('{"a": {"b": [\n  "w" // why\n]}}'), '{"a": {"b": [\n  "w", // why\n  "x"\n]}}');
  assert.is(added('{"a": {"b": [\n  "w", // why\n]}}'), '{"a": {"b": [\n  "w", // why\n  "x",\n]}}');
});

test('gives nothing where there is no room', () => {
  for (const text of ['[]', '{"a": 1}', '{"a": {"b": {}}}', '{"a"']) assert.is(added(text), undefined, text);
});

test.run();
