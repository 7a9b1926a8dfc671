import assert from 'node:assert/strict';
import { test } from 'uvu';
import { factsOf } from '../../support/facts.js';

async function check(files, expected) {
  const { owners } = await factsOf(files);
  const got = Object.keys(expected).map((path) => [path, owners.ownersOf(path).join(' ')]);
  assert.deepEqual(Object.fromEntries(got), expected);
}

const gitHub = (...lines) => ({ '.github/CODEOWNERS': lines.join('\n') });
const gitLab = (...lines) => ({ '.gitlab/CODEOWNERS': lines.join('\n') });

test('GitHub: the last match wins, and a line without owners clears them', () =>
  check(gitHub('* @all', '*.go @go dev@example.com # @nobody', '/apps/ @acme/apps', '/apps/free'), {
    'a/b.md': '@all',
    'a/b.go': '@go dev@example.com',
    'apps/x/b.go': '@acme/apps',
    'apps/free/b.go': '',
  }));

test('GitHub: anchoring, depth and letter case', () =>
  check(gitHub('a/b.md @a', 'docs/* @docs', 'logs/ @logs', '**/cache @cache', 'lib/** @lib', 'my\\ dir/ @space'), {
    'a/b.md': '@a',
    'x/a/b.md': '',
    'A/b.md': '',
    'docs/one.md': '@docs',
    'docs/deep/one.md': '',
    'x/logs/y/z': '@logs',
    logs: '',
    'x/cache/y': '@cache',
    'lib/x/y.c': '@lib',
    'my dir/z': '@space',
  }));

test('GitHub: lines that it refuses are skipped', () =>
  check(gitHub('* @all', '!a.md @x', '[bc].md @x', 'd.md nobody'), { 'a.md': '@all', 'b.md': '@all', 'd.md': '@all' }));

test('only the first file that the host finds counts', () =>
  check({ ...gitHub('/a @first'), CODEOWNERS: '* @second' }, { a: '@first', b: '' }));

test('GitLab: sections add up, merge by name, and have default owners and exclusions', () =>
  check(
    gitLab(
      '* @all',
      '[Docs][2] @writers',
      '*.md',
      '!/secret.md',
      '^[Data]',
      'db/ @@maintainer # @dba',
      '[docs]',
      's*.md @s',
    ),
    {
      'a.md': '@all @writers',
      'secret.md': '@all',
      'sun.md': '@all @s',
      'x/db/a.md': '@all @writers @@maintainer @dba',
    },
  ));

test('GitLab: a relative path matches at any depth, and a folder needs its slash', () =>
  check(gitLab('a/b.md @a', '/lib @lib', '/v[0-9].txt @v'), {
    'x/a/b.md': '@a',
    'lib/x': '',
    'v1.txt': '@v',
    'vx.txt': '',
  }));

test('a file in the root is read as GitLab reads it where GitLab runs the CI', () =>
  check({ CODEOWNERS: 'a/b.md @a', '.gitlab-ci.yml': 'job:\n  script: make' }, { 'x/a/b.md': '@a' }));

test('a pattern full of wildcards is answered', () =>
  check(gitHub(`${'*a'.repeat(40)}b @x`), { ['a'.repeat(200)]: '' }));

test.run();
