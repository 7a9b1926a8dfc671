import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/unbounded-agent-loop.js';
import { agentJob, json, NIGHTLY } from '../../support/agent-settings.js';

const RUN = 'run: claude -p "Summarize new issues"';
const script = (code) => ({ 'package.json': json({ scripts: { loop: 'sh loop.sh' } }), 'loop.sh': code });

new RuleTester({ test }).run('unbounded-agent-loop', rule, {
  valid: [
    { name: 'a timeout', files: agentJob(NIGHTLY, [RUN], 'timeout-minutes: 10') },
    { name: 'a turn limit', files: agentJob(NIGHTLY, [`${RUN} --max-turns 8`]) },
    { name: 'a job that runs once', files: agentJob('workflow_dispatch', [RUN]) },
    { name: 'a counted loop', files: script('for i in 1 2 3; do\n  claude -p Go\ndone\n') },
    { name: 'a loop that is over', files: script('while true; do\n  sleep 1 && break\ndone\nclaude -p Go\n') },
    {
      name: 'one step of a long skill that retries on the machine',
      files: { '.claude/skills/a/SKILL.md': `${'Look.\n'.repeat(20)}Repeat until the tests pass.\n` },
    },
    {
      name: 'a warning about loops',
      files: { '.claude/skills/a/SKILL.md': 'A parser that stalls will loop forever.\n' },
    },
  ],
  invalid: [
    {
      name: 'a shell loop that waits for success',
      files: script('until make test; do\n  claude -p Go\ndone\n'),
      findings: [{ messageId: 'until-done' }],
    },
    {
      name: 'a skill that is only a loop',
      files: { '.claude/skills/a/SKILL.md': 'Repeat until the tests pass.\n' },
      findings: [{ messageId: 'until-done' }],
    },
    {
      name: 'an order never to stop',
      files: { '.claude/skills/a/SKILL.md': 'Take the next ticket. Never stop.\n' },
      findings: [{ messageId: 'endless' }],
    },
    { name: 'a schedule', files: agentJob(NIGHTLY, [RUN]), findings: [{ messageId: 'schedule', line: 7 }] },
    {
      name: 'an endless script',
      files: script('while :; do\n  claude -p Go\ndone\n'),
      findings: [{ messageId: 'endless', path: 'loop.sh', line: 1 }],
    },
    {
      name: 'an endless command',
      files: { '.claude/commands/tune.md': '# Tune\n\nLoop forever:\n' },
      findings: [{ messageId: 'endless', line: 3 }],
    },
  ],
});

test.run();
