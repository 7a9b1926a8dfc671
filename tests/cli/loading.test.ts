import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI, run } from '../support/cli.js';
import { createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { TIDY } from '../support/samples.js';

const WATCHER = `
import vm from 'node:vm';
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    const [readsFacts, knowsTools] = ['SUBJECTS', 'MODEL_CALLS'].map((name) => source.includes('var ' + name + ' ='));
    console.error(JSON.stringify({ rejected: this.cachedDataRejected, readsFacts, knowsTools }));
  }
};`;
const watcher = pathToFileURL(join(createFolder({ 'watcher.mjs': WATCHER }), 'watcher.mjs'));

const chunksIn = (stderr) => stderr.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
const chunksLoadedBy = (args) => chunksIn(run(args, { env: { NODE_OPTIONS: `--import=${watcher}` } }).stderr);

test('a scan loads every chunk from its code cache', () => {
  const chunks = chunksLoadedBy([createFolder(TIDY)]);
  assert.ok(chunks.some(({ readsFacts }) => readsFacts));
  assert.ok(chunks.some(({ knowsTools }) => knowsTools));
  assert.ok(chunks.every(({ rejected }) => rejected === false));
});

test('a commit that changes nothing, or only edits source, loads no reader of facts and no table of tools', () => {
  const root = createRepository({ ...TIDY, 'src/wharf.js': 'export {};\n' });
  for (const text of ['export {};\n', 'export const berths = 2;\n']) {
    writeFiles(root, { 'src/wharf.js': text });
    git(root, 'add', '--all');
    const chunks = chunksLoadedBy([root, '--staged', '--preset', 'pre-commit']);
    assert.ok(chunks.length > 0);
    assert.not.ok(chunks.some(({ readsFacts, knowsTools }) => readsFacts || knowsTools));
  }
});

function copyOfBuild(isWanted) {
  const copy = join(createFolder(), 'dist');
  cpSync(dirname(CLI), copy, { recursive: true, filter: (path) => !path.endsWith('types') && isWanted(path) });
  return copy;
}

test('a build with no cache for this Node.js makes one in its first run', () => {
  const cli = join(
    copyOfBuild((path) => !path.endsWith('.cache')),
    'cli.js',
  );
  const help = (...options) => spawnSync(process.execPath, [...options, cli, '--help'], { encoding: 'utf8' });
  const isCached = () => chunksIn(help(`--import=${watcher}`).stderr).every(({ rejected }) => rejected === false);
  assert.not.ok(isCached());
  assert.not.ok(isCached(), 'a run with options of Node.js makes none');
  assert.match(help().stdout, 'Usage:');
  assert.ok(isCached());
});

test('a damaged cache is passed over, and an edited chunk is obeyed', () => {
  const copy = copyOfBuild(() => true);
  const chunks = readdirSync(join(copy, 'chunks')).map((name) => join(copy, 'chunks', name));
  const help = () => execFileSync(process.execPath, [join(copy, 'cli.js'), '--help'], { encoding: 'utf8' });

  for (const chunk of chunks.filter((path) => path.endsWith('.js'))) {
    writeFileSync(chunk, readFileSync(chunk, 'utf8').replace('apply no baseline', 'APPLY NO BASELINE'));
  }
  assert.match(help(), 'APPLY NO BASELINE');

  for (const cache of chunks.filter((path) => path.endsWith('.cache'))) {
    const bytes = readFileSync(cache);
    writeFileSync(cache, bytes.fill(0xff, bytes.length >> 1));
  }
  assert.match(help(), 'Usage:');
});

test.run();
