import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/silent-setup-failure/rule.js';

const setup = (body) => ({ 'bin/setup': `#!/bin/bash\n${body}\nbundle install\n` });

new RuleTester({ test }).run('environment/silent-setup-failure', rule, {
  valid: [
    { name: 'announced', files: setup('echo "Looking for psql"\ncommand -v psql >/dev/null || exit 1') },
    { name: 'a program that prints its own error', files: setup('cd app || exit 1') },
    { name: 'a trap reports it', files: setup('trap report EXIT\n\n[ -f .env ] || exit 1') },
    { name: 'nothing to do', files: setup('[ -f Gemfile ] || exit 0') },
  ],
  invalid: [
    { name: 'a file test', files: setup('[ -f .env ] || exit 1'), findings: [{ messageId: 'silent', line: 2 }] },
    {
      name: 'a branch that only exits',
      files: setup('if ! command -v psql >/dev/null; then\n  exit 1\nfi'),
      findings: [{ messageId: 'silent', line: 2 }],
    },
  ],
});

test.run();
