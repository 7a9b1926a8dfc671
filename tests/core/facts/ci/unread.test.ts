import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../../support/facts.js';

const partsOf = async (files) => (await factsOf(files)).ci.unread();

async function listed(files) {
  const parts = (await partsOf(files)).filter(({ routine }) => !routine);
  return parts.map(({ kind, name, location }) => `${kind} ${name} ${location.path}:${location.line}`);
}

const WORKFLOW = '.github/workflows/ci.yml';
const stepsOn = (event, ...steps) =>
  `on: ${event}\njobs:\n  a:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;

const CASES = {
  'a workflow of scripts and routine actions': [
    {
      [WORKFLOW]: stepsOn('push', 'uses: actions/checkout@v4', 'uses: ./own', '{ run: print(1), shell: python }'),
      'own/action.yml': 'runs: { using: composite, steps: [{ run: make, shell: bash }] }',
    },
    [],
  ],
  'an action and a workflow of another repository': [
    { [WORKFLOW]: `${stepsOn('push', 'uses: acme/verify@v1')}  b:\n    uses: acme/ci/.github/workflows/a.yml@v1\n` },
    [`action acme/verify ${WORKFLOW}:5`, `workflow acme/ci/.github/workflows/a.yml ${WORKFLOW}:7`],
  ],
  'remote, missing and generated includes': [
    {
      '.gitlab-ci.yml':
        'include:\n  - { project: a/b, file: c.yml }\n  - local: vendor/ci.yml\nchild:\n  trigger:\n    include: [{ artifact: made.yml, job: x }]\n',
    },
    ['include c.yml .gitlab-ci.yml:2', 'include vendor/ci.yml .gitlab-ci.yml:3', 'include made.yml .gitlab-ci.yml:6'],
  ],
  'a pipeline of another project': [
    { '.gitlab-ci.yml': 'far:\n  trigger: acme/far\n' },
    ['job acme/far .gitlab-ci.yml:1'],
  ],
  'an orb': [
    { '.circleci/config.yml': 'orbs: { n: circleci/node@5 }\nworkflows:\n  all:\n    jobs: [n/test]\n' },
    ['orb circleci/node/test .circleci/config.yml:4'],
  ],
  'a template that is given the steps': [
    { 'azure-pipelines.yml': 'extends:\n  template: base.yml@shared\n  parameters: { steps: [script: make] }\n' },
    ['template base.yml@shared azure-pipelines.yml:1'],
  ],
  'a library, in a file that is read by pattern': [
    { Jenkinsfile: "@Library('shared') _\nnode { stage('a') { sh 'make' } }\n" },
    ['pipeline Jenkinsfile Jenkinsfile:1', 'library shared Jenkinsfile:1'],
  ],
  'generated steps': [
    { '.buildkite/pipeline.yml': 'steps:\n  - command: ./steps.py | buildkite-agent pipeline upload\n' },
    ['pipeline .buildkite/pipeline.yml .buildkite/pipeline.yml:2'],
  ],
  'a default build': [{ '.travis.yml': 'language: java\n' }, ['job default build for java .travis.yml:1']],
  'a system with no reader': [{ '.cirrus.yml': 'task: { script: make }\n' }, ['pipeline .cirrus.yml .cirrus.yml:1']],
  'a system that is kept elsewhere': [
    { 'README.md': '# Shop\n\n![build](https://badge.buildkite.com/abc.svg)\n' },
    ['system Buildkite README.md:3'],
  ],
};

for (const [name, [files, expected]] of Object.entries(CASES)) {
  test(`what is out of reach: ${name}`, async () => assert.equal(await listed(files), expected));
}

test('a call that only a release makes cannot be a check before merging', async () => {
  const early = async (event) =>
    (await partsOf({ [WORKFLOW]: stepsOn(event, 'uses: acme/x@v1') }))[0].mayRunBeforeMerge;
  assert.equal([await early('pull_request'), await early('release')], [true, false]);
});

test('a reader that names its files runs only when one exists', async () => {
  const job = { name: 'check', location: { path: 'pipe', line: 1 }, triggers: ['proposal'], steps: [] };
  const plugins = [{ name: 'pack', ciReaders: [{ id: 'pipe', title: 'Pipe', files: ['pipe'], read: () => [job] }] }];
  const jobsIn = async (files) => (await factsOf(files, { plugins })).ci.jobs.length;
  assert.equal([await jobsIn({ pipe: 'make' }), await jobsIn({ other: 'make' })], [1, 0]);
});

test.run();
