// Repositories that are large in one respect.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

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

/** What the unit number `n` of each dimension adds. */
export const DIMENSIONS = {
  files: (n) => ({ [`src/m${n % 50}/p${n % 2000}/f${n}.js`]: `export const value = ${n % 100};\n` }),
  workflows: (n) => ({ [`.github/workflows/w${n}.yml`]: workflow(`src/m${n}`) }),
  packages: packageOf,
  workspaces: (n) => ({ ...packageOf(n), ...ONE_COMMAND_FOR_ALL }),
  guides: (n) => ({ [`src/m${n}/AGENTS.md`]: guide(`src/m${n}`), [`src/m${n}/index.js`]: 'export {};\n' }),
};

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });

export function generateRepository(root, dimension, count) {
  const parts = [BASE, ...Array.from({ length: count }, (_, n) => DIMENSIONS[dimension](n))];
  for (const [path, text] of parts.flatMap(Object.entries)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  git(root, 'init', '--quiet');
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--message=Generate');
  return root;
}
