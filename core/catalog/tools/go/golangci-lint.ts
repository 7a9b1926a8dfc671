import { flagValues } from '../arguments.js';
import { type ConfiguredChecks, formatter, linter, list } from '../rows.js';
import { configOf, variants } from '../settings.js';
import type { Effect, Tool } from '../types.js';

const GOLANGCI_FILES = list('.golangci.yml, .golangci.yaml, .golangci.toml, .golangci.json');

const golangciChecks: ConfiguredChecks = (call, files) => {
  const path = configOf(call, files, GOLANGCI_FILES);
  if (path === undefined) return [];
  const config = path.endsWith('.toml') ? files.toml(path) : files.yaml(path);
  const linters = config.get('linters');
  const all = linters.get('enable-all').value === true || linters.get('default').value === 'all';
  const isOn = (name: string) =>
    linters.get('enable').strings().includes(name) || (all && !linters.get('disable').strings().includes(name));
  const hasSettings = (name: string) =>
    linters.get('settings', name).exists || config.get('linters-settings', name).exists;
  const effects: Effect[] = [];
  if (isOn('gosec')) effects.push('sast');
  if (['depguard', 'gomodguard'].some((name) => isOn(name) && hasSettings(name))) effects.push('architecture-check');
  if ((isOn('forbidigo') && hasSettings('forbidigo')) || hasSettings('custom')) effects.push('custom-check');
  return effects;
};

export const golangciLint: Tool = {
  title: 'golangci-lint',
  ecosystem: 'go',
  rows: [
    ...formatter('golangci-lint fmt', '--diff, -d'),
    linter('golangci-lint run', '--fix', golangciChecks),
    linter('golangci/golangci-lint-action, reviewdog/action-golangci-lint', '--args --fix', (call, files) =>
      golangciChecks({ ...call, directory: flagValues(call, '--working-directory')[0] ?? call.directory }, files),
    ),
  ],
  settings: {
    check: 'golangci-lint run',
    places: list(variants('.golangci', 'yml, yaml, toml, json')),
    runBy: list('golangci'),
  },
  suppression: {
    marker: '//nolint',
    pattern: /\/\/ ?nolint\b/,
    blanket: /nolint(?::all\b|(?!:))/,
    extensions: ['.go'],
    remedy: 'Name the linter in each `//nolint` comment, and enable `nolintlint`',
  },
  audits: { '//nolint': /\bnolintlint\b|enable-all: true|default: all/ },
  hookIds: {
    'golangci-lint run --fix': ['golangci-lint', 'golangci-lint-full'],
    'golangci-lint run': ['golangci-lint-mod', 'golangci-lint-repo-mod'],
    'golangci-lint fmt': ['golangci-lint-fmt'],
  },
  hkSteps: { golangci_lint: ['golangci-lint run', 'golangci-lint run --fix'] },
};
