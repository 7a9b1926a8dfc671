// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are pipeline expressions
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { jobsOf } from '../../../support/ci.js';
import { factsOf } from '../../../support/facts.js';

test('GitLab: includes, extends, references and defaults make up a job', async () => {
  const jobs = await jobsOf({
    '.gitlab-ci.yml': `include: [local: /ci/*.yml, template: Jobs/SAST.gitlab-ci.yml]
default: { before_script: [cd web] }
lint: { extends: .soft, script: [!reference [.soft, script], make lint] }
`,
    'ci/base.yml': '.soft: { allow_failure: true, script: [make setup], extends: lint }\n',
  });
  assert.equal(jobs.lint.work, ['cd web', 'make setup', 'make lint']);
  assert.equal([jobs.lint.preMerge, jobs.lint.steps[2].run.directory], [true, 'web']);
  assert.is(jobs.lint.steps[2].run.mask.reason, 'allow_failure');
  assert.is(jobs['Jobs/SAST.gitlab-ci.yml'].steps[0].run.grade, 'declared');
});

test('GitLab: the first matching rule decides', async () => {
  const jobs = await jobsOf({
    '.gitlab-ci.yml': `
request: { script: make, rules: [{ if: $CI_PIPELINE_SOURCE == "merge_request_event", changes: [api/**/*] }] }
base: { script: make, rules: [{ if: $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH, when: never }, when: always] }
old: { script: make, only: [master] }
ship: { script: make, environment: live, rules: [{ if: $CI_COMMIT_TAG, when: manual }] }
`,
  });
  assert.equal([jobs.request.triggers, jobs.request.route.paths], [['proposal'], ['api/**/*']]);
  assert.not(jobs.base.preMerge || jobs.old.preMerge);
  assert.ok(jobs.old.triggers.includes('base-push'));
  assert.equal([jobs.ship.triggers, jobs.ship.approval.line], [['manual'], 5]);
});

test('GitLab: workflow rules gate every job', async () => {
  const { job } = await jobsOf({
    '.gitlab-ci.yml': 'workflow: { rules: [if: $CI_COMMIT_TAG] }\njob: { script: make }\n',
  });
  assert.equal(job.triggers, ['tag']);
});

test('CircleCI: commands, parameters, orbs, filters and approval', async () => {
  const jobs = await jobsOf({
    '.circleci/config.yml': `orbs: { js: circleci/node@5 }
commands:
  make: { parameters: { goal: { default: all } }, steps: [run: make << parameters.goal >>] }
jobs:
  check: { steps: [checkout, make: { goal: lint }, js/install-packages] }
  late: { steps: [make] }
  ship: { steps: [make] }
workflows:
  all:
    jobs:
      - check
      - late: { filters: { branches: { only: main } } }
      - hold: { type: approval, requires: [late] }
      - ship: { requires: [hold] }
`,
  });
  assert.equal([jobs.check.work, jobs.check.preMerge], [['make lint', 'circleci/node/install-packages'], true]);
  assert.equal([jobs.late.work, jobs.late.triggers], [['make all'], ['base-push']]);
  assert.is(jobs.ship.approval.line, 13);
});

test('CircleCI: a set-up stage routes the configuration that it continues with', async () => {
  const { api } = await jobsOf({
    '.circleci/config.yml':
      'setup: true\nworkflows: { s: { jobs: [path-filtering/filter: { mapping: "api/.* api true" }] } }\n',
    '.circleci/continue.yml': `parameters: { api: { default: false } }
jobs: { api: { steps: [run: make] } }
workflows: { api: { when: << pipeline.parameters.api >>, jobs: [api] } }
`,
  });
  assert.equal([api.preMerge, api.route.paths], [true, ['api/**']]);
});

test('Jenkins: stages, conditions, folders, masks and input', async () => {
  const jobs = await jobsOf({
    Jenkinsfile: `pipeline {
  stages {
    // stage('Old') { steps { sh 'old' } }
    stage('Check') {
      steps {
        dir('web') { sh(label: 'Lint', script: 'make lint') }
        catchError(buildResult: 'SUCCESS') { sh "make audit" }
      }
    }
    stage('Ship') {
      when { allOf { branch 'main'; not { changeRequest() } } }
      steps {
        input 'Go?'
        sh '''
          make ship
        '''
      }
    }
  }
}`,
  });
  assert.equal(Object.keys(jobs), ['Check', 'Ship']);
  assert.equal(
    jobs.Check.steps.map(({ run }) => [run.text, run.directory, run.mask?.reason]),
    [
      ['make lint', 'web', undefined],
      ['make audit', '', 'catchError'],
    ],
  );
  assert.equal([jobs.Ship.triggers, jobs.Ship.approval.line, jobs.Ship.work], [['base-push'], 13, ['make ship']]);
});

test('Jenkins: a scripted condition, and a shared library', async () => {
  const scripted = "node {\n if (env.BRANCH_NAME == 'master') {\n stage('Late') { sh 'make' }\n }\n}";
  assert.equal((await jobsOf({ Jenkinsfile: scripted })).Late.triggers, ['base-push']);
  assert.is(
    (await jobsOf({ Jenkinsfile: "@Library('x') _\nstandardBuild(jdk: 21)" })).standardBuild.external,
    'standardBuild',
  );
});

