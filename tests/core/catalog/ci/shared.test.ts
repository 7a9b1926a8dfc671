import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findingsOf } from '../../../support/cli.js';
import { commit, createFolder, git, writeFiles } from '../../../support/repository.js';
import { assertValid } from '../../../support/schemas.js';
import {
  APPLICATION,
  addSource,
  application,
  CHECKS,
  CI,
  calling,
  jobWith,
  levelsOf,
  SHARED,
  scanWith,
  sourcesWith,
} from '../../../support/sources.js';

const CANNOT_FAIL = 'quality-gates/gate-cannot-fail';
const composite = (...steps) => `runs:\n  using: composite\n  steps:\n${steps.map((it) => `    - ${it}\n`).join('')}`;
const chainsOf = (report) => report.submetrics.flatMap(({ evidence }) => evidence.flatMap(({ chain }) => chain));
const messagesOf = (report) => report.diagnostics.map(({ message }) => message).join('\n');

const SOFT = `on:
  workflow_call:
    inputs:
      soft: { type: boolean }
      tests: { type: string, default: npm test }
jobs:
  check:
    runs-on: ubuntu-latest
    continue-on-error: \${{ inputs.soft }}
    steps:
      - uses: actions/checkout@v4
      - run: npm ci
      - run: npm run lint
      - run: \${{ inputs.tests }}
`;

const sources = sourcesWith({
  'acme/workflows': {
    [CI]: SOFT,
    '.github/workflows/outer.yml': 'on: workflow_call\njobs:\n  inner:\n    uses: ./.github/workflows/inner.yml\n',
    '.github/workflows/inner.yml': jobWith('workflow_call', ...CHECKS.slice(0, 2), 'uses: acme/actions/check@v3'),
    '.github/workflows/checked-out.yml': jobWith(
      'workflow_call',
      ...CHECKS.slice(0, 3),
      '{ uses: actions/checkout@v4, with: { repository: acme/workflows, ref: v3, path: .platform } }',
      'run: sh .platform/test.sh',
    ),
    '.github/workflows/circle.yml': 'on: workflow_call\njobs:\n  again:\n    uses: ./.github/workflows/circle.yml\n',
    '.github/workflows/broken.yml': 'jobs: [unclosed\n',
    'test.sh': 'npm test\n',
  },
  'acme/actions': {
    'check/action.yml': composite(
      '{ shell: bash, run: "bash ${{ github.action_path }}/lint.sh" }',
      '{ shell: bash, run: \'bash "$GITHUB_ACTION_PATH/../test.sh"\' }',
    ),
    'check/lint.sh': 'npm run lint\n',
    'test.sh': 'npm test\n',
  },
  'acme/platform/pipelines': {
    'node.yml': 'include: { local: /jobs/check.yml }\n',
    'jobs/check.yml': 'check:\n  script: [npm ci, npm run lint, npm test]\n',
    'circle.yml': 'include: /circle.yml\n',
    'templates/task.yml': `spec:
  inputs:
    name:
    soft: { type: boolean, default: false }
    script: { type: array, default: [npm ci, npm test] }
---
"$[[ inputs.name ]]":
  allow_failure: $[[ inputs.soft ]]
  script: $[[ inputs.script ]]
`,
  },
});

test('a repository scores the same with its workflow inline or shared', async () => {
  const inline = levelsOf(await scanWith(application({ [CI]: jobWith('pull_request', ...CHECKS) })));
  for (const name of ['ci', 'outer', 'checked-out']) {
    const report = await scanWith(application(calling(`acme/workflows/.github/workflows/${name}.yml@v3`)), sources);
    assert.equal(levelsOf(report), inline, name);
    assert.equal(report.diagnostics, []);
    assert.ok(chainsOf(report).some(({ repository, text }) => repository && text === 'npm test'));
    assert.ok(chainsOf(report).some(({ repository, ref }) => repository === 'acme/workflows' && ref === 'v3'));
    assert.not(report.submetrics.some(({ evidence }) => evidence.some(({ path }) => path?.includes('@v3'))));
  }
  const idle = await scanWith(application(calling(SHARED, '{ tests: echo skipped }')), sources);
  assert.not(chainsOf(idle).some(({ repository, text }) => repository && text === 'npm test'));
});

test('a shared job that cannot fail is found at the line that calls it', async () => {
  const report = await scanWith(application(calling(SHARED, '{ soft: true }')), sources);
  assertValid('report', JSON.parse(JSON.stringify(report)));
  const [finding] = findingsOf(report, CANNOT_FAIL);
  assert.equal(finding.location, { path: CI, line: 4 });
  assert.equal(finding.shared, { repository: 'acme/workflows', ref: 'v3', path: CI, line: 9 });

  const moved = await scanWith(application(calling(`acme/workflows/${CI}@main`, '{ soft: true }')), sources);
  assert.is(findingsOf(moved, CANNOT_FAIL)[0].fingerprint, finding.fingerprint);
});

