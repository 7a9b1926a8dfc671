// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { jobsOf, workflow } from '../../../support/ci.js';
import { factsOf } from '../../../support/facts.js';

const CI = '.github/workflows/ci.yml';
const jobOf = async (text, files = {}) => (await jobsOf({ [CI]: text, ...files })).main;

for (const [on, triggers] of [
  ['pull_request', ['proposal']],
  ['push', ['proposal', 'base-push', 'tag']],
  ['{ push: { branches: [master] } }', ['base-push']],
  ["{ push: { branches: ['**'] } }", ['proposal', 'base-push']],
  ['{ push: { branches-ignore: [main] } }', ['proposal']],
  ["{ push: { tags: ['v*'] } }", ['tag']],
  ["{ push: { branches: ['release/*'] } }", ['other']],
  ['{ pull_request: { types: [closed] } }', ['other']],
  ['pull_request_target', ['other']],
  ['[merge_group, workflow_dispatch]', ['merge-queue', 'manual']],
]) {
  test(`on: ${on}`, async () => assert.equal((await jobOf(workflow(on, ['make']))).triggers, triggers));
}

test('conditions and skipped needs narrow the triggers', async () => {
  const jobs = await jobsOf({
    [CI]: `on: { pull_request: , push: { branches: [main] } }
jobs:
  late: { if: "github.event_name != 'pull_request'", environment: live, steps: [run: make] }
  after: { needs: late, steps: [run: make] }
  anyway: { needs: late, if: always(), steps: [run: make] }
  off: { if: false, steps: [run: make] }
`,
  });
  assert.equal(Object.keys(jobs), ['late', 'after', 'anyway']);
  assert.equal(jobs.after.triggers, ['base-push']);
  assert.is(jobs.after.environment.name, 'live');
  assert.ok(jobs.anyway.preMerge);
});

test('reusable workflows and composite actions are opened with their inputs', async () => {
  const jobs = await jobsOf({
    [CI]: 'on: pull_request\njobs:\n  call: { uses: ./.github/workflows/part.yml, with: { goal: lint } }\n',
    '.github/workflows/part.yml': workflow('workflow_call', [
      '{ uses: ./tools/make, with: { target: "${{ inputs.goal }}" } }',
    ]),
    '.github/workflows/unused.yml': workflow('workflow_call', ['make']),
    'tools/make/action.yml': 'runs:\n  steps:\n    - run: make ${{ inputs.target }}\n    - uses: ./tools/make\n',
  });
  assert.equal(Object.keys(jobs), ['call / main']);
  const { work, steps, preMerge } = jobs['call / main'];
  assert.equal([work, preMerge], [['make lint'], true]);
  assert.equal(
    steps[0].via.map(({ path }) => path),
    [CI, '.github/workflows/part.yml'],
  );
  assert.equal(steps[0].run.location, { path: 'tools/make/action.yml', line: 3 });
});

test('matrix and env values are filled in, and unknown ones become variables', async () => {
  const settings = 'strategy: { matrix: { goal: [a, b], include: [goal: c] } }\n    env: { TOOL: make }';
  const { work } = await jobOf(
    workflow('push', ['${{ env.TOOL }} ${{ matrix.goal }}', 'echo ${{ github.sha }}'], settings),
  );
  assert.equal(work, ['make a', 'make b', 'make c', 'echo ${github_sha_}']);
});

test('a switch that depends on the event splits its step', async () => {
  const step = `{ uses: docker/build-push-action@v6, with: { push: "\${{ github.event_name == 'release' }}" } }`;
  const { steps } = await jobOf(workflow('[pull_request, release]', [step]));
  assert.equal(
    steps.map(({ run, triggers }) => `${run.argv[1]} ${triggers}`),
    ['--push=false proposal', '--push=true release'],
  );
});

test('only a named bash has pipefail, and defaults give the folder', async () => {
  const settings = 'defaults: { run: { working-directory: web } }';
  const { steps } = await jobOf(workflow('push', ['a', '{ run: b, shell: bash }'], settings));
  assert.equal(
    steps.map(({ run }) => [run.pipefail, run.directory]),
    [
      [false, 'web'],
      [true, 'web'],
    ],
  );
});

test('continue-on-error masks unless a later step fails on the outcome', async () => {
  const lint = '{ id: lint, run: make, continue-on-error: true }';
  const maskWith = async (later) => {
    const { steps } = await jobOf(workflow('push', [lint, `{ if: "steps.lint.outcome == 'failure'", run: ${later} }`]));
    return steps[0].run.mask?.reason;
  };
  assert.is(await maskWith('echo failed'), 'continue-on-error');
  assert.is(await maskWith('exit 1'), undefined);
});

const routed = (step) => `on: pull_request
jobs:
  plan:
    outputs: { api: "\${{ steps.changes.outputs.api }}" }
    steps: [${step}]
  main: { needs: plan, if: "needs.plan.outputs.api == 'true'", steps: [run: make] }
`;

test('paths, filter actions and diffing scripts route a job', async () => {
  const filter = '{ id: changes, uses: dorny/paths-filter@v3, with: { filters: "api: [api/**]\\nweb: [web/**]" } }';
  const diff = '{ id: changes, run: "git diff --name-only | grep -q ^api/" }';
  for (const text of [workflow('{ pull_request: { paths: [api/**] } }', ['make']), routed(filter), routed(diff)]) {
    assert.equal((await jobOf(text, { 'api/main.go': 'package main' })).route.paths, ['api/**']);
  }
  assert.is((await jobOf(routed('{ id: changes, run: date }'))).route, undefined);
});

test('a planning script gives each output its own paths', async () => {
  const script = [
    'git diff --name-only',
    '[[ $f =~ ^api/ ]] && a=1',
    '[[ $f =~ ^web/ ]] && web=1',
    '[[ $a ]] && api=1',
  ];
  const step = `{ id: changes, run: ${JSON.stringify(script.join('\n'))} }`;
  assert.equal((await jobOf(routed(step), { 'api/a': 'a', 'web/a': 'a' })).route.paths, ['api/**']);
});

test('a scope drops the jobs of sibling packages', async () => {
  const files = { [CI]: workflow('{ push: { paths: [api/**] } }', ['make']), 'api/a': 'a', 'web/a': 'a' };
  assert.is((await factsOf(files, { scope: 'api' })).ci.jobs.length, 1);
  assert.is((await factsOf(files, { scope: 'web' })).ci.jobs.length, 0);
});

test('Forgejo reads the same format', async () => {
  const { main } = await jobsOf({ '.forgejo/workflows/ci.yaml': workflow('pull_request', ['make']) });
  assert.equal([main.system, main.preMerge], ['forgejo-actions', true]);
});

test.run();
