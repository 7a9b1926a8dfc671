import { cite, defineRule, excerpt, listOf } from '../../../core/unstable.js';
import { findEmptyChecks } from './empty-checks.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'A command that is named like a check really checks something.',
      details:
        'Reports a test, lint or check task, or a CI job, that only prints and passes, and a test runner in a ' +
        'repository without a test. It leaves alone a placeholder that fails, a job that sums other jobs up, and the ' +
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
    },
  },
  check(context) {
    const emptyChecks = findEmptyChecks(context.facts);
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
      context.report({
        messageId: 'noTests',
        data: { name: excerpt(name, 60), tool: runner.tool },
        location: runner.location,
        key: runner.tool,
        evidence: [cite(runner, `This starts ${runner.tool}.`)],
      });
    }
  },
});
