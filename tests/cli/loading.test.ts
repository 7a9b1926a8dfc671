import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run } from '../support/cli.js';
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

test.run();