test('Azure: templates, tasks and conditions', async () => {
  const jobs = await jobsOf({
    'azure-pipelines.yml': `trigger: [main]
stages:
  - stage: a
    jobs:
      - job: check
        steps:
          - { template: ci/steps.yml, parameters: { goal: lint } }
          - { task: DotNetCoreCLI@2, inputs: { command: test }, continueOnError: true }
  - stage: b
    condition: and(succeeded(), ne(variables['Build.Reason'], 'PullRequest'))
    jobs:
      - { deployment: ship, environment: live, strategy: { runOnce: { deploy: { steps: [script: make ship] } } } }
`,
    'ci/steps.yml': 'steps:\n  - script: make ${{ parameters.goal }}\n',
  });
  assert.equal([jobs.check.work, jobs.check.preMerge], [['make lint', 'dotnet test'], true]);
  assert.is(jobs.check.steps[1].run.mask.reason, 'continueOnError');
  assert.equal([jobs.ship.work, jobs.ship.preMerge, jobs.ship.environment.name], [['make ship'], false, 'live']);
});

test('Azure: without requests, only pushes to every branch come before a merge', async () => {
  const jobs = await jobsOf({ 'azure-pipelines.yml': 'pr: none\ntrigger: [main]\nsteps: [script: make]\n' });
  assert.is(jobs['azure-pipelines.yml'].preMerge, false);
});

test('Buildkite: uploads, soft failures, branches and blocks', async () => {
  const jobs = await jobsOf({
    '.buildkite/pipeline.yml': `steps:
  - command: buildkite-agent pipeline upload .buildkite/more.yml
  - { key: late, command: make, if: build.branch == "main" }
  - block: Go
  - { key: ship, command: make }
`,
    '.buildkite/more.yml': 'steps:\n  - { key: lint, command: make lint, soft_fail: true, if_changed: api/** }\n',
  });
  assert.equal([jobs.lint.preMerge, jobs.lint.mask.reason, jobs.lint.route.paths], [true, 'soft_fail', ['api/**']]);
  assert.equal([jobs.late.triggers, jobs.ship.approval.line], [['base-push'], 4]);
});

const SMALL_SYSTEMS = {
  '.aoneci/ci.yaml': 'triggers: { merge_request: }\njobs: { a: { steps: [run: make] } }\n',
  '.travis.yml': 'script: make\n',
  'bitbucket-pipelines.yml': "pipelines: { pull-requests: { '**': [step: { script: [make] }] } }\n",
  '.woodpecker/ci.yml': 'when: [event: pull_request]\nsteps: { a: { image: x, commands: [make] } }\n',
  '.drone.yml': '---\nsteps: [{ name: a, commands: [make] }]\n---\nkind: signature\n',
};

for (const [path, text] of Object.entries(SMALL_SYSTEMS)) {
  test(`${path} is read`, async () => {
    const jobs = Object.values(await jobsOf({ [path]: text }));
    assert.equal(
      jobs.map(({ work, preMerge }) => [work, preMerge]),
      [[['make'], true]],
    );
  });
}

test("a pack's reader gives only the essentials", async () => {
  const location = { path: 'pipe', line: 1 };
  const run = { text: 'make', location, directory: '' };
  const job = { name: 'check', location, triggers: ['proposal'], mask: { reason: 'soft', location }, steps: [{ run }] };
  const plugins = [{ name: 'pack', ciReaders: [{ id: 'pipe', title: 'Pipe', read: () => [job] }] }];
  const [read] = (await factsOf({ pipe: 'make' }, { plugins })).ci.jobs;
  assert.equal([read.system, read.preMerge, read.needs], ['pipe', true, []]);
  assert.equal(read.steps, [{ run: { ...run, mask: job.mask }, via: [], triggers: ['proposal'] }]);
});

test('a badge names a system that is kept elsewhere, and a feature does not', async () => {
  const titles = async (text) => (await factsOf({ 'README.md': text })).ci.elsewhere.map(({ title }) => title);
  assert.equal(await titles('![build](https://ci.example.com/buildStatus/icon?job=shop)'), ['Jenkins']);
  assert.equal(await titles('Pull requests are tested on our TeamCity server.'), ['TeamCity']);
  assert.equal(await titles('It exports reports for Jenkins and TeamCity.'), []);
});

test('no shape of YAML makes a reader throw', async () => {
  const key = fc.constantFrom(
    ...'on jobs steps run uses needs if script rules extends include workflows template stages pipelines default when __proto__'.split(
      ' ',
    ),
  );
  const shape = fc.object({
    key,
    maxDepth: 4,
    maxKeys: 4,
    values: [key, fc.constantFrom(null, true, 1, '', './', '*')],
  });
  const paths = [
    '.github/workflows/a.yml',
    '.gitlab-ci.yml',
    '.circleci/config.yml',
    'azure-pipelines.yml',
    '.buildkite/pipeline.yml',
  ];
  const property = fc.asyncProperty(shape, async (value) => {
    await jobsOf(
      Object.fromEntries([...paths, ...Object.keys(SMALL_SYSTEMS)].map((path) => [path, JSON.stringify(value)])),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.run();
