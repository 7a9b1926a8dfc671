// Opens a tool's configuration, to tell what it really checks here.

import { ancestry, childPath, directoryOf, joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { flagValues, freeOperandsOf, hasFlag } from './arguments.js';
import { type ConfiguredChecks, list } from './rows.js';
import type { Effect, Invocation } from './types.js';

const MOST_TSCONFIGS = 12;

/** The files with one of the names in the working directory or above it, nearest first. */
export function findUpwards({ directory }: Invocation, files: Files, names: readonly string[]): string[] {
  return ancestry(directory).flatMap((folder) => names.map((name) => childPath(folder, name)).filter(files.isFile));
}

function configOf(call: Invocation, files: Files, names: readonly string[]): string | undefined {
  const named = flagValues(call, '--config', '-c').flatMap((path) => joinPath(call.directory, path) ?? []);
  return named.find(files.isFile) ?? findUpwards(call, files, names)[0];
}

/** A file's lines, less those that are only a comment. */
export function activeLines(files: Files, path: string | undefined): string[] {
  const text = path === undefined ? '' : (files.text(path) ?? '');
  return text.split('\n').filter((line) => !/^(?:#|\/\/|\*|\/\*)/.test(line.trimStart()));
}

const TURNED_OFF = /\b(?:off|false)\b|: ?0\b/;

/** Checks that show as a plugin's or a rule's name on a line that does not turn it off. */
function byMarkers(names: string, markers: readonly [Effect, string][]): ConfiguredChecks {
  return (call, files) => {
    const lines = activeLines(files, configOf(call, files, list(names))).filter((line) => !TURNED_OFF.test(line));
    const text = lines.join('\n');
    return markers.filter(([, words]) => list(words).some((word) => text.includes(word))).map(([effect]) => effect);
  };
}

export const eslintChecks = byMarkers(
  `eslint.config.js, eslint.config.mjs, eslint.config.cjs, eslint.config.ts, eslint.config.mts, .eslintrc.js,
  .eslintrc.cjs, .eslintrc.json, .eslintrc.yml, .eslintrc.yaml, .eslintrc, .oxlintrc.json, .oxlintrc.jsonc`,
  [
    ['sast', 'eslint-plugin-security, plugin:security/, no-unsanitized, eslint-plugin-sdl, security-node'],
    ['secret-scan', 'no-secrets'],
    ['architecture-check', 'no-restricted-paths, no-restricted-imports, plugin-boundaries, enforce-module-boundaries'],
    ['custom-check', 'no-restricted-syntax, local-rules, rulesdir, eslint-rules/, ./eslint-plugin, jsPlugins'],
  ],
);

export const biomeChecks = byMarkers('biome.json, biome.jsonc', [
  ['architecture-check', 'noRestrictedImports'],
  ['custom-check', '.grit'],
]);

export const clippyChecks = byMarkers('clippy.toml, .clippy.toml', [
  ['custom-check', 'disallowed-methods, disallowed-types, disallowed-macros'],
]);

export const rubocopChecks = byMarkers('.rubocop.yml', [['custom-check', 'rubocop/cop/, ./lib/, ./rubocop/']]);

export const swiftlintChecks = byMarkers('.swiftlint.yml', [['custom-check', 'custom_rules:']]);

export const phpstanChecks = byMarkers('phpstan.neon, phpstan.neon.dist, phpstan.dist.neon', [
  ['architecture-check', 'phpat'],
  ['custom-check', 'phpstan.rules.rule'],
]);

const GOLANGCI_FILES = list('.golangci.yml, .golangci.yaml, .golangci.toml, .golangci.json');

export const golangciChecks: ConfiguredChecks = (call, files) => {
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
  if (isOn('depguard') && hasSettings('depguard')) effects.push('architecture-check');
  if ((isOn('forbidigo') && hasSettings('forbidigo')) || hasSettings('custom')) effects.push('custom-check');
  return effects;
};

function ruffSettings(call: Invocation, files: Files): DataNode | undefined {
  return findUpwards(call, files, list('ruff.toml, .ruff.toml, pyproject.toml'))
    .map((path) => (path.endsWith('pyproject.toml') ? files.toml(path).get('tool', 'ruff') : files.toml(path)))
    .find((node) => node.exists);
}

export const ruffChecks: ConfiguredChecks = (call, files) => {
  const settings = ruffSettings(call, files);
  const tables = settings ? [settings, settings.get('lint')] : [];
  const codes = (key: string) => [
    ...tables.flatMap((table) => [...table.get(key).strings(), ...table.get(`extend-${key}`).strings()]),
    ...flagValues(call, `--${key}`, `--extend-${key}`).flatMap(list),
  ];
  const effects: Effect[] = [];
  const selectsSecurity = codes('select').some((code) => code === 'S' || code === 'ALL');
  if (selectsSecurity && !codes('ignore').includes('S')) effects.push('sast');
  if (tables.some((table) => table.get('flake8-tidy-imports', 'banned-api').exists)) effects.push('architecture-check');
  if (settings?.get('fix').value === true && !hasFlag(call, '--no-fix')) effects.push('fix');
  return effects;
};

function tsconfigAt(directory: string, target: string, files: Files): string | undefined {
  const path = joinPath(directory, target);
  const candidates = path === undefined ? [] : [path, `${path}.json`, childPath(path, 'tsconfig.json')];
  return candidates.find((candidate) => candidate.endsWith('.json') && files.isFile(candidate));
}

/** Whether a compiler option is on in the project that `tsc` is given, in what it extends or in what it refers to. */
export function hasTypeScriptOption(call: Invocation, files: Files, option: string): boolean {
  if (hasFlag(call, `--${option}`)) return true;
  const target = flagValues(call, '-p', '--project', '-b', '--build')[0] ?? freeOperandsOf(call)[0] ?? '.';
  // Given source files, the compiler reads no settings.
  if (/\.[cm]?tsx?$/.test(target)) return false;
  const first = tsconfigAt(call.directory, target, files) ?? findUpwards(call, files, ['tsconfig.json'])[0];
  const queue = new Set(first === undefined ? [] : [first]);
  for (const path of queue) {
    const config = files.json(path);
    const value = config.get('compilerOptions', option).value;
    if (typeof value === 'boolean') return value;
    const bases = config.get('extends').strings();
    // The community's shared bases all turn `strict` on.
    if (option === 'strict' && bases.some((base) => base.startsWith('@tsconfig/') || base.includes('strict')))
      return true;
    const references = config.get('references').items();
    for (const next of [...bases, ...references.flatMap((reference) => reference.get('path').strings())]) {
      const found = tsconfigAt(directoryOf(path), next, files);
      if (found !== undefined && queue.size < MOST_TSCONFIGS) queue.add(found);
    }
  }
  return false;
}
