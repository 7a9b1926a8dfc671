import { directoryOf } from '../paths.js';
import { spellingHint } from '../spelling.js';
import { toPack } from './packs.js';
import { validateConfig } from './schemas.js';
import type { SourceReader } from './sources.js';
import type { Source } from './trust.js';
import type { Config, Layer, Pack } from './types.js';
import { configError, requireValid } from './validation.js';

/** A built-in preset. It sees the packs loaded so far, so that it can cover their rules too. */
export type Preset = (packs: readonly Pack[]) => Config;

const INSTALL_HINT = ' Install it in the repository, or beside the linter.';

/** Follows `extends` and `plugins`, and collects every configuration in the order in which it applies. */
export class LayerCollector {
  readonly layers: Layer[] = [];
  readonly packs: Pack[] = [];
  /** Every file that `extends` or `plugins` led to. */
  readonly files: Source[] = [];
  readonly #reader: SourceReader;
  readonly #presets: Readonly<Record<string, Preset>>;
  /** The source of each pack by name: what its presets name is resolved from there. */
  readonly #packSources = new Map<string, { source: Source; value: unknown }>();
  readonly #applied = new Set<string>();
  readonly #open: string[] = [];

  constructor(reader: SourceReader, presets: Readonly<Record<string, Preset>>) {
    this.#reader = reader;
    this.#presets = presets;
  }

  /** Adds the user's configuration. `presets` apply after those that it extends, and before its own keys. */
  async addRoot(source: Source, config: unknown, presets: readonly string[]): Promise<void> {
    this.#open.push(source.file);
    const isEmpty = config === undefined || config === null;
    const layer = isEmpty ? { config: {}, origin: source.label } : await this.#expand(config, source, source.label);
    // The user typed these, so they may lie outside the repository.
    const typed = { ...source, ofRepository: false, isNamed: false };
    for (const name of presets) await this.#extend(name, typed, '--preset');
    this.layers.push({ ...layer, directory: directoryOf(source.path ?? '') });
  }

  async #expand(value: unknown, source: Source, origin: string): Promise<Layer> {
    requireValid(validateConfig, value, origin);
    const config = value as Config;
    for (const entry of config.plugins ?? []) await this.#addPack(entry, source, origin);
    for (const name of [config.extends ?? []].flat()) await this.#extend(name, source, origin);
    return { config, origin };
  }

  async #addPack(entry: unknown, from: Source, origin: string): Promise<void> {
    const source = typeof entry === 'string' ? await this.#reader.resolve(entry, from) : from;
    if (!source) {
      throw configError(
        origin,
        'plugins',
        `the package "${entry}" is not installed there, or beside the linter. A file's name starts with "./".`,
      );
    }
    const value = typeof entry === 'string' ? await this.#load(source) : entry;
    const { plugin, defaults } = toPack(value, typeof entry === 'string' ? source.label : `${origin}: plugins`);
    const earlier = this.#packSources.get(plugin.name);
    if (earlier?.value === value || (typeof entry === 'string' && earlier?.source.file === source.file)) return;
    if (earlier) throw configError(origin, 'plugins', `two packs are called "${plugin.name}".`);
    this.#packSources.set(plugin.name, { source, value });
    this.packs.push(plugin);
    this.layers.push({ config: { rules: defaults }, origin: source.label, builtIn: true });
  }

  async #extend(specifier: string, from: Source, origin: string): Promise<void> {
    const name = specifier.replace(/^(plugin|fluency-lint):/, '');
    const preset = Object.hasOwn(this.#presets, name) ? this.#presets[name] : undefined;
    if (preset) {
      this.layers.push({ config: preset(this.packs), origin: `the preset "${name}"`, builtIn: true });
      return;
    }
    const ofPack = this.#packPresets().get(name);
    const source = ofPack?.source ?? (await this.#reader.resolve(name, from));
    if (!source) {
      const known = [...Object.keys(this.#presets), ...this.#packPresets().keys()];
      const hint =
        name.startsWith('@') && !known.some((preset) => preset.startsWith('@'))
          ? INSTALL_HINT
          : spellingHint(name, known);
      throw configError(
        origin,
        origin === '--preset' ? '' : 'extends',
        `there is no preset or package "${name}".${hint}`,
      );
    }

    const identity = ofPack ? name : source.file;
    if (this.#open.includes(identity)) throw configError(origin, 'extends', `"${name}" extends itself, in a circle.`);
    // Applying a shared base only once keeps a diamond from undoing what lies between, and from growing without end.
    if (this.#applied.has(identity)) return;
    this.#applied.add(identity);
    this.#open.push(identity);
    const value = ofPack?.config ?? (await this.#load(source)) ?? {};
    this.layers.push(
      await this.#expand(value, source, ofPack ? `${source.label}: the preset "${name}"` : source.label),
    );
    this.#open.pop();
  }

  #load(source: Source): Promise<unknown> {
    this.files.push(source);
    return this.#reader.load(source);
  }

  #packPresets(): Map<string, { config: Config; source: Source | undefined }> {
    const entries = this.packs.flatMap(({ name: pack, presets = {} }) =>
      Object.entries(presets).map(
        ([name, config]) => [`${pack}/${name}`, { config, source: this.#packSources.get(pack)?.source }] as const,
      ),
    );
    return new Map(entries);
  }
}
