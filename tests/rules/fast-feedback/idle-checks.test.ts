import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/fast-feedback/empty-check/rule.js';
import { scripts, workflow } from '../../support/quality-gates.js';

const SUITE = {
  'src/sum.js': 'export const sum = (a, b) => a + b;\n',
  'src/sum.test.js': "import { sum } from './sum.js';\ntest('adds two', () => expect(sum(1, 2)).toBe(3));\n",
};
const CRATE = {
  'Cargo.toml': '[package]\nname = "sum"\n',
  'src/lib.rs': 'fn one() -> u8 { 1 }\n#[test]\nfn is_one() { assert_eq!(one(), 1); }\n',
};
const withScript = (check, more = {}) => ({ ...SUITE, ...scripts({ check }), ...more });
const tsconfig = (settings) => ({ 'tsconfig.json': JSON.stringify({ references: [{ path: './app' }], ...settings }) });
const tested = (command, path, text) => ({ ...workflow([command]), [path]: text });
const inJs = (body) =>
  tested('npx jest', 'a.test.js', `import { sum } from './sum.js';\ntest('a', () => { ${body} });\n`);
const inPython = (body) =>
  tested('pytest', 'tests/test_a.py', `from shop import total\n\ndef test_a():\n    ${body}\n`);
const inGo = (body) =>
  tested('go test ./...', 'a_test.go', `package a\n\nimport "testing"\n\nfunc TestA(t *testing.T) {\n\t${body}\n}\n`);

const valid = (cases) => Object.entries(cases).map(([name, files]) => ({ name, files }));
const invalid = (messageId, cases) => valid(cases).map((each) => ({ ...each, findings: [{ messageId }] }));

new RuleTester({ test }).run('checks with nothing to work on', rule, {
  valid: valid({
    'assertions in a chain': inJs("return request(sum)\n  .get('/')\n  .expect(200)\n  .expect('3');"),
    'a name that a test has': withScript('jest -t "adds two"'),
    'one choice that matches': withScript('jest -t "gone|adds"'),
    'a filter that only leaves the benchmarks': {
      ...inGo('Sum(1, 2)'),
      ...workflow(['go test -run Zzz -bench . ./...']),
    },
    'a package that exists': withScript('pnpm --filter "led*" test'),
    'a name from a variable': withScript('jest -t $NAME'),
    'names that are made at run time': withScript('jest -t gone', { 'b.test.js': 'test.each(rows)("%s", run);\n' }),
    'a name in a crate': { ...CRATE, ...workflow(['cargo test is_one']) },
    'a folder that a build makes': withScript('eslint out --no-error-on-unmatched-pattern', { '.gitignore': 'out\n' }),
    'references that are followed': withScript('tsc -b --noEmit', tsconfig({ files: [] })),
    'files beside an include': withScript('tsc --noEmit', tsconfig({ files: [], include: ['src'] })),
    'a base that cannot be opened': withScript('tsc --noEmit', tsconfig({ files: [], extends: '@acme/base' })),
    'the compiler in each member': withScript('pnpm -r exec tsc --noEmit', tsconfig({ files: [] })),
    'a build before the tests': { ...SUITE, ...scripts({ test: 'vite build && vitest run' }) },
    'a build that may run tests': { ...SUITE, Makefile: 'test:\n\tdocker build .\n' },
    'a real assertion beside a truism': inJs('expect(true).toBe(true); expect(sum(1, 2)).toBe(3);'),
    'a call that may throw': inJs('sum(1, 2);'),
    'a function with a common name': inPython('assert main() == 0'),
    'a result with a short name': inJs('const t = sum(1, 2); expect(t).toBe(3);'),
    'a result in a variable': inPython('x = total([1])\n    assert x == 1'),
    'a failure in a branch': inGo('if Sum(1, 2) != 3 {\n\t\tt.Fatal("wrong")\n\t}'),
  }),
  invalid: [
    ...invalid('selectsNothing', {
      'a name that no test has': withScript('vitest run -t subtracts'),
      'a name that no test of a crate has': { ...CRATE, ...workflow(['cargo test is_two']) },
      'a pattern that no Go test fits': { ...inGo('Sum(1, 2)'), ...workflow(['go test -run TestB ./...']) },
      'a package that is gone': withScript('pnpm --filter @old/* exec vitest run'),
      'a folder in another language': withScript('ruff check src'),
      'a path that is forgiven': withScript('eslint nowhere --no-error-on-unmatched-pattern'),
      'references that are not followed': withScript('vue-tsc --noEmit', tsconfig({ files: [] })),
      'a compiler that is told not to check': withScript('tsc --noEmit --noCheck'),
    }),
    ...invalid('onlyBuilds', {
      'a bundler': { ...SUITE, ...scripts({ build: 'vite build', test: 'npm run build' }) },
      'a compiler': { 'go.mod': 'module a\n', Makefile: 'test:\n\tgo build ./...\n' },
    }),
    ...invalid('hollowTests', {
      'a truism': inJs('expect(true).toBe(true);'),
      'a truism after a call': inJs('sum(1, 2); assert.ok(true);'),
      'a value against itself': inJs('const x = sum(1, 2); expect(x).toBe(x);'),
      'arithmetic of its own': inPython('x = 1 + 1\n    assert x == 2'),
      'a branch that is never taken': inGo('if 1 != 1 {\n\t\tt.Fatal("wrong")\n\t}'),
      Java: tested(
        'mvn test',
        'src/test/java/ATest.java',
        'class ATest {\n@Test void a() { assertEquals(4, 2 + 2); }\n}',
      ),
      Ruby: tested('rspec', 'spec/a_spec.rb', "describe 'a' do\n  it 'is' do\n    expect(1).to eq(1)\n  end\nend\n"),
      'C#': tested('dotnet test', 'SumTests.cs', 'public class A {\n[Fact] public void B() { Assert.True(true); }\n}'),
      Elixir: tested('mix test', 'test/a_test.exs', 'defmodule ATest do\n  test "a" do\n    assert true\n  end\nend\n'),
      PHP: tested('phpunit', 'tests/ATest.php', '<?php class A { function testA() { $this->assertTrue(true); } }'),
    }),
  ],
});

test.run();
