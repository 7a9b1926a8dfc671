import { does, linter, list, UNDER_REVIEWDOG } from '../rows.js';
import { byMarkers, rc, variants } from '../settings.js';
import type { Tool } from '../types.js';
import { SCRIPT_EXTENSIONS } from './shared.js';

const eslintChecks = byMarkers(
  `eslint.config.js, eslint.config.mjs, eslint.config.cjs, eslint.config.ts, eslint.config.mts, .eslintrc.js,
  .eslintrc.cjs, .eslintrc.json, .eslintrc.yml, .eslintrc.yaml, .eslintrc, .oxlintrc.json, .oxlintrc.jsonc`,
  [
    ['sast', 'eslint-plugin-security, plugin:security/, no-unsanitized, eslint-plugin-sdl, security-node'],
    ['secret-scan', 'no-secrets'],
    [
      'architecture-check',
      `no-restricted-paths, no-restricted-imports, no-restricted-modules, no-restricted-require, no-internal-modules,
      plugin-boundaries, boundaries/element-types, enforce-module-boundaries`,
    ],
    ['custom-check', 'no-restricted-syntax, local-rules, rulesdir, eslint-rules/, ./eslint-plugin, jsPlugins'],
  ],
);

const AUDITS = new RegExp(
  list(`reportUnusedDisableDirectives, report-unused-disable, eslint-comments, noInlineConfig, no-inline-config,
    abusive-eslint-disable, max-warnings[= ]0`).join('|'),
);

export const eslint: Tool = {
  title: 'ESLint',
  ecosystem: 'javascript',
  namesChecksOf: 'rule',
  rows: [
    linter(
      'eslint, eslint_d, next lint, ng lint, expo lint, vue-cli-service lint, vp lint, umi lint, max lint',
      '--fix',
      eslintChecks,
    ),
    does('lint', 'reviewdog/action-eslint', UNDER_REVIEWDOG),
  ],
  settings: {
    check: 'eslint .',
    places: list(`${rc('eslint')}, package.json:eslintConfig`),
    runBy: list('next, ng, nx, react-scripts, vue-cli-service, expo, xo, gts, craco'),
  },
  suppression: {
    marker: 'eslint-disable',
    pattern: /(?:\/\/|\/\*) ?eslint-disable/,
    blanket: /eslint-disable(?:-next-line|-line)? ?(?:\*\/|--|$)/,
    extensions: SCRIPT_EXTENSIONS,
    remedy: 'Name the rule in each `eslint-disable` comment, and run ESLint with `--report-unused-disable-directives`',
    // Under a flat configuration ESLint reports a stale comment unasked.
    staleReportedWith: list(variants('eslint.config', 'js, cjs, mjs, ts, mts')),
  },
  audits: { 'eslint-disable': AUDITS, '@ts-ignore': /ban-ts-comment|prefer-ts-expect-error|typescript-eslint/ },
  hkSteps: { eslint: ['eslint', 'eslint --fix'] },
  appears: {
    inJunit: /^org\.eslint\b/,
    inNx: {
      executors: { 'eslint:lint': 'eslint .', 'linter:eslint': 'eslint .' },
      plugins: { '@nx/eslint/plugin': ['lint', 'eslint .'] },
    },
  },
};

/** It takes over the rules of ESLint, under the same names. */
export const oxlint: Tool = {
  title: 'oxlint',
  ecosystem: 'javascript',
  rows: [linter('oxlint', '--fix', eslintChecks)],
  settings: {
    check: 'oxlint',
    places: list('.oxlintrc.json, .oxlintrc.jsonc'),
    runBy: list('ultracite, vp'),
  },
  audits: { '@ts-ignore': /ban-ts-comment|prefer-ts-expect-error/ },
  hkSteps: { ox_lint: ['oxlint', 'oxlint --fix'] },
};
