// What the name of a program, a task or a step says that it is for. A name proves nothing: it is declared evidence.
import { groupBy } from '../collections.js';
import { wordSet, wordsOf } from '../text.js';
import type { Effect } from './tools/types.js';

const SECURITY = 'security audit sast secrets vulnerabilities scan';

const WORDS_OF_EFFECT: Partial<Record<Effect, string>> = {
  test: 'test tests testing spec specs e2e unittest',
  lint: 'lint linter linters linting check checks standards analyse analyze analysis',
  'format-check': 'format fmt formatting',
  'type-check': 'typecheck types typing',
  'drift-check': 'drift',
  'migration-check': 'migrations',
  sast: SECURITY,
  'secret-scan': SECURITY,
  'dependency-audit': SECURITY,
  fix: 'fix format fmt',
  generate: 'generate gen codegen',
  'snapshot-update': 'snapshots',
  affected: 'affected',
  build: 'build compile',
  run: 'start serve dev',
  clean: 'clean',
  reset: 'reset seed',
  doctor: 'doctor',
  migrate: 'migrate',
  publish: 'publish release',
  deploy: 'deploy',
};

const BY_WORD = groupBy(
  Object.entries(WORDS_OF_EFFECT).flatMap(([effect, words]) => wordsOf(words).map((word) => ({ word, effect }))),
  ({ word }) => word,
);

export const effectsOfWord = (word: string): string[] => BY_WORD.get(word)?.map(({ effect }) => effect) ?? [];

/** Work around the real work: fetching tools, moving files, signing in, and tending requests and issues. */
export const CHORES = wordSet(`
  setup install checkout cache toolchain upload download artifact artifacts login auth credentials token attest sign
  metadata label labels labeler comment notify notification slack discord stale issue issues triage assign changelog
  dependabot automerge cla welcome filter changed report reporter summary coverage`);

const CUSTOMARY_TASKS = wordSet('build test check lint');

/** Whether it can only be a task's name, whereas "make sure" and "just run" are English. */
export const isCustomaryTask = (name: string): boolean => CUSTOMARY_TASKS.has(name);
