import { spawnSync } from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { follow, lines, reached } from './support.js';

// In each, `probe` is a program that prints a complaint and exits 1.
const NOTICED = [
  'probe',
  'set -e; probe; echo done',
  'probe && echo done',
  'probe || exit 1; echo done',
  'probe || exit; echo done',
  'probe || { echo failed; exit 2; }; echo done',
  'set -e; probe || (echo failed; exit 1); echo done',
  'probe || probe',
  'status=0; probe || status=1; echo done; exit $status',
  'failed=0; probe || failed=$((failed + 1)); [ "$failed" -eq 0 ]',
  'probe; code=$?; echo done; exit $code',
  'probe\nif [ $? -ne 0 ]; then exit 1; fi\necho done',
  'probe; exit',
  'if ! probe; then echo failed; exit 1; fi; echo done',
  'if probe; then echo fine; else exit 1; fi',
  'if probe; then exit 0; fi; exit 1',
  'for n in 1 2; do probe && exit 0; done; exit 1',
  'for n in 1 2; do probe && break; [ $n = 2 ] && exit 1; done; echo done',
  'set -o pipefail; probe | cat',
  'set -euo pipefail; probe | cat; echo done',
  'probe | cat; exit ${PIPESTATUS[0]}',
  'test -z "$(probe)"',
  'out=$(probe); if [ -n "$out" ]; then exit 1; fi',
  'if [[ -n "$(probe)" ]]; then exit 1; fi',
  'probe | (! grep .)',
  'set -e; out=$(probe); echo done',
  'die() { echo "$1"; exit 1; }; probe || die failed; echo done',
  'set -e; check() { probe; echo checked; }; check; echo done',
  'check() { probe || return 1; echo checked; }; check',
  'run() { "$@" || bad=1; }; run probe; exit "$bad"',
  'check() { probe; }; check || exit 1; echo done',
  'probe & job=$!; wait $job',
  "trap 'exit 1' ERR; probe; echo done",
  'set -e; (cd . && probe); echo done',
  'set +e; probe; code=$?; set -e; test $code = 0',
  'verify() { [ $? = 0 ] || exit 1; }; probe; verify; echo done',
  'finish() { exit $bad; }; probe || bad=1; finish',
  'probe && code=0 || code=$?; exit $code',
];

const HIDDEN = [
  'probe || true',
  'probe || :',
  'probe || echo failed',
  'probe || exit 0',
  'probe && echo fine || echo failed',
  'probe; echo done',
  'probe; exit 0',
  'set -e; set +e; probe; echo done',
  'set -e; probe && echo fine; echo done',
  'probe | cat',
  'set -e; probe | tail -n 1; echo done',
  'if probe; then echo fine; else echo failed; fi',
  'if ! probe; then echo failed; fi',
  'probe || status=1; echo "$status"',
  'probe; echo "ended with $?"',
  'echo "$(probe)"',
  'probe &',
  'probe & wait',
  '(probe || exit 1) || true',
  'check() { probe || return 1; }; check || true',
  'set -e; check() { probe; echo checked; }; check || exit 1',
  '{ probe; } || true',
];

const hasBash = spawnSync('bash', ['-c', 'true']).status === 0 && process.platform !== 'win32';

for (const [scripts, canFail] of [
  [NOTICED, true],
  [HIDDEN, false],
]) {
  for (const text of scripts) {
    test(`${canFail ? 'notices' : 'hides'} a failure in: ${text}`, async () => {
      const { runs } = await follow(text, {}, { errexit: false });
      assert.is(runs.find((run) => run.tool === 'probe').canFail, canFail);
      if (!hasBash) return;
      const real = spawnSync('bash', ['-c', `probe() { echo complaint; return 1; }\n${text}`]);
      assert.is(real.status !== 0, canFail, 'bash agrees');
    });
  }
}

test('names the mask and its place', async () => {
  const { runs } = await follow('make check', { Makefile: lines('check:', '\truff check . \\', '\t  || true') });
  assert.equal(runs[0].mask, { reason: '|| true', location: { path: 'Makefile', line: 3 } });
});

test('places a mask inside `sh -c` at the command', async () => {
  const { runs } = await follow("echo start\nsh -c 'pytest || true'");
  assert.equal(runs[0].mask.location, { path: 'step', line: 2 });
  assert.equal(runs[0].location, { path: 'step', line: 2 });
});

test('a script file stops at a failure only when it or its caller says so', async () => {
  const body = 'ruff check\npytest\n';
  const files = { 'loose.sh': `#!/bin/sh\n${body}`, 'strict.sh': `#!/bin/sh -e\n${body}` };
  assert.equal(await reached('./loose.sh', files), ['ruff check (masked)', 'pytest']);
  assert.equal(await reached('./strict.sh', files), ['ruff check', 'pytest']);
  assert.equal(await reached('bash -eu loose.sh', files), ['ruff check', 'pytest']);
});

test('an outcome that is handed to a later CI step is not hidden', async () => {
  assert.equal(await reached('pytest || echo "failed=true" >> "$GITHUB_OUTPUT"'), ['pytest']);
});

test('a verdict that a library keeps for its caller is not hidden', async () => {
  const files = { 'lib.sh': 'try() { "$@" || bad=1; echo "$bad"; }' };
  assert.equal(await reached('. ./lib.sh; try pytest; exit $bad', files, { errexit: false }), ['pytest']);
});

test('a mask on one caller leaves the other alone', async () => {
  const files = { Makefile: 'check:\n\tpytest\n' };
  assert.equal(await reached('make check || true\nmake check', files), ['pytest (masked)', 'pytest']);
});

test('a tool that always exits 0 gates once its output is tested', async () => {
  assert.is((await follow('ruff check -q --exit-zero')).runs[0].canFail, false);
  assert.is((await follow('test -z "$(ruff check -q --exit-zero)"')).runs[0].canFail, true);
});

test('a tested `git status` is a drift check, unless it leads to a commit', async () => {
  const isDriftCheck = async (text) => (await follow(text)).runs[0].effects.includes('drift-check');
  assert.is(await isDriftCheck('if [ -n "$(git status --porcelain)" ]; then exit 1; fi'), true);
  assert.is(await isDriftCheck('git status --porcelain'), false);
  assert.is(await isDriftCheck('git diff --quiet || git commit -am update'), false);
  assert.is(await isDriftCheck('if git diff --quiet; then echo same; fi'), false);
});

test.run();
