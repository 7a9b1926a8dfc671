import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/lifecycle-guardrails.js';
import { beforeTool, json } from '../../support/agent-settings.js';

const PROJECT = {
  'package.json': json({ name: 'tally', scripts: { 'db:seed': 'node seed.js', sync: 'acmectl mirror' } }),
  'seed.js': 'console.log(1);\n',
  'src/schema.js': 'export const fields = [];\n',
  '.gitignore': 'dumps/\n',
};
const denying = (level) => (text) => ({
  name: text,
  level,
  files: { ...PROJECT, '.claude/settings.json': json({ permissions: { deny: [text] } }) },
});
const refusing = (word) => ({
  ...PROJECT,
  ...beforeTool('sh guard.sh', {
    'guard.sh': `if grep -q '${word}'; then\n  echo "That is dangerous" >&2\n  exit 2\nfi\n`,
  }),
});

new RuleTester({ test }).run('what a guard covers', rule, {
  levels: [
    { ...denying(2)('Bash(cowsay:*)'), next: 'permissions.deny' },
    ...['Bash(ls:*)', 'Bash(npm run nothing)', 'Edit(src/gone/**)', 'Read(**/*.zzz)', 'TodoWrite'].map(denying(2)),
    ...['Bash', 'Bash(git push:*)', 'Bash(sudo:*)', 'Bash(npm run db:*)', 'Bash(acmectl:*)', 'WebFetch'].map(
      denying(3),
    ),
    ...['Read(./.env)', 'Read(~/.ssh/**)', 'Read(dumps/**)', 'Edit(src/**/*.js)', 'mcp__tracker__close'].map(
      denying(3),
    ),
    { name: 'a hook against a toy', files: refusing('cowsay'), level: 2 },
    { name: 'a hook against a deletion', files: refusing('rm -r'), level: 3 },
    { name: "a hook against the repository's own tool", files: refusing('acmectl'), level: 3 },
  ],
});

test.run();
