import { isWholeTool } from '../catalog/tools/toolbox.js';
import { EFFECTS } from '../catalog/tools/types.js';
import { isRecord } from '../collections.js';
import { CAPABILITIES, FAMILIES } from '../model/taxonomy.js';
import { compileDeclaredRule } from './declared-rules.js';
import { validatePack } from './schemas.js';
import type { DeclaredRule, Pack, RuleSetting } from './types.js';
import { configError, requireKnown, requireValid } from './validation.js';

interface LoadedPack {
  plugin: Pack;
  /** Declared rules are on once their pack is loaded. Rules in code wait for a preset or a setting, as in ESLint. */
  defaults: Record<string, RuleSetting>;
}

const PACK_NAME = /^(@[\w.-]+\/)?[\w@][\w.-]*$/;

const KINDS = {
  text: (value: unknown) => typeof value === 'string',
  'a number': (value: unknown) => typeof value === 'number',
  'a list': Array.isArray,
  'a pattern': (value: unknown) => value instanceof RegExp,
  'a map of keys': isRecord,
  'a function': (value: unknown) => typeof value === 'function',
};
type Kind = keyof typeof KINDS;

/** What each row of a pack's lists must have. The schema describes those of `tools`. */
const ROWS: Record<string, Record<string, Kind>> = {
  blockers: { id: 'text', cap: 'a number', check: 'a function' },
  tools: {},
  taskRunners: { id: 'text', programs: 'a list', tasks: 'a function', expand: 'a function' },
  wrappers: { commands: 'a list' },
  interpreters: { id: 'text', programs: 'a list', extensions: 'a list', interpret: 'a function' },
  hookManagers: { id: 'text', hooks: 'a function' },
  hosts: { id: 'text', title: 'text' },
  ciReaders: { id: 'text', title: 'text', read: 'a function' },
  ecosystems: { id: 'text', extensions: 'a list', manifests: 'a function', read: 'a function' },
  agents: { id: 'text', title: 'text' },
  vocabularies: { language: 'text', phrases: 'a map of keys' },
};

const PACK_KEYS = ['$schema', 'name', 'rules', 'presets', 'formatters', ...Object.keys(ROWS)];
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
  checkParts(value, origin);

  const rules = Object.entries(isRecord(value.rules) ? value.rules : {});
  const written = rules.filter(([, rule]) => isRecord(rule) && ('meta' in rule || 'check' in rule));
  for (const [name, rule] of written) checkRule(rule as Record<string, unknown>, origin, `rules.${name}`);
  const declared = Object.fromEntries(rules.filter((entry) => !written.includes(entry)));
  const data = {
    name: value.name,
    rules: isRecord(value.rules) ? declared : value.rules,
    tools: dataOfRows(value.tools, origin),
    presets: value.presets,
  };
  requireValid(validatePack, data, origin);

  const plugin = value as unknown as Pack;
  for (const [index, entry] of (plugin.tools ?? []).entries()) {
    const effects = (isWholeTool(entry) ? entry.rows : [entry]).flatMap((row) => row.effects);
    for (const effect of effects) requireKnown(origin, `tools.${index}.effects`, 'effect', effect, EFFECTS);
  }
  return withDeclaredRules(plugin, declared as Record<string, DeclaredRule>, origin);
}

function requireKind(value: unknown, kind: Kind, origin: string, key: string): void {
  if (!KINDS[kind](value)) throw configError(origin, key, `it must be ${kind}.`);
}

function checkParts(pack: Record<string, unknown>, origin: string): void {
  for (const [key, fields] of Object.entries(ROWS)) {
    const { [key]: rows = [] } = pack;
    requireKind(rows, 'a list', origin, key);
    for (const [index, row] of (rows as Record<string, unknown>[]).entries()) {
      requireKind(row, 'a map of keys', origin, `${key}.${index}`);
      for (const [name, kind] of Object.entries(fields))
        requireKind(row[name], kind, origin, `${key}.${index}.${name}`);
    }
  }
  const { formatters = {} } = pack;
  requireKind(formatters, 'a map of keys', origin, 'formatters');
  for (const [name, format] of Object.entries(formatters as object)) {
    requireKind(format, 'a function', origin, `formatters.${name}`);
  }
}

/** What each part of a whole tool must have, where it is given. */
const TOOL_PARTS: Record<string, Record<string, Kind>> = {
  settings: { check: 'text', places: 'a list' },
  suppression: { marker: 'text', pattern: 'a pattern', blanket: 'a pattern', extensions: 'a list', remedy: 'text' },
};
/** What each value in these maps of a whole tool must be. */
const TOOL_MAPS: Record<string, Kind> = { hookIds: 'a list', audits: 'a pattern' };

function rowsOfTool(tool: Record<string, unknown>, origin: string, key: string): unknown {
  const partAt = (name: string) => {
    requireKind(tool[name] ?? {}, 'a map of keys', origin, `${key}.${name}`);
    return tool[name] as Record<string, unknown> | undefined;
  };
  requireKind(tool.title, 'text', origin, `${key}.title`);
  for (const name of ['rows', 'names', 'obeys']) {
    if (name in tool) requireKind(tool[name], 'a list', origin, `${key}.${name}`);
  }
  for (const [name, fields] of Object.entries(TOOL_PARTS)) {
    const part = partAt(name);
    if (!part) continue;
    for (const [field, kind] of Object.entries(fields))
      requireKind(part[field], kind, origin, `${key}.${name}.${field}`);
  }
  for (const [name, kind] of Object.entries(TOOL_MAPS)) {
    for (const [field, value] of Object.entries(partAt(name) ?? {}))
      requireKind(value, kind, origin, `${key}.${name}.${field}`);
  }
  return tool.rows;
}

function dataOfRows(entries: unknown, origin: string): unknown {
  if (!Array.isArray(entries)) return entries;
  const rows = entries.flatMap((entry, index) =>
    'rows' in entry ? rowsOfTool(entry, origin, `tools.${index}`) : entry,
  );
  return rows.map((row) =>
    isRecord(row)
      ? Object.fromEntries(Object.entries(row).filter(([key]) => key !== 'refine' && key !== 'standsFor'))
      : row,
  );
}

function checkRule({ meta, check, prepare }: Record<string, unknown>, origin: string, key: string): void {
  requireKind(check, 'a function', origin, `${key}.check`);
  if (prepare !== undefined) requireKind(prepare, 'a function', origin, `${key}.prepare`);
  if (!isRecord(meta)) throw configError(origin, `${key}.meta`, 'it must be a map of keys.');
  requireKnown(origin, `${key}.meta.kind`, 'kind', String(meta.kind), RULE_KINDS);
  requireKnown(origin, `${key}.meta.capability`, 'capability', String(meta.capability), Object.keys(CAPABILITIES));
  requireKnown(origin, `${key}.meta.family`, 'family', String(meta.family), Object.keys(FAMILIES));
  for (const part of ['docs', 'messages', ...(meta.kind === 'submetric' ? ['submetric'] : [])]) {
    requireKind(meta[part], 'a map of keys', origin, `${key}.meta.${part}`);
  }
}

function withDeclaredRules(plugin: Pack, declared: Record<string, DeclaredRule>, origin: string): LoadedPack {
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
