import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CI } from '../support/changes.js';
import { run } from '../support/cli.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { STALE } from '../support/samples.js';

const FILE = '.fluency-baseline.jsonl';
const ONLY_RULES = 'only the rules changed';

/** A baseline with no version, whose rules gave 1.3 a higher level and did not see the dead link. */
function withOlderBaseline() {
  const root = createRepository(STALE);
  const lines = [
    { format: 'fluency-lint-baseline', formatVersion: 1 },
    { id: '1.3', level: 4 },
    { id: '4.2', level: 4 },
  ];
  commit(root, { [FILE]: lines.map((line) => JSON.stringify(line)).join('\n') });
  commit(root, { 'src/more.js': 'export const more = 1;\n' });
  return root;
}

test('a failure that only new rules cause says so, and its command accepts it', () => {
  const root = withOlderBaseline();
  const { status, stderr } = run([], { cwd: root });
  assert.is(status, 1);
  assert.match(stderr, ONLY_RULES);
  assert.match(stderr, /1\.3 at L\d and 1 finding/);
  const [, command] = /run: fluency-lint (.*)/.exec(stderr);
  assert.is(run(command.split(' '), { cwd: root }).status, 0);
  assert.match(readFileSync(join(root, FILE), 'utf8'), '"toolVersion"');

  writeFiles(root, { [CI]: null });
  const worse = run([root]);
  assert.is(worse.status, 1);
  assert.not.match(worse.stderr, 'another version');
});

test('a repository that also got worse is not excused', () => {
  const root = withOlderBaseline();
  commit(root, { [CI]: null });
  const { stderr } = run([root]);
  assert.not.match(stderr, ONLY_RULES);
  assert.not.match(stderr, /also gives.*4\.2/);
  assert.match(stderr, 'The rest is not explained by that');
});

test('a shallow clone proves nothing', () => {
  const clone = createFolder();
  git(clone, 'clone', '--quiet', '--depth=1', pathToFileURL(withOlderBaseline()).href, '.');
  const { stderr } = run([clone]);
  assert.not.match(stderr, ONLY_RULES);
  assert.match(stderr, 'could not be checked');
});

test.run();
