import { isRecord, unique } from '../../core/collections.js';
import type { Settings } from '../../core/config/settings.js';
import type { SettingsChange } from '../../core/model/diff.js';
import { baseName } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { countOf, excerpt, listOf } from '../../core/text.js';
import type { Baseline } from '../baseline/format.js';
import type { Trees } from './sides.js';
import { differs } from './trees.js';

const MOST_KEYS = 8;

function textOf(tree: Snapshot, path: string): string {
  const text = tree.read(path);
  return typeof text === 'string' ? text : '';
}

/** Some keys of a `package.json`, as text. The rest of it is none of the linter's business. */
function manifestFields(tree: Snapshot, path: string, ...keys: string[]): string {
  try {
    const manifest = JSON.parse(textOf(tree, path));
    return keys.map((key) => JSON.stringify(manifest[key])).join('');
  } catch {
    return '';
  }
}

function verbFor({ base, head }: Trees, path: string): string {
  if (base.read(path) === undefined) return 'added';
  return head.read(path) === undefined ? 'removed' : 'changed';
}

/** `paths` are the files that either side's configuration is made of. */
export function configurationChanges(trees: Trees, paths: string[], base: Settings, head?: Settings): SettingsChange[] {
  const isChanged = (path: string) =>
    baseName(path) === 'package.json'
      ? manifestFields(trees.base, path, 'fluency') !== manifestFields(trees.head, path, 'fluency')
      : differs(trees.base, trees.head, path);
  const keys = head ? changedKeys(base, head) : [];
  const effect = keys.length > 0 ? ` After the merge, ${listOf(keys, MOST_KEYS)}.` : '';
  return unique(paths)
    .filter(isChanged)
    .map((path, index) => ({
      kind: 'configuration',
      path,
      message: `This part of the linter’s configuration is ${verbFor(trees, path)}.${index === 0 ? effect : ''}`,
    }));
}

function changedKeys(before: Settings, after: Settings): string[] {
  const [was, is] = [new Map(flatten('', before.config)), new Map(flatten('', after.config))];
  const show = (value?: string) => (value === undefined ? 'unset' : `\`${excerpt(value)}\``);
  // Another preset changes dozens of severities, which must not crowd out a waiver or a rule that is turned off.
  const isRoutine = (key: string) => key.startsWith('rules.') && is.get(key) !== 'off';
  return unique([...was.keys(), ...is.keys()])
    .filter((key) => was.get(key) !== is.get(key))
    .sort((a, b) => Number(isRoutine(a)) - Number(isRoutine(b)))
    .map((key) => `\`${key}\` is ${show(is.get(key))} (now ${show(was.get(key))})`);
}

function flatten(key: string, value: unknown): [string, string][] {
  if (!isRecord(value)) return [[key, typeof value === 'string' ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([name, inner]) => flatten(key ? `${key}.${name}` : name, inner));
}

export function baselineChanges(path: string, before?: Baseline, after?: Baseline): SettingsChange[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const accepted = new Set(before?.findings.map(({ fingerprint }) => fingerprint));
  const more = after?.findings.filter(({ fingerprint }) => !accepted.has(fingerprint)) ?? [];
  const lowered = (before?.levels ?? []).filter(
    (held) =>
      !after?.levels.some(({ id, scope, level }) => id === held.id && scope === held.scope && level >= held.level),
  );
  const effects = [
    ...(more.length > 0 ? [`accepts ${countOf(more.length, 'more finding')}`] : []),
    ...(lowered.length > 0 ? [`no longer holds ${listOf(lowered.map(({ id, level }) => `${id} at L${level}`))}`] : []),
  ];
  const verb = before && after ? 'changed' : after ? 'added' : 'removed';
  const effect = effects.length > 0 ? ` It ${effects.join(', and ')}, which counts only after the merge.` : '';
  return [{ kind: 'baseline', path, message: `The baseline is ${verb}.${effect}` }];
}
