import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/single-pass-agent.js';
import { agentJob, TESTED_PACKAGE } from '../../support/agent-settings.js';

const action = (prompt) => `{ uses: anthropics/claude-code-action@v1, with: { prompt: "${prompt}" } }`;
const job = (...steps) => ({ ...TESTED_PACKAGE, ...agentJob('workflow_dispatch', steps) });
const WORK = 'Plan a fix, make it and run the tests.';

new RuleTester({ test }).run('single-pass-agent', rule, {
  valid: [
    { name: 'a check of its own', files: job(action(WORK), 'run: npm test', 'run: git push') },
    { name: 'a request for review', files: job(action(`${WORK} Open a pull request.`)) },
  ],
  invalid: [
    {
      name: 'a subagent that does everything at once',
      files: {
        '.claude/agents/a.md':
          '---\nname: a\ndescription: Plans and implements features.\n---\nPlan, write and test it in one pass.\n',
      },
      findings: [{ messageId: 'singlePass' }],
    },

    {
      name: 'the agent pushes',
      files: job(action(`${WORK} Commit and push.`)),
      findings: [{ messageId: 'singlePass' }],
    },
    {
      name: 'the check comes first',
      files: job('run: npm test', action(WORK), 'run: git push'),
      findings: [{ messageId: 'singlePass' }],
    },
  ],
});

test.run();
