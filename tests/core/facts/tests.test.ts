import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';

const layersIn = async (files, options = {}) =>
  (await factsOf(files, options)).tests.inspected.map(({ layer }) => layer);

const PYTHON = 'def test_sum():\n    assert add(1, 2) == 3\n';

const REAL = [
  ['src/sum.test.ts', "it.each([1])('adds', (n) => expect(n).toBe(1));", 'unit'],
  [
    'tests/home.spec.ts',
    "import { test } from '@playwright/test';\ntest('opens', ({ page }) => page.goto('/'));",
    'end-to-end',
  ],
  ['tests/test_system_info.py', PYTHON, 'unit'],
  ['tests/integration/test_db.py', PYTHON, 'integration'],
  ['sum_test.go', 'func TestSum(t *testing.T) { check(t) }', 'unit'],
  ['parse_test.go', 'func FuzzParse(f *testing.F) { run(f) }', 'fuzz'],
  ['src/lib.rs', '#[tokio::test]\nasync fn adds() { assert!(ok()); }', 'unit'],
  ['tests/cli.rs', '#[test]\nfn starts() { run(); }', 'integration'],
  ['src/test/java/SumIT.java', 'class SumIT { @Test void adds() { check(); } }', 'integration'],
  ['Sum.Tests/Adding.cs', 'class Adding { [Fact] public void Adds() { Check(); } }', 'unit'],
  ['spec/system/login_spec.rb', "describe 'login' do\n  it 'works' do\n    visit '/'\n  end\nend", 'end-to-end'],
  ['tests/SumTest.php', '<?php class SumTest { public function testAdds() { check(); } }', 'unit'],
  ['test/sum_test.exs', '  test "adds" do\n    assert sum(1)\n  end', 'unit'],
  ['test/sum.cc', 'TEST_F(Sum, Adds) { EXPECT_EQ(sum(1), 1); }', 'unit'],
  ['Tests/SumTests/Sum.swift', 'func testAdds() { XCTAssert(ok) }', 'unit'],
  ['test/sum_test.dart', "void main() { test('adds', () { check(); }); }", 'unit'],
  ['src/sum.zig', 'test "adds" {\n    try expect(ok);\n}', 'unit'],
  ['cli.bats', '@test "starts" {\n  run ./cli\n}', 'unit'],
  ['features/pay.feature', 'Feature: Pay\n  Scenario: by card', 'end-to-end'],
];

for (const [path, text, layer] of REAL) {
  test(`${path} holds ${layer} tests`, async () => assert.equal(await layersIn({ [path]: text }), [layer]));
}

const HOLLOW = [
  ['an empty file', 'tests/a.test.js', ''],
  ['a commented-out test', 'a.test.js', "// it('adds', () => check());\n/* test('x', () => check()); */"],
  ['an empty test', 'a.test.js', "it('adds', () => {});"],
  ['a skipped test', 'a.test.js', "it.skip('adds', () => check());"],
  ['a test in a docstring', 'tests/test_a.py', `"""\n${PYTHON}"""\n`],
  ['a test that only passes', 'tests/test_a.py', 'def test_a():\n    pass\n'],
  ['a fixture', 'tests/fixtures/app/test_a.py', PYTHON],
  ["a skill's test", '.claude/skills/a/test_a.py', PYTHON],
  ['a folder that only ends like one for tests', 'latest/a.js', 'assert(ready);'],
  ['a script that starts tests', 'scripts/test.sh', '#!/bin/sh\npytest || exit 1\n'],
];

for (const [name, path, text] of HOLLOW) {
  test(`${name} earns nothing`, async () => assert.equal(await layersIn({ [path]: text }), []));
}

test('one file stands for a layer, at the line of its first test', async () => {
  const { tests } = await factsOf({
    'tests/test_a.py': '# to do\n',
    'tests/test_b.py': `\n${PYTHON}`,
    'tests/test_c.py': PYTHON,
  });
  assert.is(tests.candidates.length, 3);
  assert.equal(
    tests.inspected.map(({ location }) => location),
    [{ path: 'tests/test_b.py', line: 2 }],
  );
});

test("a scope does not get a sibling's tests", async () => {
  const files = {
    'a/pyproject.toml': '[project]\nname = "a"',
    'a/test_a.py': PYTHON,
    'b/pyproject.toml': '[project]\nname = "b"',
  };
  assert.equal(await layersIn(files, { scope: 'a' }), ['unit']);
  assert.equal(await layersIn(files, { scope: 'b' }), []);
});

test.run();
