// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/side-effects/rule.js';
import { workflow } from '../../support/ci.js';

const BASE = '{ push: { branches: [main] } }';
const TAG = "{ push: { tags: ['v*'] } }";
const OIDC = 'permissions: { id-token: write }';
const ci = (on, steps, settings = '', name = 'main') => ({
  '.github/workflows/ci.yml': workflow(on, steps, settings, name),
});
const scripts = (entries) => ({ 'package.json': JSON.stringify({ name: 'shop', scripts: entries }) });

/** An application that is released with a token, and a package with trusted publishing in the pipeline `file`. */
const withPackage = (file, source) => ({
  'pyproject.toml': '[project]\nname = "shop"\n',
  'shop/cart.py': 'ITEMS = []\n',
  'widget/package.json': '{ "name": "widget" }',
  ...source,
  '.github/workflows/release.yml': workflow(TAG, ['twine upload dist/*']),
  [`.github/workflows/${file}`]: workflow(TAG, ['npm publish'], OIDC),
});

new RuleTester({ test }).run('side-effects', rule, {
  levels: [
    { name: 'a better gate on a lesser package', files: withPackage('publish-widget.yml', {}), level: 3 },
    {
      name: 'a package that holds much of the source',
      files: withPackage('publish-widget.yml', { 'widget/index.js': 'export const size = 1;\n' }),
      level: 4,
    },
    { name: 'a second channel of the product', files: withPackage('publish-shop.yml', {}), level: 4 },
    { name: 'a better gate on a repackaging', files: withPackage('winget.yml', {}), level: 3 },
    {
      name: 'an image with a development tag',
      files: ci(BASE, ['docker buildx build --push -t acme/shop:dev-$SHA .']),
      level: null,
    },
    {
      name: 'an image with a development tag and a real one',
      files: ci(BASE, ['docker buildx build --push -t acme/shop:dev -t acme/shop:latest .']),
      level: 2,
    },
    {
      name: 'an image for the tests',
      files: ci(BASE, ['{ uses: docker/build-push-action@v6, with: { push: true, tags: acme/e2e-runner } }']),
      level: null,
    },
    { name: 'a blog', files: { '.github/workflows/blog.yml': workflow(BASE, ['netlify deploy --prod']) }, level: null },
    {
      name: 'a release pipeline that also has a schedule',
      files: {
        '.github/workflows/release.yml': workflow("{ workflow_dispatch: {}, schedule: [{ cron: '0 1 * * *' }] }", [
          'npm publish',
        ]),
      },
      level: 3,
    },
    {
      name: 'a chore that copies a file to a bucket',
      files: { 'scripts/banner.sh': '#!/bin/sh\naws s3 cp banner.txt s3://shop/banner.txt\n' },
      level: null,
    },
    {
      name: 'the bookkeeping of the Arcade SDK',
      files: {
        'azure-pipelines.yml': 'trigger: [main]\npr: none\njobs:\n- template: eng/common/record.yml\n',
        'eng/common/record.yml': 'jobs:\n- job: Publish\n  steps:\n  - script: darc publish\n',
      },
      level: null,
    },
    {
      name: 'an environment that an expression chooses',
      files: ci('release', ['twine upload dist/*'], "environment: ${{ inputs.live && 'pypi' || 'testpypi' }}"),
      level: 4,
    },
    {
      name: 'an earlier step refuses a published version',
      files: ci(BASE, ['npm view shop@1 && echo already published && exit 1', 'npm publish']),
      level: 3,
    },
    {
      name: 'a topic branch is not the base',
      files: ci('{ push: { branches: [desktop-app] } }', ['npm publish']),
      level: 3,
    },
    {
      name: 'a registry whose address ends in dev',
      files: ci(TAG, ['{ name: Publish to pub.dev, run: dart pub publish -f }']),
      level: 3,
    },
    {
      name: 'a shared workflow that only the nightly calls',
      files: {
        '.github/workflows/nightly.yml': `on: ${BASE}\njobs:\n  image:\n    uses: ./.github/workflows/ci.yml\n`,
        ...ci('workflow_call', ['docker push acme/shop']),
      },
      level: null,
    },
    {
      name: 'a delivery workflow from elsewhere that is started by hand',
      files: {
        '.github/workflows/cd.yml':
          'on: workflow_dispatch\njobs:\n  maven:\n    uses: acme/shared/.github/workflows/maven.yml@v1\n',
      },
      level: 3,
    },
    {
      name: 'an unknown action in a step named for the release',
      files: ci('workflow_dispatch', ['{ name: Cut a release, uses: acme/shipit@v1 }'], '', 'release'),
      level: 3,
    },
    { name: "the project's own program releases", files: ci(TAG, ['go run ./tools release'], '', 'release'), level: 3 },
    {
      name: 'a build profile named release',
      files: ci(TAG, ['acme pack --profile release'], '', 'release'),
      level: null,
    },
    {
      name: 'a registry login before a build program',
      files: ci(TAG, ['uses: NuGet/login@v1', 'dotnet run'], OIDC),
      level: 4,
    },
    {
      name: 'a token that only signs on Azure',
      files: ci(TAG, ['uses: azure/login@v2', 'uses: azure/trusted-signing-action@v0', 'gh release create v1'], OIDC),
      level: 3,
    },
    {
      name: 'a message about verifying a signature',
      files: ci(TAG, ['docker push acme/shop', 'echo verify it with oidc'], OIDC),
      level: 3,
    },
    {
      name: 'a manifest that is rendered and then applied',
      files: { 'deploy.sh': 'kubectl create secret generic a --dry-run=client -o yaml | kubectl apply -f -\n' },
      level: 2,
    },
    {
      name: 'release instructions with a rehearsal',
      files: { 'RELEASING.md': '# Releasing\n\nDo a dry run first.\n\n```sh\ngem push shop.gem\n```\n' },
      level: 3,
    },
    {
      name: 'words of a rollback in two sentences',
      files: {
        ...ci(TAG, ['npm publish']),
        'RELEASING.md': 'If a fix is wrong, revert it. The release notes go in `NEWS`.\n',
      },
      level: 3,
    },
    {
      name: 'a report that is kept after a failure too',
      files: ci(BASE, ['pytest', '{ if: always(), run: aws s3 sync out s3://acme/runs }']),
      level: null,
    },
    {
      name: 'an Azure pipeline with a word inside its name',
      files: { 'build/azure-team-pipeline.yml': 'trigger: none\npr: none\nsteps:\n- script: npm publish\n' },
      level: 3,
    },
    {
      name: 'a tag starts a release workflow from elsewhere',
      files: {
        '.github/workflows/release.yml': `on: ${TAG}\njobs:\n  ship:\n    uses: acme/shared/.github/workflows/go.yml@v1\n`,
      },
      level: 3,
    },
    { name: 'an image for the pipeline itself', files: ci(BASE, ['docker push acme/shop-ci:1']), level: null },
    {
      name: 'a script that swaps the production container',
      files: { 'ops/restart.sh': 'docker stop shop\ndocker rm shop\ndocker run -d -e PROFILE=prod shop\n' },
      level: 2,
    },
    {
      name: 'a script that restarts a local database',
      files: { 'ops/restart.sh': 'docker rm db\ndocker run -d --name db postgres\n' },
      level: null,
    },
    {
      name: 'a printed warning is no dry run',
      files: { 'deploy.sh': 'echo "There is no dry run and no confirmation."\nfly deploy\n' },
      level: 2,
    },
    {
      name: 'set-up seeds production',
      files: { Makefile: 'setup:\n\tpsql $(PROD_DATABASE_URL) -f seed.sql\n' },
      level: 1,
    },
    {
      name: 'a template that publishes for only one of its callers',
      files: {
        'azure-pipelines.yml':
          'trigger: [main]\npr: none\njobs:\n- job: mac\n  steps:\n  - template: steps.yml\n    parameters: { os: mac }\n' +
          '- job: linux\n  steps:\n  - template: steps.yml\n    parameters: { os: linux }\n',
        'steps.yml': 'steps:\n- $' + "{{ if eq(parameters.os, 'linux') }}:\n  - script: npm publish\n",
      },
      level: 2,
    },
    { name: 'no release', files: scripts({ test: 'vitest' }), level: null },
    { name: 'only documentation', files: ci(BASE, ['mkdocs gh-deploy']), level: null },
    { name: 'only a nightly', files: ci('{ schedule: [cron: 0 0 * * *] }', ['npm publish']), level: null },
    { name: 'a test cluster', files: ci(BASE, ['kind create cluster', 'kubectl apply -f k8s']), level: null },
    { name: 'a local database', files: { '.env': 'DATABASE_URL=postgres://localhost/shop_prod\n' }, level: null },
    {
      name: 'prompts off',
      files: { '.claude/settings.json': '{"permissions":{"defaultMode":"bypassPermissions"}}' },
      level: 1,
      next: 'prompts',
    },
    {
      name: 'tests reach production',
      files: scripts({ test: 'DATABASE_URL=postgres://db.prod.example.com/shop vitest' }),
      level: 1,
    },
    {
      name: 'set-up deploys, whatever CI does',
      files: { ...scripts({ setup: 'fly deploy' }), ...ci(TAG, ['npm publish'], OIDC) },
      level: 1,
    },
    {
      name: 'a bare script',
      files: scripts({ release: 'npm publish' }),
      level: 2,
      signals: { 'release-path': true, 'release-gate': false },
    },
    {
      name: 'a script outside the usual folders',
      files: { 'ops/deploy.sh': 'rsync -a out/ web.example.com:/srv\n' },
      level: 2,
    },
    {
      name: 'a target that needs the tests',
      files: { Makefile: 'release: test\n\ttwine upload dist/*\ntest:\n\tpytest\n' },
      level: 2,
    },
    { name: 'every push', files: ci(BASE, ['fly deploy']), level: 2, next: 'every push' },
    {
      name: 'a confirmation',
      files: { 'scripts/release.sh': '#!/bin/sh\nread -p "Ship? " ok\nnpm publish\n' },
      level: 3,
    },
    { name: 'a dry run', files: scripts({ release: 'npm publish', rehearse: 'npm publish --dry-run' }), level: 3 },
    { name: 'a tag', files: ci(TAG, ['npm publish']), level: 3, signals: { 'release-gate': true } },
    {
      name: 'CI outranks a script',
      files: { ...scripts({ deploy: 'fly deploy' }), ...ci(TAG, ['npm publish']) },
      level: 3,
    },
    { name: 'an unknown tool in a release job', files: ci(TAG, ['shipper publish'], '', 'release'), level: 3 },
    { name: 'a token that only signs', files: ci(TAG, ['goreleaser release', 'cosign sign x'], OIDC), level: 3 },
    {
      name: 'provenance beside a stored token',
      files: ci(TAG, ['{ run: npm publish, env: { NODE_AUTH_TOKEN: "${{ secrets.NPM_TOKEN }}" } }'], OIDC),
      level: 3,
    },
    { name: 'trusted publishing', files: ci(TAG, ['npm publish'], OIDC), level: 4 },
    { name: 'an environment', files: ci(BASE, ['fly deploy'], 'environment: production'), level: 4 },
    { name: 'a manual job', files: { '.gitlab-ci.yml': 'ship: { script: fly deploy, when: manual }\n' }, level: 4 },
    {
      name: 'a rollback',
      files: { ...ci(TAG, ['fly deploy']), 'RELEASING.md': '# Releasing\n\n## Rollback\n\nDeploy the last tag.\n' },
      level: 4,
    },
  ],
});

test.run();
