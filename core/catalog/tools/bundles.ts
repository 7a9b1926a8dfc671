import type { Files } from '../../syntax/files.js';
import { list } from './rows.js';

/** Services and bundles that run whichever linters they find configured. */
export const LINT_SERVICES =
  list(`.codeclimate.yml, .hound.yml, .deepsource.toml, .codacy.yml, .codacy.yaml, .stickler.yml,
  .scrutinizer.yml, .mega-linter.yml, .trunk/trunk.yaml, .qlty/qlty.toml, .coderabbit.yaml, .arclint,
  .lintrunner.toml`);
export const LINT_BUNDLES = list('super-linter, megalinter, trunk, lint-action, pants, qlty, lintrunner, treefmt');

/** Where hooks are given the flags and plugins of any tool. */
export const HOOK_SETTINGS = '.pre-commit-config.yaml';

/** Whether pre-commit.ci runs the hooks on proposed changes. */
export const usesHookService = (files: Files): boolean =>
  files.yaml(HOOK_SETTINGS).get('ci').exists || (files.peek('README.md') ?? '').includes('pre-commit.ci');
