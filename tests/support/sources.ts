import { join } from 'node:path';
import { assess } from '../../cli/project/assess.js';
import { projectAt } from './project.js';
import { commit, createFolder, createRepository, git } from './repository.js';
import { TIDY } from './samples.js';

export const CI = '.github/workflows/ci.yml';
const { [CI]: _, ...WITHOUT_CI } = TIDY;
export const APPLICATION = WITHOUT_CI;

/** Adds a clone whose one commit is tagged `v3`. Its folder's name says nothing of it. */
export function addSource(folder, name, files, host = 'https://git.example.com') {
  const root = join(folder, `clone-${Buffer.from(name).toString('hex')}`);
  git(folder, 'init', '--quiet', '--initial-branch=main', root);
  git(root, 'remote', 'add', 'origin', `${host}/${name}.git`);
  commit(root, files);
  git(root, 'tag', '-a', '-m', 'Release', 'v3');
  return root;
}

export function sourcesWith(repositories) {
  const folder = createFolder();
  for (const [name, files] of Object.entries(repositories)) addSource(folder, name, files);
  return folder;
}

export function application(files, remote = 'git@git.example.com:acme/shop.git') {
  const root = createRepository({ ...APPLICATION, ...files });
  git(root, 'remote', 'add', 'origin', remote);
  return root;
}

export const scanWith = async (root, ...sources) => assess(await projectAt(root, { sources }));

export const levelsOf = ({ score, ladder, submetrics }) => [
  score,
  ladder.level,
  ...submetrics.map(({ id, level, status }) => `${id} L${level} ${status}`),
];

export const calling = (uses, inputs = '') => ({
  [CI]: `on: pull_request\njobs:\n  ci:\n    uses: ${uses}\n${inputs && `    with: ${inputs}\n`}`,
});

const listed = (steps) => steps.map((step) => `      - ${step}\n`).join('');

export const jobWith = (on, ...steps) =>
  `on: ${on}\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n${listed(steps)}`;

export const CHECKS = ['uses: actions/checkout@v4', 'run: npm ci', 'run: npm run lint', 'run: npm test'];
export const SHARED = `acme/workflows/${CI}@v3`;
