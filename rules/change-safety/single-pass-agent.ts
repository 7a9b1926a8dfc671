import { cite, defineRule, excerpt } from '../../core/unstable.js';
import { agentWorkflowsOf } from './shared/agent-workflows/workflows.js';

const example = (delivery: string) => ({
  '.github/workflows/tidy.yml': `on: workflow_dispatch
jobs:
  tidy:
    runs-on: ubuntu-latest
    steps:
      - run: claude -p "Remove dead code and run the tests."
      - run: ${delivery}
`,
});

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'phase-gates',
    docs: {
      description: 'What an agent changes unattended is verified outside the pass that planned and made it.',
      details:
        'Reports a CI job or a subagent in which one run decides on a change, makes it and is the only one to ' +
        'check it. A later check, a second run, an approval or a request for review is a gate.',
      examples: {
        failing: example('git commit -am Tidy && git push'),
        passing: example('git commit -am Tidy && git push origin HEAD:tidy && gh pr create --fill'),
      },
    },
    messages: {
      singlePass: {
        message: 'In `{{name}}`, one run of an agent plans and makes a change, and is the only one to check it.',
        cost: "The agent's own word is the only evidence that the change is right.",
        repair:
          'In `{{name}}`, run the checks in a step of their own after the agent, or propose the change for review.',
      },
    },
  },
  check({ facts, report }) {
    const workflows = agentWorkflowsOf(facts).filter(
      ({ changesCode, verification }) => changesCode && verification === 'self',
    );
    const [first] = workflows;
    if (!first) return;
    report({
      messageId: 'singlePass',
      location: first.location,
      key: first.name,
      data: { name: excerpt(first.name) },
      evidence: workflows.map((workflow) => cite(workflow, `\`${excerpt(workflow.name)}\` has no separate check.`)),
    });
  },
});
