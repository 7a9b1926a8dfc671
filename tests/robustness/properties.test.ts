import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { loadSettings, openSnapshot, scan, score } from '../../index.js';
import { createRepository, git } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';
import { repositories, runsOf } from './generators.js';

async function reportOn(request) {
  const snapshot = await openSnapshot(request);
  const { registry, rules, policy } = await loadSettings({ snapshot, configFile: false, presets: ['all'] });
  return JSON.parse(JSON.stringify(score(await scan({ snapshot, registry, rules }), policy)));
}

const holds = (runs, check) => fc.assert(fc.asyncProperty(repositories, check), runsOf(runs));
const levelsOf = ({ submetrics }) => submetrics.map(({ level }) => level);

test('no input throws, and every report follows its schema, at low levels and at high ones', async () => {
  const levels = [];
  await holds(150, async (files) => {
    const report = await reportOn({ files });
    assertValid('report', report);
    levels.push(...levelsOf(report));
  });
  const shareOf = (isMeant) => levels.filter(isMeant).length / levels.length;
  assert.ok(shareOf((level) => level >= 4) > 0.15 && shareOf((level) => level === 1) > 0.15);
});

test('the order of files does not matter', () =>
  holds(15, async (files) => {
    const reversed = Object.fromEntries(Object.entries(files).reverse());
    assert.equal(await reportOn({ files: reversed }), await reportOn({ files }));
  }));

test('an unrelated file changes no level', () =>
  holds(15, async (files) => {
    const more = { ...files, 'assets/logo.svg': '<svg/>', 'NOTICE.txt': 'Thank you.' };
    assert.equal(levelsOf(await reportOn({ files: more })), levelsOf(await reportOn({ files })));
  }));

test('how files were saved changes nothing', () =>
  holds(15, async (files) => {
    const saved = (encoding) =>
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [
          path,
          Buffer.from(`\uFEFF${text.toWellFormed().replaceAll('\n', '\r\n')}`, encoding),
        ]),
      );
    assert.equal(await reportOn({ files: saved('utf16le') }), await reportOn({ files: saved('utf8') }));
  }));

test('the work tree, the index and the commit agree', () =>
  holds(6, async (files) => {
    const root = createRepository(files);
    const fromDisk = await reportOn({ root });
    assert.equal(await reportOn({ root, staged: true }), fromDisk);
    // With the files gone from the disk, every read goes through git.
    git(root, 'rm', '-r', '--quiet', '.');
    assert.equal(await reportOn({ root, commit: 'HEAD' }), fromDisk);
  }));

test.run();
