import { cite, defineRule, excerpt, listOf } from '../../../core/unstable.js';
import { findEmptyChecks } from './empty-checks.js';
import { buildingTestTasksOf, idleRunsOf } from './idle-checks.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'A command that is named like a check really checks something.',
      details:
        'Reports a test, lint or check task, or a CI job, that only prints and passes, and a test runner in a ' +
        'repository without a test, or whose tests all assert only what is always true or use none of its code. It ' +
        'reports a test task that only builds, and a tool that passes because its filter, paths or settings select ' +
        'nothing. It leaves alone a placeholder that fails, a job that sums other jobs up, and the ' +
        'placeholder of one package in a workspace that is checked elsewhere.',
      examples: {
        failing: { 'package.json': '{ "scripts": { "test": "echo ok" } }\n' },
        passing: {
          'package.json': '{ "scripts": { "test": "node --test" } }\n',
          'sum.test.js': "test('adds', () => assert.equal(sum(1, 2), 3));\n",
        },
      },
    },
    messages: {
      onlyPrints: {
        message: 'Nothing is checked by {{names}}, so success there says nothing about the code.',
        cost: 'An agent reads the pass as proof that its change works.',
        repair: 'Have {{names}} run real tests or a linter, or remove the placeholder.',
      },
      noTests: {
        message: '`{{name}}` starts {{tool}}, but no file in the repository holds a test.',
        cost: 'The command looks like validation, and cannot catch a broken change.',
        repair: 'Add tests for {{tool}} to run, starting with the main behaviour.',
      },
      hollowTests: {
        message: '`{{name}}` starts {{tool}}, but no test can fail on a change to the code.',
        cost: 'The command looks like validation, and cannot catch a broken change.',
        repair: "Have a test call the project's code, and assert on what comes back.",
      },
      selectsNothing: {
        message: '`{{call}}` checks nothing and passes: {{cause}}.',
        cost: 'An agent reads the pass as proof that its change works.',
        repair: 'Point `{{tool}}` at what it is meant to check.',
      },
      onlyBuilds: {
        message: '`{{name}}` only builds, and runs no test.',
        cost: 'An agent reads the pass as proof that its change works.',
        repair: 'Have `{{name}}` start a test runner, or name it for what it does.',
      },
    },
  },
  check(context) {
    const { facts } = context;
    const emptyChecks = findEmptyChecks(facts);
    const printing = emptyChecks.filter(({ runner }) => !runner);
    if (printing[0]) {
      const names = printing.map(({ name, command }) =>
        command.job ? `the CI job "${excerpt(name)}"` : `\`${excerpt(name)}\``,
      );
      context.report({
        messageId: 'onlyPrints',
        data: { names: listOf([...new Set(names)]) },
        location: printing[0].command.location,
        key: 'only-prints',
        evidence: printing.map(({ command }) => cite(command, 'It checks nothing, and always passes.')),
      });
    }
    for (const { name, runner } of emptyChecks) {
      if (!runner) continue;
      const hollow = facts.tests.candidates.flatMap((path) => facts.tests.hollowIn(path) ?? []);
      context.report({
        messageId: hollow.length > 0 ? 'hollowTests' : 'noTests',
        data: { name: excerpt(name, 60), tool: runner.tool },
        location: runner.location,
        key: runner.tool,
        evidence: [
          cite(runner, `This starts ${runner.tool}.`),
          ...hollow.map((location) => cite({ location }, 'These tests pass whatever the code does.')),
        ],
      });
    }
    for (const run of idleRunsOf(facts)) {
      const { tool, location, argv, idle } = run;
      context.report({
        messageId: 'selectsNothing',
        data: { call: excerpt(argv, 80), tool, cause: excerpt(idle?.cause ?? '', 160) },
        location,
        key: `idle ${tool}`,
        evidence: [cite(run, `\`${tool}\` has nothing to work on here.`)],
      });
    }
    for (const { text, location, runs } of buildingTestTasksOf(facts)) {
      context.report({
        messageId: 'onlyBuilds',
        data: { name: excerpt(text, 60) },
        location,
        key: 'only-builds',
        evidence: runs.map((run) => cite(run, `\`${run.tool}\` runs no test.`)),
      });
    }
  },
});
