import { freeOperandsOf, hasFlag } from '../arguments.js';
import { does, doesWith, formatter, generator, idle, linter, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { biome } from './biome.js';
import { dependencyCruiser } from './dependency-cruiser.js';
import { dprint } from './dprint.js';
import { eslint, oxlint } from './eslint.js';
import { nextBuild } from './next.js';
import { prettier } from './prettier.js';
import { stylelint } from './stylelint.js';
import { typescript } from './typescript.js';

const INSTALLS = `npm install, npm i, npm ci, pnpm install, pnpm i, yarn install, bun install, bun i, bun ci,
  vp install, vp i`;

const NAME_FILTERS = '-t, --testNamePattern, --test-name-pattern, --testPathPattern, --testPathPatterns';

export const JAVASCRIPT: readonly ToolEntry[] = [
  eslint,
  biome,
  oxlint,
  stylelint,
  prettier,
  dprint,
  dependencyCruiser,
  typescript,

  doesWith('-g, --global', [], INSTALLS),
  does('install', `${INSTALLS}, deno install, rush install, rush update, lerna bootstrap`),
  does('dependency-audit', 'npm audit, pnpm audit, yarn audit, yarn npm audit, bun audit, deno audit', {
    refine: (call) => (hasFlag(call, 'fix', '--fix') ? { effects: [] } : undefined),
  }),
  does('dependency-audit', 'audit-ci, better-npm-audit, retire, auditjs, improved-yarn-audit'),
  doesWith('--check', 'lint', 'pnpm dedupe, yarn dedupe'),
  does('lint', 'yarn constraints'),
  does(
    'publish',
    `npm publish, pnpm publish, yarn publish, yarn npm publish, bun publish, deno publish, jsr publish, lerna publish,
    changeset publish, semantic-release, release-it, np, vsce publish, ovsx publish, rush publish, nx release,
    auto shipit, clean-publish, electron-forge publish, eas submit, npm stage publish`,
  ),
  doesWith('--publish always, -p always', ['build', 'publish'], 'electron-builder'),
  does('destroy', 'npm unpublish'),
  does('build', 'npm pack, pnpm pack, yarn pack, vsce package'),
  does('architecture-check', 'turbo boundaries'),
  does('affected', 'nx affected, nx print-affected, nx affected:test, nx affected:lint, nx affected:build, moon ci'),
  doesWith('--affected', 'affected', 'nx, turbo, moon'),
  doesWith('--since', 'affected', 'lerna, yarn workspaces foreach'),
  doesWith('--impacted-by, --impacted-by-except', 'affected', 'rush'),
  does([], 'turbo, pnpm', {
    refine: ({ argv }) => (argv.some((word) => word.includes('...[')) ? { effects: ['affected'] } : undefined),
  }),
  does([], 'yarn', { refine: (call) => (freeOperandsOf(call).length === 0 ? { effects: ['install'] } : undefined) }),
  does('format-check', 'nx format:check'),
  does('fix', 'nx format:write, nx format'),
  does('clean', 'nx reset, rimraf, del-cli, premove, trash, shx rm'),
  doesWith('related', 'test', 'vitest', { focused: true }),
  idle('vitest bench, vitest list, playwright install, playwright install-deps, cypress install, cypress verify'),
  testRunner('vitest, jest, bun test, react-scripts test, craco test, rstest, vp test', {
    filters: NAME_FILTERS,
    updates: '-u, --update',
  }),
  testRunner('mocha, _mocha, ts-mocha, jasmine, tap, tape, uvu, qunit, borp, lab, karma start, ng test, ember test', {
    filters: '-g, --grep, --fgrep, --filter',
  }),
  testRunner('ava', { filters: '-m, --match', updates: '-u' }),
  testRunner('deno test, hardhat test, vue-cli-service test:unit, web-test-runner, wtr', { filters: '--filter' }),
  { ...testRunner('node, tsx', { filters: NAME_FILTERS }), flags: ['--test'] },
  testRunner('playwright test', { layer: 'end-to-end', filters: '-g, --grep', updates: '-u' }),
  testRunner(
    `cypress run, wdio, nightwatch, testcafe, detox test, codeceptjs run, ng e2e, test-storybook, vscode-test,
    cucumber-js, maestro test, backstop test, saucectl run`,
    { layer: 'end-to-end', filters: '--spec' },
  ),
  does('test', 'newman run, dredd, pact-verifier, hurl, bru run', { layer: 'integration' }),
  does('test', 'jazzer, jsfuzz', { layer: 'fuzz' }),
  does('snapshot-update', 'backstop approve'),
  does('fix', 'ultracite fix, gts fix, syncpack format, syncpack fix-mismatches, manypkg fix'),
  linter(`xo, standard, semistandard, ts-standard, tslint, jshint, deno lint, ember-template-lint, htmlhint,
    html-validate, knip, depcheck, publint, attw, sherif, manypkg check, syncpack lint, syncpack list-mismatches,
    lockfile-lint, npmPkgJsonLint, gts lint, gts check, ultracite check, ls-lint, solhint, jscpd, ts-prune,
    vp check`),
  ...formatter('deno fmt, oxfmt, pretty-quick, sort-package-json, vp fmt', '--check, --list-different'),
  does('type-check', 'svelte-check, astro check, deno check, flow check, tsd, nuxi typecheck, nuxt typecheck, tstyche'),
  does('architecture-check', 'steiger, sheriff verify'),
  doesWith('--circular, -c', 'architecture-check', 'madge, dpdm'),
  doesWith('--local, -l', 'generate', 'api-extractor run'),
  does('api-check', 'api-extractor run, graphql-inspector diff, rover graph check, rover subgraph check'),
  ...generator('graphql-codegen, openapi-typescript, kysely-codegen, relay-compiler', '--check, --verify, --validate'),
  does(
    'generate',
    'openapi-ts, orval, json2ts, typechain, wrangler types, supabase gen, lingui extract, kubb generate',
  ),
  nextBuild,
  does(
    'build',
    `vite build, vp build, nuxt build, nuxi build, astro build, ng build, nest build, remix build,
    gatsby build, react-scripts build, react-router build, vue-cli-service build, ember build, parcel build, bun build,
    deno compile, rsbuild build, rslib build, docusaurus build, vitepress build, storybook build, electron-builder,
    tauri build, ncc build, expo export, eas build, hardhat compile, node-gyp, napi build`,
  ),
  does(
    'run',
    `vite, vp dev, next dev, next start, nuxt dev, nuxi dev, astro dev, ng serve, nest start, remix dev, gatsby develop,
    react-scripts start, react-router dev, vue-cli-service serve, ember serve, webpack serve, webpack-dev-server,
    rsbuild dev, parcel, nodemon, ts-node-dev, tsx watch, wrangler dev, vercel dev, netlify dev, expo start, electron,
    react-native start, tauri dev, docusaurus start, vitepress dev, storybook dev, http-server, serve, pm2 start`,
  ),
  does('build', 'webpack, rollup, rolldown, esbuild, tsup, tsdown, unbuild, swc, babel, microbundle, rspack, bunchee'),
  does('doctor', 'expo-doctor, expo doctor, react-native doctor, npm doctor, envinfo'),
];
