import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';
import { reportOf } from '../../support/samples.js';

test('YAML values know their line, through anchors and merges', async () => {
  const { files } = await factsOf({ 'a.yml': 'base: &base\n  run: |\n    make\njob:\n  <<: *base\n  on: push\n' });
  const job = files.yaml('a.yml').get('job');
  assert.is(job.get('run').string(), 'make\n');
  assert.is(job.get('run').textLocation.line, 3);
  assert.is(job.get('on').location.line, 6);
  assert.is(job.get('absent', 'deeper').exists, false);
});

test('a GitLab reference reads as a marked list', async () => {
  const { files } = await factsOf({ 'a.yml': 'script:\n  - !reference [.setup, script]\n' });
  assert.equal(files.yaml('a.yml').get('script', 0).value, ['!reference', '.setup', 'script']);
});

test('TOML and JSON values know their line', async () => {
  const { files } = await factsOf({
    'a.toml': '[tool.x]\nnote = """\n[fake]\n"""\nrun = "a"\n[[hook]]\nid = 1\n[[hook]]\nid = 2\n',
    'a.json': '// comment\n{\n  "a": {\n    "b": 1,\n  },\n}\n',
  });
  assert.is(files.toml('a.toml').get('tool', 'x', 'run').location.line, 5);
  assert.is(files.toml('a.toml').get('hook', 1, 'id').location.line, 9);
  assert.is(files.json('a.json').get('a', 'b').location.line, 4);
});

test('fixtures, examples and vendored code are not the project’s own', async () => {
  const own = ['.gitlab/ci/templates/a.yml', 'docs/a.md', 'src/main/java/com/example/A.java', 'tests/a.py'];
  const foreign = ['examples/a/package.json', 'lib/_vendored/a.py', 'tests/__fixtures__/AGENTS.md'];
  const { files } = await factsOf(Object.fromEntries([...own, ...foreign].map((path) => [path, 'x'])));
  assert.equal(files.own, own);
});

test('a linked folder lists the files of its target', async () => {
  const { files } = await factsOf({ 'shared/one/SKILL.md': 'x', '.claude/skills': { symlink: '../shared' } });
  assert.equal(files.under('.claude/skills'), ['.claude/skills/one/SKILL.md']);
  assert.is(files.text('.claude/skills/one/SKILL.md'), 'x');
});

test('the nearest .gitignore decides what is ignored', async () => {
  const { files } = await factsOf({ '.gitignore': 'dist/\n*.log\n', 'a/.gitignore': '!keep.log\n' });
  assert.equal(['dist', 'a/dist/x.js', 'a/keep.log', 'a/x.log'].map(files.isIgnored), [true, true, false, true]);
});

test('a link to a folder has no text, and is no fault', async () => {
  const { diagnostics } = await reportOf({ 'tests/keys/a.txt': 'x', 'tests/other': { symlink: 'keys' } });
  assert.equal(diagnostics, []);
});

test('neither is a binary input among the tests, nor a link to output that is not there yet', async () => {
  const { diagnostics } = await reportOf({ 'tests/seeds/one': 'a\0\0\0b', 'tests/seeds/all': { symlink: '../made' } });
  assert.equal(diagnostics, []);
});

test.run();
