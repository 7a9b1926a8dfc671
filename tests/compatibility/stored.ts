import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createRepository, git } from '../support/repository.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');

/** The day after the last stored record. */
export const NOW = ['--now', '2026-03-15T00:00:00Z'];

/** One for each version whose files are kept. Those files never change: a new format gets a new folder. */
export const VERSIONS = readdirSync(FIXTURES).map((version) => {
  const fileOf = (name) => join(FIXTURES, version, name);
  const text = (name) => readFileSync(fileOf(name), 'utf8');
  const json = (name) => JSON.parse(text(name));

  /** What `.fluency/` held. */
  function store() {
    const entries = readdirSync(fileOf('store'), { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    return files.map((file) => [join('.fluency', relative(fileOf('store'), file)), readFileSync(file)]);
  }

  /** The repository that the files were made from, with its configuration, pack, baseline and store in place. */
  function checkOut(changes = {}) {
    const root = createRepository({
      ...json('repository.json'),
      '.fluencyrc.yaml': text('config.yaml'),
      'pack.yaml': text('pack.yaml'),
      'accepted.jsonl': text('baseline.jsonl'),
      ...Object.fromEntries(store()),
      ...changes,
    });
    git(root, 'remote', 'add', 'origin', 'git@example.com:harbour/ferry.git');
    return root;
  }

  return { version, fileOf, text, json, store, checkOut };
});
