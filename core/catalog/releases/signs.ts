// Names that show up in release scripts, pipelines and their settings.

/** These wrap a released product for one more place. */
export const REPACKAGING_WORDS = [
  'helm',
  'chart',
  'charts',
  'homebrew',
  'brew',
  'winget',
  'scoop',
  'chocolatey',
  'aur',
  'ppa',
  'msi',
  'mirror',
];
/** Where a pipeline ships to, or with what. */
export const SHIPPING_MEANS = ['docker', 'npm', 'pypi', 'python', 'node'];
export const TESTS_VERSION = /\bif [^\n]{0,120}(?:version|git describe|git tag|npm view)/i;
export const VERSION_FILE =
  /(?:^|\/)(?:_*version_*(?:\.\w+)?|changelog(?:\.md)?|package\.json|cargo\.toml|pyproject\.toml|chart\.yaml)$/i;

/** What a script runs to learn whether a version is out already. */
export const LOOKS_UP_VERSION =
  /git (?:describe|tag -l|tag --list|ls-remote|rev-parse[^\n]{0,40}(?:tag|version))|npm view/i;
