import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/interactive-setup/rule.js';

const setup = (body) => ({ 'bin/setup': `#!/bin/bash\n${body}\nbundle install\n` });

new RuleTester({ test }).run('environment/interactive-setup', rule, {
  valid: [
    { name: 'only on a terminal', files: setup('[ -t 0 ] || NAME=app\nread -p "Name: " NAME') },
    { name: 'only when unset', files: setup('if [ -z "$NAME" ]; then\nread -p "Name: " NAME\nfi') },
    { name: 'printed text', files: setup('cat <<END\nread the guide first\nEND') },
    {
      name: 'a script that is called from a branch',
      files: { ...setup('if [ -n "$PAID" ]; then\n  sh ask.sh\nfi'), 'ask.sh': 'read -p "Key: " KEY\npay login\n' },
    },
    { name: 'reading a file', files: setup('read -r VERSION < VERSION') },
    { name: 'reading a pipe', files: setup('ls | while read name; do\nread size\ndone') },
    { name: 'a release script', files: { 'bin/release': '#!/bin/bash\nread -p "Sure? " yes\ngem push a.gem\n' } },
  ],
  invalid: [
    {
      name: 'two questions are one finding',
      files: setup('read -p "Name: " NAME\nread -s PASSWORD'),
      findings: [{ messageId: 'prompts', path: 'bin/setup', line: 2 }],
    },
    {
      name: 'a question in a script that is always called',
      files: { ...setup('sh ask.sh'), 'ask.sh': 'read -p "Key: " KEY\npay login\n' },
      findings: [{ messageId: 'prompts', path: 'ask.sh', line: 1 }],
    },
    {
      name: 'a question in a target',
      files: { Makefile: 'setup:\n\t@read -p "Name: " name; createdb $$name\n' },
      findings: [{ messageId: 'prompts', path: 'Makefile', line: 2, includes: 'make setup' }],
    },
  ],
});

test.run();
