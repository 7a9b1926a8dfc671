import { execFileSync } from 'node:child_process';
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
    console.error(JSON.stringify({ rejected: this.cachedDataRejected, readsFacts: source.includes('var SUBJECTS =') }));
  }
};`;
const watcher = pathToFileURL(join(createFolder({ 'watcher.mjs': WATCHER }), 'watcher.mjs'));

function chunksLoadedBy(args) {
  const { stderr } = run(args, { env: { NODE_OPTIONS: `--import=${watcher}` } });
  return stderr.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
}

test('a scan loads every chunk from its code cache', () => {
  const chunks = chunksLoadedBy([createFolder(TIDY)]);
  assert.ok(chunks.some(({ readsFacts }) => readsFacts));
  assert.ok(chunks.every(({ rejected }) => rejected === false));
});

test('a commit that only edits source loads no reader of facts', () => {
  const root = createRepository({ ...TIDY, 'src/wharf.js': 'export {};\n' });
  writeFiles(root, { 'src/wharf.js': 'export const berths = 2;\n' });
  git(root, 'add', '--all');
  const chunks = chunksLoadedBy([root, '--staged', '--preset', 'pre-commit']);
  assert.ok(chunks.length > 0);
  assert.not.ok(chunks.some(({ readsFacts }) => readsFacts));
});

test('a damaged cache is passed over, and an edited chunk is obeyed', () => {
  const copy = join(createFolder(), 'dist');
  cpSync(dirname(CLI), copy, { recursive: true, filter: (path) => !path.endsWith('types') });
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
