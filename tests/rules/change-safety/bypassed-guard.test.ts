import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/bypassed-guard.js';
import { json } from '../../support/agent-settings.js';

const permitting = (name, permissions) => ({
  name,
  files: {
    '.claude/settings.json': JSON.stringify({ permissions }),
    'package.json': json({ name: 'shop', scripts: { clean: 'rm -rf dist', release: 'npm publish --access public' } }),
  },
});
const allow = ['Bash(git diff *)', 'Bash(npm run *)'];

new RuleTester({ test }).run('bypassed-guard', rule, {
  valid: [
    permitting('a task that asks too', { allow, ask: ['Bash(npm publish *)', 'Bash(npm run release *)'] }),
    permitting('a task that is allowed by name', { allow: ['Bash(npm run release *)'], ask: ['Bash(npm publish *)'] }),
    permitting('a task that no rule allows', { allow: ['Bash(npm test)'], deny: ['Bash(npm publish *)'] }),
    permitting('a task that only tidies up', { allow, deny: ['Bash(rm -rf *)'] }),
  ],
  invalid: [
    {
      ...permitting('a script that publishes', { allow, deny: ['Bash(npm publish *)'] }),
      findings: [{ messageId: 'bypassed', includes: '`Bash(npm run *)` lets Claude Code run `npm run release`' }],
    },
  ],
});

test.run();
