import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/agent-workflow-controls.js';
import { agentJob, NIGHTLY } from '../../support/agent-settings.js';

const PROPOSE = 'uses: peter-evans/create-pull-request@v7';
const YOLO = 'run: gemini --yolo -p "Remove dead code"';
const TIDY = 'run: codex exec "Remove dead code"';

new RuleTester({ test }).run('agent-workflow-controls', rule, {
  valid: [
    {
      name: 'a subagent under deny rules',
      files: {
        '.claude/agents/a.md': '---\nname: a\ndescription: Fixes bugs.\n---\nFix it, then run the tests.\n',
        '.claude/settings.json': '{ "permissions": { "deny": ["Bash(git push:*)"] } }',
      },
    },
    {
      name: 'a job whose tools only read',
      files: agentJob(NIGHTLY, ['run: claude -p "Fix the labels of old issues" --allowedTools=Read,Grep']),
    },
    {
      name: 'a subagent that is called after the work',
      files: {
        '.claude/agents/a.md': '---\nname: a\ndescription: Finds leaks. Use after implementing a cache.\n---\nLook.\n',
      },
    },
    {
      name: 'a job that writes prose',
      files: agentJob('push', ['run: claude -p "Update the changelog"', 'run: git push']),
    },
    { name: 'a prompt that cannot be read', files: agentJob('push', ['run: claude -p "$PROMPT"', 'run: git push']) },
    {
      name: 'a subagent with no shell',
      files: {
        '.claude/agents/a.md': '---\nname: a\ndescription: Implements features.\ntools: Read, Edit\n---\nWrite it.\n',
      },
    },
    { name: 'a job that changes nothing', files: agentJob('pull_request', ['run: claude -p "Review this change"']) },
    {
      name: 'a job told not to push',
      files: agentJob('push', ['run: claude -p "Report dead code. Do not git push."']),
    },
    {
      name: 'a job that a comment asks for',
      files: agentJob('issue_comment', [TIDY, 'run: git push'], "if: contains(github.event.comment.body, '/tidy')"),
    },
    {
      name: 'a failure that is reported',
      files: agentJob(NIGHTLY, [TIDY, PROPOSE, '{ if: failure(), run: gh issue create }']),
    },
    {
      name: 'an agent that a person talks to',
      files: { '.opencode/agents/a.md': '---\ndescription: Fixes bugs.\nmode: primary\n---\nGo.\n' },
    },
    {
      name: 'a reviewer',
      files: { '.claude/agents/a.md': '---\nname: a\ndescription: Reviews fixes.\n---\nBe brief.\n' },
    },
  ],
  invalid: [
    {
      name: 'any tool',
      files: agentJob('workflow_dispatch', [YOLO, PROPOSE]),
      findings: [{ messageId: 'anyToolFlag', includes: '--yolo' }],
    },
    {
      name: 'an unchecked push',
      files: agentJob('workflow_dispatch', [TIDY, 'run: git push']),
      findings: [{ messageId: 'noValidation' }],
    },
    {
      name: 'every tool for a job that only reads',
      files: agentJob('issues', ['run: claude -p "Label the issue" --allowedTools "*"']),
      findings: [{ messageId: 'anyToolFlag' }],
    },
    {
      name: 'an order to change code',
      files: agentJob('issues', ['run: codex exec --json "Fix the bug that was reported"']),
      findings: [{ messageId: 'noValidation' }],
    },
    { name: 'no owner', files: agentJob(NIGHTLY, [TIDY, PROPOSE]), findings: [{ messageId: 'noOwner' }] },
    {
      name: 'a subagent that checks nothing',
      files: {
        '.claude/agents/a.md':
          '---\nname: a\ndescription: Implements features.\ntools: Read, Edit, Bash\n---\nWrite it.\n',
      },
      findings: [{ messageId: 'noValidation' }],
    },
  ],
});

test.run();
