// Repositories that are large in one respect.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';

const manifest = (name, more = {}) =>
  JSON.stringify({ name, scripts: { test: 'vitest run', lint: 'eslint .' }, ...more });
const workflow = (folder) =>
  `on: { pull_request: { paths: ["${folder}/**"] } }\njobs:\n  check:\n    steps:\n      - run: npm run lint -- ${folder}\n      - run: npm test\n`;
const guide = (folder) =>
  `# ${folder}\n\n- \`${folder}/index.js\`: the entry point\n\nNever edit \`${folder}/index.js\` by hand. Run \`npm test\` after a change.\n`;
const TEST = "test('adds', () => expect(add(1, 1)).toBe(2));\n";

const BASE = {
  'package.json': manifest('generated', { workspaces: ['packages/*'] }),
  'AGENTS.md': guide('src'),
  'src/index.js': 'export {};\n',
  'test/index.test.js': TEST,
  '.github/workflows/ci.yml': workflow('src'),
};

const packageOf = (n) => ({
  [`packages/p${n}/package.json`]: manifest(`p${n}`),
  [`packages/p${n}/index.js`]: 'export {};\n',
  [`packages/p${n}/index.test.js`]: TEST,
});
const ONE_COMMAND_FOR_ALL = {
  '.github/workflows/all.yml': 'on: pull_request\njobs:\n  all:\n    steps:\n      - run: npm test --workspaces\n',
};

const repeat = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const merged = (count, filesOf) => Object.fromEntries(repeat(count, filesOf).flatMap(Object.entries));

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });

/** Each commit maps paths to their new text, or to null when it deletes them. */
function createRepository(root, commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const change = ([path, text]) => (text === null ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`);
  const header = (age) => `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1e9 + age} +0000\n`;
  const stream = commits.map(
    (files, age) => header(age) + data('Generate') + Object.entries(files).map(change).join(''),
  );
  mkdirSync(root, { recursive: true });
  git(root, 'init', '--quiet', '--initial-branch=main');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input: stream.join('') });
  git(root, 'reset', '--quiet', '--hard');
  git(root, 'remote', 'add', 'origin', `https://github.com/acme/${basename(root)}.git`);
}

/** Makes a repository of one commit, to which each unit adds files. */
const ofUnits = (filesOf) => (root, count) => createRepository(root, [{ ...BASE, ...merged(count, filesOf) }]);

const moduleOf = (n) => ({ [`src/part${n}.js`]: `export function readPart${n}() {}\n` });
const claimsOn = (n) => `- \`src/part${n}.js\` defines \`readPart${n}\`. Check it with \`npm run part${n}\`.\n`;
const guideTo = (count) => ({ 'AGENTS.md': guide('src') + repeat(count, claimsOn).join('') });

/** Every tenth module that the guide names is deleted later. */
function withClaims(root, count) {
  const deletions = merged(count / 10, (n) => ({ [`src/part${n * 10}.js`]: null }));
  createRepository(root, [{ ...BASE, ...merged(count, moduleOf), ...guideTo(count) }, deletions]);
}

function withHistory(root, count) {
  const modules = 50;
  const edits = repeat(count, (n) => ({
    [`src/part${1 + (n % (modules - 1))}.js`]: `export function readPart${1 + (n % (modules - 1))}() {} // ${n}\n`,
    ...(n % 20 === 0 && { 'AGENTS.md': `${guideTo(modules)['AGENTS.md']}\nRevision ${n}.\n` }),
  }));
  createRepository(root, [{ ...BASE, ...merged(modules, moduleOf) }, ...edits, { 'src/part0.js': null }]);
}

function withSources(root, count) {
  const shared = {
    '.github/workflows/test.yml': 'on: workflow_call\njobs:\n  test:\n    steps:\n      - run: npm test\n',
  };
  for (let n = 0; n < count; n++) createRepository(`${root}-sources/shared${n}`, [shared]);
  const calls = repeat(count, (n) => `  call${n}:\n    uses: acme/shared${n}/.github/workflows/test.yml@main\n`);
  createRepository(root, [{ ...BASE, '.github/workflows/shared.yml': `on: pull_request\njobs:\n${calls.join('')}` }]);
}

/** `usual` is a large count as repositories go. `flagsFor` gives what a scan of the repository needs. */
export const DIMENSIONS = {
  files: {
    usual: 20_000,
    generate: ofUnits((n) => ({ [`src/m${n % 50}/p${n % 2000}/f${n}.js`]: `export const value = ${n % 100};\n` })),
  },
  workflows: { usual: 50, generate: ofUnits((n) => ({ [`.github/workflows/w${n}.yml`]: workflow(`src/m${n}`) })) },
  packages: { usual: 100, generate: ofUnits(packageOf) },
  workspaces: { usual: 250, generate: ofUnits((n) => ({ ...packageOf(n), ...ONE_COMMAND_FOR_ALL })) },
  guides: {
    usual: 100,
    generate: ofUnits((n) => ({ [`src/m${n}/AGENTS.md`]: guide(`src/m${n}`), [`src/m${n}/index.js`]: 'export {};\n' })),
  },
  claims: { usual: 300, generate: withClaims },
  commits: { usual: 2000, generate: withHistory },
  sources: { usual: 20, generate: withSources, flagsFor: (root) => ['--sources', `${root}-sources`] },
};
