import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseYaml } from '../../../../core/syntax/data/yaml.js';
import { factsOf } from '../../../support/facts.js';

const ACCEPTED = [
  ['a:\n  b: [x,\n  y]\n  c: 1\n', { a: { b: ['x', 'y'], c: 1 } }],
  ['a:\n  b: [\nx, # one ]\n"y]", it\'s\n]\n  c: 1\n', { a: { b: ['x', 'y]', "it's"], c: 1 } }],
  ['a:\n  - b: {x: [1,\n2],\ny: 3}\n    c: 1\n', { a: [{ b: { x: [1, 2], y: 3 }, c: 1 }] }],
  ['a:\n  b: "one \\"\ntwo\n\nthree"\n  c: 1\n', { a: { b: 'one " two\nthree', c: 1 } }],
  ["a:\n  b: 'it''s\n  so'\n  c: [x,\n y]\n", { a: { b: "it's so", c: ['x', 'y'] } }],
  ['a:\r\n  b: [x,\r\n  y]\r\n  c: |\r\n    [\r\n', { a: { b: ['x', 'y'], c: '[\n' } }],
  ['a: "x"# why\nb: [y]# why\n', { a: 'x', b: ['y'] }],
];
for (const [text, value] of ACCEPTED) {
  test(`reads ${JSON.stringify(text)} as libyaml does`, () => assert.equal(parseYaml(text).value, value));
}

const REFUSED = [
  ['a: [x,\nb: 1\n', 2],
  ['a: [x,\nb: [y]\n', 2],
  ['a: "x\nb: "y"\nc: 1\n', 1],
  ['a: "x\n---\ny"\n', 1],
  ['a: [x,\ny]\nb: c: d\n', 3],
];
for (const [text, line] of REFUSED) {
  test(`refuses ${JSON.stringify(text)} at line ${line}`, () => {
    assert.throws(
      () => parseYaml(text),
      (error) => error.line === line,
    );
  });
}

test('a workflow with such a list keeps its jobs and their lines', async () => {
  const workflow = 'on: [push,\npull_request]\njobs:\n  test:\n    steps:\n      - run: "go test"# all\n';
  const [job] = (await factsOf({ '.github/workflows/ci.yml': workflow })).ci.jobs;
  assert.equal([job.preMerge, job.steps[0].run.location.line], [true, 6]);
});

test.run();
