import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/ignored-agent-setting.js';
import { agentJob, json, NIGHTLY } from '../../support/agent-settings.js';

const permitting = (name, permissions) => ({ name, files: { '.claude/settings.json': json({ permissions }) } });
const found = (messageId, includes, testCase) => ({ ...testCase, findings: [{ messageId, includes }] });
const PROMPTED = 'uses: openai/codex-action@v1\n        with: { prompt-file: .github/tidy.md }';
const setUpJob = (job) => `on: workflow_dispatch\njobs:\n  ${job}:\n    steps:\n      - run: npm ci\n`;
const scopedByGlobs = '---\nglobs: "*.sql"\n---\nName every constraint.\n';

new RuleTester({ test }).run('ignored-agent-setting', rule, {
  valid: [
    permitting('tools that may be newer', { deny: ['Deploy', 'Deploy(live)', 'mcp__db__*', 'mcp__db'] }),
    permitting('headings in a list', { allow: ['// git', '--- Tests ---', 'Read and search', 'Bash(git diff *)'] }),
    permitting('a dead rule beside a live one', { deny: ['Write(db/**)', 'Edit(db/**)', 'Write(.env)', 'Read(.env)'] }),
    permitting('a mode that may be newer', { defaultMode: 'careful' }),
    { name: 'a comment where it is allowed', files: { '.vscode/settings.json': '// Ours.\n{}\n' } },
    { name: 'instructions that git ignores', files: { '.aider.conf.yml': 'read: own.md\n', '.gitignore': 'own.md\n' } },
    { name: 'a prompt that a step writes', files: agentJob(NIGHTLY, ['run: date > .github/tidy.md', PROMPTED]) },
    { name: 'a set-up job', files: { '.github/workflows/copilot-setup-steps.yml': setUpJob('copilot-setup-steps') } },
  ],
  invalid: [
    {
      name: 'a comment',
      files: { '.claude/settings.json': '{\n  "env": {}\n  // Ours.\n}\n' },
      findings: [{ messageId: 'file', line: 3, includes: 'it has a comment' }],
    },
    found('file', '`acceptEdits`', permitting('a mode in lower case', { defaultMode: 'acceptedits' })),
    found('permission', 'as `Bash`', permitting('a colon in place of brackets', { allow: ['Bash:*', 'Edit:*'] })),
    found('permission', '`Bash(git push)`', permitting('a bare command', { deny: ['git push'] })),
    found('setting', 'Rename `globs`', {
      name: 'the same foreign key in two rules',
      files: { '.claude/rules/a.md': scopedByGlobs, '.claude/rules/b.md': scopedByGlobs },
    }),
    found('setting', '`docs/style.md`', {
      name: 'missing instructions',
      files: { 'opencode.json': json({ instructions: ['docs/style.md', 'docs/*.md', 'https://example.com/a.md'] }) },
    }),
    found('prompt', '.github/tidy.md', { name: 'a missing prompt', files: agentJob(NIGHTLY, [PROMPTED]) }),
    found('setting', 'Name the job', {
      name: 'a set-up job of another name',
      files: { '.github/workflows/copilot-setup-steps.yml': setUpJob('prepare') },
    }),
    found('setting', '.github/workflows', {
      name: 'a set-up job outside the workflows',
      files: { '.github/copilot-setup-steps.yml': setUpJob('copilot-setup-steps') },
    }),
  ],
});

test.run();
