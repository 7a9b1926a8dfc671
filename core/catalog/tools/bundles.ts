import type { Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import { list } from './rows.js';

/** Services and bundles that run whichever linters they find configured. */
export const LINT_SERVICES =
  list(`.codeclimate.yml, .hound.yml, .deepsource.toml, .codacy.yml, .codacy.yaml, .stickler.yml,
  .scrutinizer.yml, .mega-linter.yml, .trunk/trunk.yaml, .qlty/qlty.toml, .coderabbit.yaml, .arclint,
  .lintrunner.toml`);
export const LINT_BUNDLES = list('super-linter, megalinter, trunk, lint-action, pants, treefmt');

/** Where hooks are given the flags and plugins of any tool. */
export const HOOK_SETTINGS = '.pre-commit-config.yaml';

/** pre-commit.ci, which runs the hooks on proposed changes once it is turned on for the repository. */
export function hookServicesOf(files: Files): { reason: string; location: Location }[] {
  const section = files.yaml(HOOK_SETTINGS).get('ci');
  if (!section.exists && !files.peek('README.md')?.includes('pre-commit.ci')) return [];
  const location = section.exists ? section.location : { path: 'README.md', line: 1 };
  return [{ reason: 'pre-commit.ci is named, and whether it runs is set elsewhere.', location }];
}