test('the named ref is read from git objects, whatever the clone has checked out', async () => {
  const folder = createFolder();
  const clone = addSource(folder, 'acme/workflows', { [CI]: jobWith('workflow_call', ...CHECKS) });
  const first = git(clone, 'rev-parse', 'HEAD').trim();
  commit(clone, { [CI]: jobWith('workflow_call', 'run: echo nothing') });
  writeFiles(clone, { [CI]: jobWith('workflow_call', ...CHECKS) });
  const scoreAt = async (ref) => (await scanWith(application(calling(`acme/workflows/${CI}@${ref}`)), folder)).score;
  const tagged = await scoreAt('v3');
  assert.is(await scoreAt(first), tagged);
  assert.ok((await scoreAt('main')) < tagged);
});

test('what is out of reach is named, and stays unknown', async () => {
  const cases = [
    [`acme/absent/${CI}@v3`, 'acme/absent is not among the sources'],
    [`acme/workflows/${CI}@v9`, 'acme/workflows has no ref v9'],
    ['acme/workflows/.github/workflows/none.yml@v3', 'acme/workflows@v3/.github/workflows/none.yml does not exist'],
    ['acme/workflows/.github/workflows/circle.yml@v3', 'acme/workflows@v3/.github/workflows/circle.yml is circular'],
    ['acme/workflows/.github/workflows/broken.yml@v3', 'It is not valid YAML'],
  ];
  for (const [uses, message] of cases) {
    const report = await scanWith(application(calling(uses)), sources);
    assert.match(messagesOf(report), message);
    assert.ok(report.diagnostics.every(({ path, line }) => path === CI && line === 4));
    assert.is(report.submetrics.find(({ id }) => id === '5.2').status, 'partial', uses);
  }
  assert.match(
    messagesOf(await scanWith(application(calling(SHARED)))),
    'Pass a clone of acme/workflows with --sources',
  );
  const elsewhere = application(calling(SHARED), 'https://other.example.com/acme/shop');
  assert.match(messagesOf(await scanWith(elsewhere, sources)), 'is not from other.example.com');
});

test('a clone that has lost its objects is named', async () => {
  const folder = createFolder();
  const clone = addSource(folder, 'acme/workflows', { [CI]: SOFT });
  const tree = git(clone, 'rev-parse', 'HEAD^{tree}');
  writeFiles(clone, { [`.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`]: null });
  const report = await scanWith(application(calling(SHARED)), folder);
  assert.match(messagesOf(report), 'The source acme/workflows could not be read');
});

test('a shared job that checks out only its own repository tests nothing of the caller', async () => {
  const own = '{ uses: actions/checkout@v4, with: { repository: acme/workflows } }';
  const folder = sourcesWith({
    'acme/workflows': { ...APPLICATION, [CI]: jobWith('workflow_call', own, 'run: npm run lint', 'run: npm test') },
  });
  const [report, real] = [
    await scanWith(application(calling(SHARED)), folder),
    await scanWith(application(calling(SHARED)), sources),
  ];
  assert.ok(report.score < real.score);
});

const pipeline = (text) => application({ '.gitlab-ci.yml': text });
const component = (inputs, version = 'v3') =>
  `  - component: $CI_SERVER_FQDN/acme/platform/pipelines/task@${version}\n    inputs: ${inputs}\n`;

test('GitLab includes and components score as inline jobs do', async () => {
  const inline = levelsOf(await scanWith(pipeline('check:\n  script: [npm ci, npm run lint, npm test]\n')));
  const shared = [
    'include: { project: acme/platform/pipelines, ref: v3, file: /node.yml }\n',
    'include: https://git.example.com/acme/platform/pipelines/-/raw/main/node.yml\n',
    `include:\n${component('{ name: test }')}${component('{ name: lint, script: [npm run lint] }')}`,
  ];
  for (const text of shared) assert.equal(levelsOf(await scanWith(pipeline(text), sources)), inline, text);

  const forTags = 'include: { project: acme/platform/pipelines, file: node.yml, rules: [{ if: $CI_COMMIT_TAG }] }\n';
  assert.ok((await scanWith(pipeline(forTags), sources)).score < inline[0]);
  const circle = pipeline('include: { project: acme/platform/pipelines, file: circle.yml }\n');
  assert.match(messagesOf(await scanWith(circle, sources)), 'acme/platform/pipelines@HEAD/circle.yml is circular');
});

test('an input that forgives a component is found at its include, in the release that a range means', async () => {
  const folder = createFolder();
  const header = 'spec: { inputs: { soft: } }\n---\n';
  const template = (forgives) => ({
    'templates/task.yml': `${header}lint:\n  allow_failure: ${forgives}\n  script: npm run lint\n`,
  });
  const clone = addSource(folder, 'acme/platform/pipelines', template('false'));
  git(clone, 'tag', '1.9.0');
  git(clone, 'tag', '2.0.0');
  commit(clone, template('$[[ inputs.soft ]]'));
  git(clone, 'tag', '1.10.0');
  const found = async (version) =>
    findingsOf(await scanWith(pipeline(`include:\n${component('{ soft: true }', version)}`), folder), CANNOT_FAIL);
  const [{ location, shared }] = await found('1');
  assert.equal([location, shared.path, shared.line], [{ path: '.gitlab-ci.yml', line: 2 }, 'templates/task.yml', 4]);
  assert.equal(await found('~latest'), []);
});

test.run();
