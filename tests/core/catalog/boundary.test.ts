import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BUILT_IN_KNOWLEDGE } from '../../../core/catalog/knowledge.js';
import { namesOfTool, toolboxOf } from '../../../core/catalog/tools/toolbox.js';
import { withoutComments } from '../../../core/syntax/comments.js';
import { compoundsIn } from '../../../core/syntax/words.js';
import { wordSet } from '../../../core/text.js';
import { PROJECT_ROOT } from '../../support/cli.js';

const CORE = join(PROJECT_ROOT, 'core');

/** Names in the catalog that are also everyday words of a program, or of git. */
const EVERYDAY = wordSet('c continue cursor go just mix pre-commit run safety script settings task');

/** The files that may name something, by how their paths start. */
const ALLOWED = {
  // The parsers of one format.
  'syntax/make/': 'make',
  'syntax/python/': 'python',
  'syntax/tox-config.ts': 'tox',
  'facts/guards/exits': 'python',
  'facts/guards/silence.ts': 'python',
  // The everyday word, and not the tool.
  'model/guards.ts': 'danger',
  // The client of one host, and the flag that asks it.
  'observed/github/': 'github github-actions',
  'model/overview.ts': 'github',
  // These lie below the catalog, and cannot ask it.
  'secrets/': 'github gradle npm pip',
  'snapshot/source-edits.ts': 'dart php swift zig',
  // Their lists of the languages that hooks are written in have yet to move to the interpreters.
  'facts/guards/agent-hooks.ts': 'php',
  'facts/guards/source.ts': 'bun dart deno php',
};

function catalogNames() {
  const { tools, taskRunners, hookManagers, ciReaders, hosts, ecosystems, agents } = BUILT_IN_KNOWLEDGE;
  const names = [
    ...toolboxOf(tools).tools.flatMap(namesOfTool),
    ...taskRunners.flatMap(({ programs }) => programs),
    ...[...taskRunners, ...hookManagers, ...ciReaders, ...hosts, ...ecosystems, ...agents].map(({ id }) => id),
    ...agents.flatMap(({ ownFolders = [] }) => ownFolders.map((folder) => folder.slice(1))),
  ];
  return new Set(names.filter((name) => !EVERYDAY.has(name)));
}

const NAMES = catalogNames();
const IMPORT = /^(?:import|export) [^;=]*? from '[^']+';$/gm;

function namesIn(source) {
  const code = withoutComments(source, 'slash')
    .replace(IMPORT, '')
    .replaceAll(/\\[a-z]/g, ' ');
  const words = compoundsIn(code).flatMap((word) => [word, ...word.split('_')]);
  return [...new Set(words.filter((word) => NAMES.has(word)))];
}

test('a name is found in a string, a pattern or a constant, and not in a comment', () => {
  const source = "// As with tox.\nconst GRADLE_TASK = /\\bpytest\\b/;\nconst isOurs = (path) => path === '.claude';\n";
  assert.equal(namesIn(source), ['gradle', 'pytest', 'claude']);
});

test('outside the catalog, the core names no tool, runner, CI system, host, ecosystem or agent', () => {
  const paths = readdirSync(CORE, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts') && !path.startsWith('catalog/'));
  const strays = paths.flatMap((path) => {
    const allowed = Object.entries(ALLOWED).flatMap(([start, names]) =>
      path.startsWith(start) ? names.split(' ') : [],
    );
    const names = namesIn(readFileSync(join(CORE, path), 'utf8')).filter((name) => !allowed.includes(name));
    return names.map((name) => `${name} in ${path}`);
  });
  assert.equal(strays, []);
});

test.run();
