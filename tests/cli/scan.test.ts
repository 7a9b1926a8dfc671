import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findingsOf, run, runJson } from '../support/cli.js';
import { commit, createFolder, createRepository, git } from '../support/repository.js';
import { DEAD_REFERENCE, STALE, TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';

const root = createRepository(STALE);
const unseen = (folder, options) =>
  runJson([folder], options)
    .diagnostics.map(({ message }) => message)
    .join('\n');

test('the terminal report fits a screen, and has no colour in a pipe', () => {
  const { status, stdout, stderr } = run([root]);
  assert.equal([status, stderr], [0, '']);
  for (const part of ['Context Map', 'AGENTS.md:15', 'Next steps', '  3. ']) assert.match(stdout, part);
  assert.ok(stdout.split('\n').length <= 40);
  assert.not.match(stdout, '\x1b');
});

test('the JSON follows its schema, and is the same wherever the checkout lies', () => {
  const { stdout } = run([root, '--format', 'json']);
  assertValid('report', JSON.parse(stdout));
  assert.is(run(['--json'], { cwd: createRepository(STALE) }).stdout, stdout);
});

test('one scan writes several formats', () => {
  const out = createFolder();
  const { stdout } = run([root, '-f', `sarif:${join(out, 'a/b.sarif')}`, '-f', `gitlab:${join(out, 'q.json')}`]);
  assert.match(stdout, 'Next steps');
  assert.is(JSON.parse(readFileSync(join(out, 'a/b.sarif'), 'utf8')).version, '2.1.0');
  assert.is(JSON.parse(readFileSync(join(out, 'q.json'), 'utf8'))[0].check_name, DEAD_REFERENCE);
});

const EXITS = [
  [['--min-score', '5', '--min-level', '2', '--max-warnings', '1'], 0, /^$/],
  [['--min-score', '99'], 1, 'below the minimum of 99'],
  [['--min-level', 'L5'], 1, 'below the minimum of L5'],
  [['--max-warnings', '0'], 1, '1 warning'],
  [['--rule', `${DEAD_REFERENCE}=error`], 1, '1 error'],
  [['--min-score', 'high'], 2, 'number from 0 to 100'],
  [['--min-score', ''], 2, 'number from 0 to 100'],
  [['--min-scor', '5'], 2, 'unknown option'],
  [['--format', 'sarf'], 2, 'Did you mean "sarif"?'],
  [['--format', 'json', '--format', 'sarif'], 2, 'same place'],
  [['--rule', 'dead-reference=off'], 2, `Did you mean "${DEAD_REFERENCE}"?`],
  [['--preset', 'pre-commit', '--min-score', '1'], 2, 'needs a preset that scores'],
  [['--config', 'absent.yaml'], 2, 'absent.yaml: It does not exist.'],
  [['nowhere'], 2, 'nowhere does not exist'],
];
for (const [args, expected, reason] of EXITS) {
  test(`${args.join(' ')} exits ${expected}`, () => {
    const { status, stderr } = run(args, { cwd: root });
    assert.is(status, expected);
    assert.match(stderr, reason);
  });
}

test('explain shows the tests, the chain and the next level', () => {
  const { stdout } = run(['explain', '4.2', root]);
  for (const part of ['> L4', '.github/workflows/ci.yml:6', 'eslint .', 'What L5 needs']) assert.match(stdout, part);
  assertValid('explanation', runJson(['explain', DEAD_REFERENCE, root]));
  assert.is(run(['explain', '9.9', root]).status, 2);
});

test('a report says what could not be seen', () => {
  assert.match(unseen(createFolder()), 'no files');
  assert.match(unseen(root, { env: { PATH: '' } }), 'git is not installed');

  const unborn = createFolder(TIDY);
  git(unborn, 'init', '--quiet');
  assert.match(unseen(unborn), 'no commits');

  const source = createRepository(TIDY);
  commit(source, {});
  const clone = createFolder();
  git(clone, 'clone', '--quiet', '--depth=1', pathToFileURL(source).href, '.');
  git(clone, 'checkout', '--quiet', '--detach');
  git(clone, 'sparse-checkout', 'set', 'src');
  for (const part of ['shallow', 'detached', 'sparse']) assert.match(unseen(clone), part);
  assert.is(runJson([clone]).submetrics.find(({ id }) => id === '4.2').status, 'partial');
});

test('a JavaScript configuration is loaded with --trust, unless --no-config is given', () => {
  const setting = `{ rules: { '${DEAD_REFERENCE}': 'off' } }`;
  const modules = {
    'fluency.config.mjs': `export default ${setting};`,
    'fluency.config.cjs': `module.exports = ${setting};`,
  };
  for (const [name, code] of Object.entries(modules)) {
    const folder = createFolder({ ...STALE, [name]: code });
    assert.is(findingsOf(runJson([folder, '--trust']), DEAD_REFERENCE).length, 0);
    assert.is(findingsOf(runJson([folder, '--no-config']), DEAD_REFERENCE).length, 1);
  }
});

test('a git directory is refused, since it has no files to score', () => {
  const bare = createFolder();
  git(bare, 'init', '--quiet', '--bare');
  for (const folder of [bare, join(root, '.git')]) {
    const { status, stderr } = run([folder]);
    assert.is(status, 2);
    assert.match(stderr, 'is a git directory');
  }
});

test('a path through a file, and a figure too large to reckon with, are usage errors', () => {
  const configured = (text) => createFolder({ ...TIDY, '.fluencyrc': text });
  const cases = [
    [[join(root, 'AGENTS.md/x')], /cannot be reached|does not exist/],
    [[configured('baseline: AGENTS.md/x')], /cannot be reached|does not exist/],
    [['ax', '--path', configured('ax: { weights: { clarity: 1.0e+308 } }')], /ax\.weights\.clarity/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = run(args);
    assert.is(status, 2);
    assert.match(stderr, message);
    assert.not.match(stderr, '    at ');
  }
});

test('a rule that throws is named, with exit 2', () => {
  const meta = "{ kind: 'problem', capability: 'environment', family: 'artifact-route', docs: {}, messages: {} }";
  const folder = createFolder({
    'pack.mjs': `export default { name: 'acme', rules: { boom: { meta: ${meta}, check() { throw new Error('no luck'); } } } };`,
    '.fluencyrc': 'plugins: [./pack.mjs]\nrules: { acme/boom: info }',
  });
  const { status, stdout, stderr } = run([folder, '--trust']);
  assert.equal([status, stdout], [2, '']);
  assert.match(stderr, 'The rule "acme/boom" failed: no luck');
});

test('--print-config gives a valid configuration, and configured thresholds gate', () => {
  const folder = createFolder({ ...TIDY, '.fluencyrc': 'extends: strict\nthresholds: { minScore: 99 }' });
  const config = JSON.parse(run([folder, '--print-config']).stdout);
  assertValid('config', config);
  assert.is(config.rules[DEAD_REFERENCE], 'error');
  assert.match(run([folder]).stderr, 'below the minimum of 99');
});

test.run();
