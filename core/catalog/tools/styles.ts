// Where formatters and linters keep the settings that guidance likes to repeat, and which tools do the same job.

import { list } from './rows.js';
import { rc } from './settings.js';

export type StyleSetting = 'lineLength' | 'indentation';

export interface StyleSource {
  tool: string;
  /** The ecosystem whose code it shapes. */
  ecosystem: string;
  files: readonly string[];
  lineLength?: RegExp;
  /** The width of one level. */
  indentation?: RegExp;
  /** It indents with tabs, so the width says nothing. */
  tabs?: RegExp;
}

const number = (key: string) => new RegExp(`(?<![\\w-])(?:${key})["']?\\s*[:=]\\s*(\\d+)`, 'g');

export const STYLE_SOURCES: readonly StyleSource[] = [
  {
    tool: 'Prettier',
    ecosystem: 'javascript',
    files: list(rc('prettier')),
    lineLength: number('printWidth'),
    indentation: number('tabWidth'),
    tabs: /useTabs["']?: *true/g,
  },
  {
    tool: 'Biome',
    ecosystem: 'javascript',
    files: list('biome.json, biome.jsonc'),
    lineLength: number('lineWidth'),
    indentation: number('indentWidth'),
    tabs: /"indentStyle": *"tab"/g,
  },
  {
    tool: 'Ruff|Black|Flake8|Pylint',
    ecosystem: 'python',
    files: list('pyproject.toml, ruff.toml, .ruff.toml, .flake8, setup.cfg, .pylintrc'),
    lineLength: number('(?:max-)?line[-_]length'),
    indentation: number('indent-width'),
    tabs: /indent-style *= *"tab"/g,
  },
  {
    tool: 'rustfmt',
    ecosystem: 'rust',
    files: list('rustfmt.toml, .rustfmt.toml'),
    lineLength: number('max_width'),
    indentation: number('tab_spaces'),
    tabs: /hard_tabs *= *true/g,
  },
  { tool: 'RuboCop', ecosystem: 'ruby', files: ['.rubocop.yml'], lineLength: /LineLength:\s+Max: *(\d+)/g },
  { tool: 'mix format', ecosystem: 'elixir', files: ['.formatter.exs'], lineLength: number('line_length') },
  {
    tool: 'clang-format',
    ecosystem: 'c',
    files: list('.clang-format, _clang-format'),
    lineLength: number('ColumnLimit'),
    indentation: number('IndentWidth'),
    tabs: /UseTab: *(?:Always|ForIndentation)/g,
  },
];

/** For each tool, those that a project takes in its place. All are named as their packages are. */
export const RIVAL_TOOLS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    prettier: '@biomejs/biome, oxfmt, dprint',
    eslint: '@biomejs/biome, oxlint',
    jest: 'vitest, mocha',
    mocha: 'vitest, jest',
    vitest: 'jest',
    black: 'ruff',
    isort: 'ruff',
    flake8: 'ruff',
    mypy: 'pyright, basedpyright, ty, pyrefly',
  }).map(([tool, rivals]) => [tool, list(rivals)]),
);

/** A command line that runs a package's program, which the first group names. */
export const RUNS_PACKAGE =
  /(?:^|&& )(?:(?:npx|bunx|uvx|pnpm(?: exec)?|yarn|(?:uv|poetry|pdm) run|bundle exec|python3? -m) )?([a-z][\w-]*)(?= |$)/g;
