import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/shared-credentials/rule.js';
import { TESTED_PROJECT, workflow } from '../../support/ci.js';

const step = (run, secret) => `{ run: ${run}, env: { TOKEN: "\${{ secrets.${secret} }}" } }`;
const repository = (testSecret, settings = '') => ({
  ...TESTED_PROJECT,
  '.github/workflows/ci.yml': workflow('pull_request', [step('pytest', testSecret)]),
  '.github/workflows/ship.yml': workflow('release', [step('fly deploy', 'DEPLOY_TOKEN')], settings),
});

new RuleTester({ test }).run('shared-credentials', rule, {
  valid: [
    { name: 'tests have their own token', files: repository('SANDBOX_TOKEN') },
    { name: 'an environment has its own secrets', files: repository('DEPLOY_TOKEN', 'environment: production') },
  ],
  invalid: [
    {
      name: 'tests get the deploy token',
      files: repository('DEPLOY_TOKEN'),
      findings: [{ messageId: 'shared', path: '.github/workflows/ci.yml', includes: 'DEPLOY_TOKEN' }],
    },
    {
      name: 'the template asks for it',
      files: { ...repository('SANDBOX_TOKEN'), '.env.example': 'PORT=1\nDEPLOY_TOKEN=\n' },
      findings: [{ messageId: 'shared', path: '.env.example', line: 2 }],
    },
  ],
});

test.run();
