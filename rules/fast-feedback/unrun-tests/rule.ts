import { cite, defineRule, excerpt, isWithin, WHOLE } from '../../../core/unstable.js';
import { unrunTestsOf } from './unrun.js';

const PROJECT = {
  'go.mod': 'module example.com/sum\n\ngo 1.22\n',
  'sum_test.go': 'package sum\n\nfunc TestSum(t *testing.T) {\n\tcheck(t, Sum(1, 2), 3)\n}\n',
};

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'Something runs the tests that the repository has.',
      details:
        'Reports a language whose tests no task, guide, hook or CI job runs. It stays silent when CI is kept ' +
        'elsewhere, or when a command that may run them could not be followed.',
      examples: {
        failing: { ...PROJECT, Makefile: 'build:\n\tgo build ./...\n' },
        passing: { ...PROJECT, Makefile: 'build:\n\tgo build ./...\n\ntest:\n\tgo test ./...\n' },
      },
    },
    messages: {
      unrun: {
        message: 'This file holds tests, but no task, guide, hook or CI job runs the tests in its language.',
        cost: 'Tests that nobody runs go stale, and an agent is never told to use them.',
        repair: 'Name {{command}} in guidance, and run it on every change.',
      },
    },
  },
  check(context) {
    const { lens, projects } = context.facts;
    // A command outside the scope may be what runs them.
    const unrun = unrunTestsOf(context.facts.through(WHOLE));
    for (const file of unrun.filter(({ location }) => isWithin(location.path, lens.scope))) {
      const command = projects.owning(file.location.path)?.commands.test;
      context.report({
        messageId: 'unrun',
        data: { command: command ? `\`${excerpt(command)}\`` : 'the command that runs them' },
        location: file.location,
        key: file.ecosystem,
        search: { in: ['tasks', 'hooks', 'ci', 'guidance'], for: ['test'], evenScripts: true },
        evidence: [cite(file, 'This file holds a real test.')],
      });
    }
  },
});
