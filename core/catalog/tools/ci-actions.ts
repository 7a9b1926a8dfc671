// The actions, orb commands and tasks of CI systems that run a tool. Those that only set one up have no row.
import { does, doesWith, front, UNDER_REVIEWDOG } from './rows.js';
import type { ToolRow } from './types.js';

const CHECKS: readonly ToolRow[] = [
  front('actions-rs/cargo', 'cargo', '--command, --args'),
  front(
    'gradle/gradle-build-action, eskatos/gradle-command-action, burrunan/gradle-cache-action',
    'gradle',
    '--arguments',
  ),
  front('goreleaser/goreleaser-action', 'goreleaser', '--args', '--version'),
  front('pyo3/maturin-action', 'maturin', '--command, --args', 'build'),
  front('cloudflare/wrangler-action', 'wrangler', '--command', 'deploy'),
  front('cake-build/cake-action', 'dotnet cake --target', '--target', 'Default'),
  front('pulumi/actions', 'pulumi', '--command'),
  does(
    'lint',
    `super-linter/super-linter, super-linter/super-linter/slim, github/super-linter, github/super-linter/slim,
    oxsecurity/megalinter, trunk-io/trunk-action, wearerequired/lint-action, codespell-project/actions-codespell,
    streetsidesoftware/cspell-action, raven-actions/actionlint, rhysd/actionlint, errata-ai/vale-action,
    fsfe/reuse-action, lycheeverse/lychee-action, ansible/ansible-lint, cpp-linter/cpp-linter-action,
    jetbrains/qodana-action, apache/skywalking-eyes, apache/skywalking-eyes/header, bnjbvr/cargo-machete,
    stoplightio/spectral-action, luizm/action-sh-checker, umbrelladocs/action-linkspector, becheran/mlc,
    gaurav-nelson/github-action-markdown-link-check, tcort/github-action-markdown-link-check,
    nosborn/github-action-markdown-cli, avto-dev/markdown-lint, lunarmodules/luacheck,
    home-assistant/actions/hassfest, arduino/arduino-lint-action, microsoft/psscriptanalyzer-action`,
  ),
  does('lint', 'reviewdog/action-actionlint, reviewdog/action-misspell', UNDER_REVIEWDOG),
  does(
    'format-check',
    `editorconfig-checker/action-editorconfig-checker, johnnymorganz/stylua-action,
    leventebajczi/intellij-idea-format`,
  ),
  does('api-check', 'obi1kenobi/cargo-semver-checks-action, joelanford/go-apidiff'),
  does('api-check', 'oasdiff/oasdiff-action/breaking, kamilkisiela/graphql-inspector'),
  does('migration-check', 'sbdchd/squawk-action, ariga/atlas-action/migrate/lint'),
  does('drift-check', 'nickcharlton/diff-check, numtide/clean-git-action, catchen/check-git-status-action'),
  doesWith('--fail-if-changed', 'drift-check', 'tj-actions/verify-changed-files'),
  does('test', 'cypress-io/github-action', {
    layer: 'end-to-end',
    refine: (call) => (call.argv.includes('--runTests=false') ? { effects: ['install'] } : undefined),
  }),
  does('test', 'google/oss-fuzz/infra/cifuzz/actions/run_fuzzers, google/clusterfuzzlite/actions/run_fuzzers', {
    layer: 'fuzz',
  }),
  does('test', 'saucelabs/saucectl-run-action, mobile-dev-inc/action-maestro-cloud', { layer: 'end-to-end' }),
  does('test', 'php-actions/phpunit, actions-rs/tarpaulin, game-ci/unity-test-runner'),
  does('install', 'ramsey/composer-install, php-actions/composer, bahmutov/npm-install'),
  doesWith('--bundler-cache', 'install', 'ruby/setup-ruby'),
];

