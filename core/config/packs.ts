import { isRecord } from '../collections.js';
import { EFFECTS } from '../facts/tools/types.js';
import type { Plugin } from '../model/plugin.js';
import { CAPABILITIES, FAMILIES } from '../model/taxonomy.js';
import { compileDeclaredRule } from './declared-rules.js';
import type { DeclaredRule, RuleSetting } from './types.js';
import { configError, requireKnown, requireValid } from './validation.js';
import { pack as validatePack } from './validators.cjs';

export interface LoadedPack {
  plugin: Plugin;
  /** Declared rules are on once their pack is loaded. Rules in code wait for a preset or a setting, as in ESLint. */
  defaults: Record<string, RuleSetting>;
}

const PACK_NAME = /^(@[\w.-]+\/)?[\w@][\w.-]*$/;
const LIST_KEYS = ['blockers', 'tools', 'taskRunners', 'ciReaders', 'agents', 'vocabularies'];
const PACK_KEYS = ['$schema', 'name', 'rules', 'presets', 'formatters', ...LIST_KEYS];
const RULE_KINDS = ['submetric', 'guardrail', 'problem'];

/** Checks what a file or a configuration gave as a pack, and compiles the rules that it declares. */
export function toPack(value: unknown, origin: string): LoadedPack {
  if (!isRecord(value)) throw configError(origin, '', 'a rule pack must be a map of keys, with a "name".');
  if (typeof value.name !== 'string' || !PACK_NAME.test(value.name)) {
    throw configError(
      origin,
      'name',
      'a rule pack needs a name such as "acme" or "@acme/rules", which starts its ids.',
    );
  }
  for (const key of Object.keys(value)) requireKnown(origin, '', 'key', key, PACK_KEYS);
  for (const key of LIST_KEYS) {
    if (value[key] !== undefined && !Array.isArray(value[key])) throw configError(origin, key, 'it must be a list.');
  }

  const rules = Object.entries(isRecord(value.rules) ? value.rules : {});
  const written = rules.filter(([, rule]) => isRecord(rule) && ('meta' in rule || 'check' in rule));
  for (const [name, rule] of written) checkRule(rule as Record<string, unknown>, origin, `rules.${name}`);
  const declared = Object.fromEntries(rules.filter((entry) => !written.includes(entry)));
  const data = {
    name: value.name,
    rules: isRecord(value.rules) ? declared : value.rules,
    tools: dataOfRows(value.tools),
  };
  requireValid(validatePack, data, origin);

  const plugin = value as unknown as Plugin;
  for (const [index, { effects }] of (plugin.tools ?? []).entries()) {
    for (const effect of effects) requireKnown(origin, `tools.${index}.effects`, 'effect', effect, EFFECTS);
  }
  return withDeclaredRules(plugin, declared as Record<string, DeclaredRule>, origin);
}

function dataOfRows(rows: unknown): unknown {
  if (!Array.isArray(rows)) return rows;
  return rows.map((row) =>
    isRecord(row) ? Object.fromEntries(Object.entries(row).filter(([key]) => key !== 'refine')) : row,
  );
}

function checkRule({ meta, check }: Record<string, unknown>, origin: string, key: string): void {
  if (typeof check !== 'function') throw configError(origin, `${key}.check`, 'it must be a function.');
  if (!isRecord(meta)) throw configError(origin, `${key}.meta`, 'it must be a map of keys.');
  requireKnown(origin, `${key}.meta.kind`, 'kind', String(meta.kind), RULE_KINDS);
  requireKnown(origin, `${key}.meta.capability`, 'capability', String(meta.capability), Object.keys(CAPABILITIES));
  requireKnown(origin, `${key}.meta.family`, 'family', String(meta.family), Object.keys(FAMILIES));
  for (const part of ['docs', 'messages', ...(meta.kind === 'submetric' ? ['submetric'] : [])]) {
    if (!isRecord(meta[part])) throw configError(origin, `${key}.meta.${part}`, 'it must be a map of keys.');
  }
}

function withDeclaredRules(plugin: Plugin, declared: Record<string, DeclaredRule>, origin: string): LoadedPack {
  const rules = { ...plugin.rules };
  const defaults: LoadedPack['defaults'] = {};
  for (const [name, declaration] of Object.entries(declared)) {
    const rule = compileDeclaredRule(declaration);
    if (!rule)
      throw configError(origin, `rules.${name}`, 'give exactly one of "file", "section" and "runsBeforeMerge".');
    rules[name] = rule;
    defaults[`${plugin.name}/${name}`] = declaration.severity ?? 'warn';
  }
  return { plugin: { ...plugin, rules }, defaults };
}
