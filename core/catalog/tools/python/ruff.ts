import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { flagValues, hasFlag } from '../arguments.js';
import { type ConfiguredChecks, doesWith, formatter, front, idle, linter, list } from '../rows.js';
import { findUpwards } from '../settings.js';
import type { Effect, Invocation, Tool } from '../types.js';

function ruffSettings(call: Invocation, files: Files): DataNode | undefined {
  return findUpwards(call, files, list('ruff.toml, .ruff.toml, pyproject.toml'))
    .map((path) => (path.endsWith('pyproject.toml') ? files.toml(path).get('tool', 'ruff') : files.toml(path)))
    .find((node) => node.exists);
}

const BANS = [
  ['flake8-tidy-imports', 'banned-api', 'TID251'],
  ['flake8-tidy-imports', 'banned-module-level-imports', 'TID253'],
  ['flake8-import-conventions', 'banned-from', 'ICN003'],
] as const;

const ruffChecks: ConfiguredChecks = (call, files) => {
  const settings = ruffSettings(call, files);
  const tables = settings ? [settings, settings.get('lint')] : [];
  const codes = (key: string) => [
    ...tables.flatMap((table) => [...table.get(key).strings(), ...table.get(`extend-${key}`).strings()]),
    ...flagValues(call, `--${key}`, `--extend-${key}`).flatMap(list),
  ];
  const effects: Effect[] = [];
  const selectsSecurity = codes('select').some((code) => code === 'S' || code === 'ALL');
  if (selectsSecurity && !codes('ignore').includes('S')) effects.push('sast');
  // A ban does nothing until its rule is selected, which a file that this one extends may do.
  const isSelected = (rule: string) =>
    settings?.get('extend').exists ||
    codes('select').some((code) => code === 'ALL' || (code.length > 2 && rule.startsWith(code)));
  const bans = ([table, key, rule]: (typeof BANS)[number]) =>
    isSelected(rule) && tables.some((each) => each.get(table, key).exists);
  if (BANS.some(bans)) effects.push('architecture-check');
  if (settings?.get('fix').value === true && !hasFlag(call, '--no-fix')) effects.push('fix');
  return effects;
};

export const ruff: Tool = {
  title: 'Ruff',
  ecosystem: 'python',
  namesChecksOf: 'rule',
  rows: [
    ...formatter('ruff format', '--check, --check-only, --diff'),
    idle('ruff clean, ruff rule, ruff server, ruff config, ruff analyze'),
    doesWith('--fix-only', 'fix', 'ruff'),
    linter('ruff check, ruff', '--fix', ruffChecks),
    front('astral-sh/ruff-action, chartboost/ruff-action', 'ruff', '--args', 'check'),
  ],
  settings: {
    check: 'ruff check',
    places: list('ruff.toml, .ruff.toml, pyproject.toml:tool.ruff'),
    runBy: list('hatch, rye'),
  },
  suppression: {
    marker: '# noqa',
    pattern: /# ?noqa\b/,
    blanket: /# ?noqa(?! ?:)/,
    extensions: ['.py'],
    remedy: "Name the rule in each `# noqa`, and turn on Ruff's `RUF100` and `PGH004`, or the flake8-noqa plugin",
  },
  audits: { '# noqa': /\b(?:RUF100|RUF10?|PGH004)\b|["'](?:RUF|PGH|ALL)["']/, '# type: ignore': /PGH003|["']PGH["']/ },
  hookIds: { 'ruff check': ['ruff', 'ruff-check'], 'ruff format': ['ruff-format'] },
  hkSteps: { ruff: ['ruff check', 'ruff check --fix'], ruff_format: ['ruff format --check', 'ruff format'] },
  appears: { inAdvice: true, inJunit: /^org\.ruff\b/ },
};