const SCANNERS: readonly ToolRow[] = [
  does(
    'sast',
    `github/codeql-action/analyze, sonarsource/sonarcloud-github-action, sonarsource/sonarqube-scan-action,
    microsoft/security-devops-action, microsoft/devskim-action, codacy/codacy-analysis-cli-action,
    vapier/coverity-scan-action`,
    { advisory: true },
  ),
  does('sast', `bearer/bearer-action, checkmarx/kics-github-action, reviewdog/action-brakeman, crytic/slither-action`),
  does(
    'sast',
    `SonarCloudAnalyze, SonarQubeAnalyze, AdvancedSecurity-Codeql-Analyze, CodeQL3000Finalize, Semmle, BinSkim,
    MicrosoftSecurityDevOps`,
    { advisory: true },
  ),
  does('secret-scan', 'CredScan', { advisory: true }),
  does('dependency-audit', 'ComponentGovernanceComponentDetection, AdvancedSecurity-Dependency-Scanning', {
    advisory: true,
  }),
  does(
    'dependency-audit',
    `actions/dependency-review-action, golang/govulncheck-action, rustsec/audit-check, actions-rs/audit-check,
    actions-rust-lang/audit, pypa/gh-action-pip-audit, google/osv-scanner-action, anchore/scan-action,
    google/osv-scanner-action/osv-scanner-action, google/osv-scanner-action/.github/workflows/osv-scanner-reusable.yml,
    google/osv-scanner-action/.github/workflows/osv-scanner-reusable-pr.yml, snyk/actions/node, snyk/actions/python,
    snyk/actions/golang, snyk/actions/maven, snyk/actions/gradle, snyk/actions/docker, snyk/actions/dotnet,
    dependency-check/dependency-check_action, docker/scout-action, symfonycorp/security-checker-action`,
  ),
  does('workflow-audit', 'zizmorcore/zizmor-action', {
    refine: ({ argv }) => ({ advisory: !argv.includes('--advanced-security=false') }),
  }),
  does('workflow-audit', 'ossf/scorecard-action, boostsecurityio/poutine-action, getplumber/plumber', {
    advisory: true,
  }),
  does('workflow-audit', 'zgosalvez/github-actions-ensure-sha-pinned-actions'),
];

const DELIVERY: readonly ToolRow[] = [
  doesWith('--push', ['build', 'publish'], 'docker/build-push-action, docker/bake-action, depot/build-push-action'),
  does('build', 'docker/build-push-action, docker/bake-action, depot/build-push-action, pypa/cibuildwheel'),
  doesWith('--publish', 'publish', 'changesets/action'),
  doesWith('--tagName, --releaseId', ['build', 'publish'], 'tauri-apps/tauri-action'),
  does('build', 'tauri-apps/tauri-action'),
  does(
    'publish',
    `pypa/gh-action-pypi-publish, js-devtools/npm-publish, rubygems/release-gem, softprops/action-gh-release,
    ncipollo/release-action, actions/create-release, actions/upload-release-asset, svenstaro/upload-release-action,
    cycjimmy/semantic-release-action, python-semantic-release/python-semantic-release, release-plz/action,
    marcoieni/release-plz-action, googleapis/release-please-action, google-github-actions/release-please-action,
    katyo/publish-crates, taiki-e/create-gh-release-action, redhat-actions/push-to-registry,
    taiki-e/upload-rust-binary-action, haaleo/publish-vscode-extension, k-paxian/dart-package-publisher,
    r0adkll/upload-google-play, marvinpinto/action-automatic-releases, getsentry/craft,
    getsentry/action-prepare-release, jreleaser/release-action, snapcore/action-publish,
    elgohr/publish-docker-github-action, apple-actions/upload-testflight-build,
    10up/action-wordpress-plugin-deploy, mnao305/chrome-extension-upload,
    dart-lang/setup-dart/.github/workflows/publish.yml, GitHubRelease`,
  ),
  does(
    'deploy',
    `actions/deploy-pages, peaceiris/actions-gh-pages, jamesives/github-pages-deploy-action, cloudflare/pages-action,
    amondnet/vercel-action, nwtgck/actions-netlify, firebaseextended/action-hosting-deploy, azure/webapps-deploy,
    azure/functions-action, azure/k8s-deploy, azure/arm-deploy, azure/static-web-apps-deploy, serverless/github-action,
    aws-actions/amazon-ecs-deploy-task-definition, aws-actions/aws-cloudformation-github-deploy,
    google-github-actions/deploy-cloudrun, google-github-actions/deploy-appengine, akhileshns/heroku-deploy,
    google-github-actions/deploy-cloud-functions, einaregilsson/beanstalk-deploy, denoland/deployctl`,
  ),
];

const ORBS: readonly ToolRow[] = [
  does('test', 'go/test, node/test, python/test, ruby/rspec-test, rust/test, maven/test, gradle/test, bats/run'),
  does('test', 'cypress/run, cypress/run-tests', { layer: 'end-to-end' }),
  does('lint', 'orb-tools/lint'),
  does('format-check', 'rust/format'),
  does('install', 'node/install-packages, python/install-packages, ruby/install-deps, go/mod-download'),
  does('dependency-audit', 'snyk/scan'),
  does('sast', 'sonarcloud/scan', { advisory: true }),
  does('build', 'docker/build, rust/build'),
  does(
    'publish',
    'docker/publish, docker/push, aws-ecr/build-and-push-image, aws-ecr/build_and_push_image, orb-tools/publish',
  ),
  does('deploy', 'heroku/deploy-via-git, aws-ecs/deploy-service-update'),
];

export const CI_ACTIONS: readonly ToolRow[] = [...CHECKS, ...SCANNERS, ...DELIVERY, ...ORBS];
