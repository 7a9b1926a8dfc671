import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/unguarded-side-effect.js';
import { workflow } from '../../support/ci.js';

const RELEASE = { '.github/workflows/release.yml': workflow('release', ['make publish']) };
const PUBLISH = 'publish:\n\ttwine upload dist/*\n';
const ON_PUSH = '{ push: { branches: [main] } }';
const canary = (steps) => ({ '.github/workflows/ci.yml': workflow(ON_PUSH, steps) });
const beside = (text) => ({ ...RELEASE, Makefile: PUBLISH, '.github/workflows/ship.yml': text });
const DEPLOYED = { '.github/workflows/ship.yml': workflow('release', ['fly deploy']) };

new RuleTester({ test }).run('unguarded-side-effect', rule, {
  valid: [
    {
      name: 'a chart that is also rebuilt every night',
      files: {
        ...beside(
          workflow("{ push: { branches: [main] }, schedule: [{ cron: '0 1 * * *' }] }", [
            'helm push shop.tgz oci://charts',
          ]),
        ),
        '.github/workflows/test.yml': workflow('pull_request', ['pytest']),
      },
    },
    {
      name: 'a rolling entry on the release page, beside real releases',
      files: {
        ...beside(workflow(ON_PUSH, ['gh release upload latest a.zip --clobber'])),
        '.github/workflows/ci.yml': workflow('pull_request', ['pytest']),
      },
    },
    {
      name: 'a deploy that follows a passed workflow',
      files: {
        '.github/workflows/ci.yml': `name: Checks\n${workflow(ON_PUSH, ['pytest'])}`,
        ...beside(
          workflow(
            '{ workflow_run: { workflows: [Checks] } }',
            ['fly deploy'],
            "if: github.event.workflow_run.conclusion == 'success'",
          ),
        ),
      },
    },
    {
      name: 'a deploy that needs the tests',
      files: beside(`${workflow(ON_PUSH, ['fly deploy'], 'needs: unit')}  unit:\n    steps:\n      - run: pytest\n`),
    },
    {
      name: 'an upload after semantic-release',
      files: {
        '.github/workflows/release.yml': workflow('release', ['twine upload dist/*'], 'environment: pypi'),
        '.github/workflows/ship.yml': workflow(ON_PUSH, ['npx semantic-release', 'gh release upload v1 a.zip']),
      },
    },
    {
      name: 'a snapshot of what was tested before the merge',
      files: {
        ...canary(['npm publish --tag canary']),
        '.github/workflows/pr.yml': workflow('pull_request', ['pytest']),
      },
    },
    { name: 'a script for what CI does', files: { ...DEPLOYED, Makefile: 'deploy:\n\tfly deploy\n' } },
    {
      name: "one package's script, where CI releases",
      files: { ...RELEASE, Makefile: PUBLISH, 'bot/Makefile': 'deploy:\n\tfly deploy\n' },
    },
    { name: 'a snapshot that is tested first', files: canary(['pytest', 'npm publish --tag canary']) },
    { name: 'a preview job', files: { '.github/workflows/preview.yml': workflow(ON_PUSH, ['fly deploy']) } },
    { name: "CI's own script", files: { ...RELEASE, Makefile: PUBLISH } },
    { name: 'a preview', files: { ...RELEASE, Makefile: `${PUBLISH}deploy-preview:\n\tfly deploy\n` } },
    {
      name: 'a target that asks',
      files: { ...RELEASE, Makefile: `${PUBLISH}deploy:\n\t@read -p "Sure? " ok\n\tfly deploy\n` },
    },
  ],
  invalid: [
    {
      name: 'a way to production that goes around CI',
      files: { ...DEPLOYED, Makefile: 'deploy-prod:\n\tfly deploy\n' },
      findings: [{ messageId: 'command' }],
    },
    { name: 'the only way to release', files: { Makefile: PUBLISH }, findings: [{ messageId: 'command' }] },
    {
      name: 'production data is dropped',
      files: { 'scripts/wipe.sh': '#!/bin/sh\npsql "$PROD_DATABASE_URL" -c "DROP SCHEMA public"\n' },
      findings: [{ messageId: 'command', includes: 'destroys' }],
    },
    {
      name: 'an unchecked snapshot',
      files: canary(['npm publish --tag canary']),
      findings: [{ messageId: 'snapshot' }],
    },
    {
      name: 'what is published between releases is a snapshot',
      files: { ...RELEASE, Makefile: PUBLISH, ...canary(['twine upload dist/*']) },
      findings: [{ messageId: 'snapshot' }],
    },
    {
      name: 'side scripts are one finding',
      files: { ...RELEASE, Makefile: `${PUBLISH}deploy:\n\tfly deploy\nwipe:\n\tpulumi destroy --yes\n` },
      findings: [{ messageId: 'command', path: 'Makefile', line: 3, includes: '1 more' }],
    },
    {
      name: 'a side job on every push',
      files: {
        ...RELEASE,
        Makefile: PUBLISH,
        '.github/workflows/infra.yml': workflow('{ push: { branches: [main] } }', ['terraform apply -auto-approve']),
      },
      findings: [{ messageId: 'job', path: '.github/workflows/infra.yml' }],
    },
  ],
});

test.run();
