import { isRecord } from '../collections.js';
import type { Override } from '../model/report.js';
import { maskSecrets } from '../secrets/mask.js';
import { excerpt } from '../text.js';
import { severityOf } from './rule-settings.js';
import type { Config, Layer, RuleSetting } from './types.js';

/** These keys add up or have rules of their own. In every other, maps merge and the last value wins. */
const SPECIAL_KEYS = ['$schema', 'extends', 'plugins', 'rules', 'ignore'];

const plainEntries = (config: Config) => Object.entries(config).filter(([key]) => !SPECIAL_KEYS.includes(key));

function mergeValues(earlier: unknown, later: unknown): unknown {
  if (!isRecord(earlier) || !isRecord(later)) return later ?? earlier;
  // A map, since a key such as `constructor` must not find what every object inherits.
  const merged = new Map(Object.entries(earlier));
  for (const [key, value] of Object.entries(later)) merged.set(key, mergeValues(merged.get(key), value));
  return Object.fromEntries(merged);
}

export function mergeLayers(layers: readonly Layer[]): Config {
  const merged = layers.map(({ config }) => Object.fromEntries(plainEntries(config))).reduce(mergeValues, {});
  const ignore = layers.flatMap(({ config, directory = '' }) =>
    (config.ignore ?? []).map((pattern) => rebase(pattern, directory)),
  );
  return { ...(merged as Config), ignore };
}

/** Turns a pattern that is written in `directory` into one for the root, as git reads a nested `.gitignore`. */
function rebase(pattern: string, directory: string): string {
  const negation = pattern.startsWith('!') ? '!' : '';
  const body = pattern.slice(negation.length).replace(/^\.\//, '/');
  if (directory === '') return negation + body;
  const isAnchored = body.slice(0, -1).includes('/');
  return `${negation}/${directory}/${isAnchored ? body.replace(/^\//, '') : `**/${body}`}`;
}

function describeRule(setting: RuleSetting): string {
  if (typeof setting !== 'object') return severityOf(setting);
  const [severity, options] = setting;
  return options ? `${severityOf(severity)} ${excerpt(JSON.stringify(options), 200)}` : severityOf(severity);
}

function flatten(key: string, value: unknown): [string, string][] {
  if (isRecord(value)) return Object.entries(value).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));
  return [[key, maskSecrets(Array.isArray(value) ? JSON.stringify(value) : String(value))]];
}

/** What the user's layers set, beyond the presets that ship with the product. */
export function overridesOf(layers: readonly Layer[], packNames: readonly string[]): Override[] {
  const own = layers.filter(({ builtIn }) => !builtIn);
  const { ignore = [], ...rest } = mergeLayers(own);
  const rules = own.flatMap(({ config }) => Object.entries(config.rules ?? {}));
  const values = new Map([
    ...(packNames.length > 0 ? [['plugins', packNames.join(', ')] as const] : []),
    ...rules.map(([id, setting]) => [`rules.${id}`, describeRule(setting)] as const),
    ...(ignore.length > 0 ? [['ignore', ignore.join(', ')] as const] : []),
    ...Object.entries(rest).flatMap(([key, value]) => flatten(key, value)),
  ]);
  return [...values].map(([key, value]) => ({ key, value }));
}
