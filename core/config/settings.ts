import { join } from 'node:path';
import { createRegistry, type Registry } from '../engine/registry.js';
import type { Policy } from '../model/policy.js';
import { noSources } from '../snapshot/sources/library.js';
import type { Sources } from '../snapshot/sources/types.js';
import type { Snapshot } from '../snapshot/types.js';
import { LayerCollector, type Preset } from './layers.js';
import { mergeLayers, overridesOf } from './merge.js';
import { overridePolicy } from './policy.js';
import { resolveProfiles } from './profiles.js';
import { type ResolvedRule, resolveRules } from './rule-settings.js';
import { validateConfig } from './schemas.js';
import { sourcedOverrides, withSourcePresets } from './source-presets.js';
import { createSourceReader, type SourceReader } from './sources.js';
import type { Source } from './trust.js';
import type { Config, Layer, Pack } from './types.js';
import { requireValid } from './validation.js';

/** What ships with the product. The engine is given it, and knows none of it by name. */
export interface Defaults {
  plugins: readonly Pack[];
  presets: Readonly<Record<string, Preset>>;
  /** What every configuration starts from. */
  base: Config;
  policy: Policy;
}

export interface SettingsRequest {
  snapshot: Snapshot;
  scope?: string;
  /** A file to use instead of the repository's own, or false for none at all. */
  configFile?: string | false;
  /** Presets to apply after those that the configuration extends. */
  presets?: readonly string[];
  /** Settings from the command line, which win over all others. */
  rules?: Config['rules'];
  /** The id of the one agent to score for. */
  agent?: string;
  /**
   * True runs the repository's JavaScript configuration and packs, and false runs none at all. By default they run when
   * `configFile` names them, or when this copy of the linter is the one that the repository installed.
   */
  trust?: boolean;
  /** @deprecated Use `trust`. */
  mayRunCode?: boolean;
  /** Reads the files in place of the usual reader, and then decides what code may run. */
  reader?: SourceReader;
  /** The other repositories that a preset can come from. */
  sources?: () => Sources;
}

/** A configuration, loaded and checked. */
export interface Settings {
  registry: Registry;
  policy: Policy;
  /** The rules that a scan must run, with their options. */
  rules: Record<string, object>;
  /** Every layer in one, which is itself a valid configuration. */
  config: Config;
  /** The file that was found or named. */
  source?: Source;
  /** The files that it led to. */
  files: readonly Source[];
  /** The names of the packs that it loaded. */
  packs: readonly string[];
}

export async function resolveSettings(request: SettingsRequest, defaults: Defaults): Promise<Settings> {
  const { scope = '', configFile, sources = noSources } = request;
  const reader = withSourcePresets(request.reader ?? (await readerFor(request)), sources);
  const named = configFile ? reader.named(configFile) : undefined;
  const source = configFile === undefined ? reader.find(scope) : named;
  const collector = new LayerCollector(reader, defaults.presets);
  const withoutFile: Source = { file: join(process.cwd(), 'fluency.config'), label: 'the command line' };
  await collector.addRoot(source ?? withoutFile, source && (await reader.load(source)), request.presets ?? []);

  const fromFlags: Layer = { config: { rules: request.rules ?? {} }, origin: '--rule' };
  // Most runs have nothing to validate, and so never load the validator.
  if (Object.keys(request.rules ?? {}).length > 0) requireValid(validateConfig, fromFlags.config, fromFlags.origin);
  const layers = [{ config: defaults.base, origin: 'the defaults', builtIn: true }, ...collector.layers, fromFlags];
  const registry = createRegistry([...defaults.plugins, ...collector.packs]);
  const rules = await resolveRules(layers, registry);
  const merged = mergeLayers(layers);
  const packs = collector.packs.map(({ name }) => name);
  const policy: Policy = {
    ...overridePolicy(defaults.policy, layers, merged, registry),
    ...resolveProfiles(layers, registry, request.agent),
    severities: Object.fromEntries(
      [...rules].flatMap(([id, { severity }]) => (severity === 'off' ? [] : [[id, severity]])),
    ),
    overrides: [...sourcedOverrides(collector.files), ...overridesOf(layers, packs)],
  };

  // Turning a submetric or a guardrail off silences it, but it is still measured.
  const running = [...rules].filter(
    ([id, { severity }]) => severity !== 'off' || (policy.scoring && registry.rules.get(id)?.meta.kind !== 'problem'),
  );
  return {
    registry,
    policy,
    rules: Object.fromEntries(running.map(([id, { options }]) => [id, options])),
    config: effectiveConfig(merged, rules, policy),
    source,
    files: collector.files,
    packs,
  };
}

async function readerFor({ snapshot, mayRunCode, trust = mayRunCode }: SettingsRequest): Promise<SourceReader> {
  if (snapshot.kind !== 'commit') return createSourceReader(snapshot, { trust });
  const copy = (await import('./commit-copy.js')).createCommitCopy(snapshot);
  // A library shares its process, and must leave the current folder alone.
  return createSourceReader(snapshot, { trust, copy: { ...copy, within: (work) => work() } });
}

function effectiveConfig(merged: Config, rules: ReadonlyMap<string, ResolvedRule>, policy: Policy): Config {
  const settings = [...rules].map(([id, { severity, options }]) => [
    id,
    Object.keys(options).length > 0 ? [severity, options] : severity,
  ]);
  return {
    ...merged,
    rules: Object.fromEntries(settings),
    scoring: policy.scoring,
    weights: policy.weights,
    thresholds: { ...merged.thresholds, ladder: policy.thresholds },
    notApplicable: policy.waivers,
  };
}
