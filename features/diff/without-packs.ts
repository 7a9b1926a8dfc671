import { isRecord } from '../../core/collections.js';
import { CodeRefused, isFileSpecifier, type Source, type SourceReader } from '../../core/config/sources.js';

const KEYED_BY_ID = ['rules', 'blockers', 'weights', 'notApplicable'];

/**
 * A reader that leaves out the packs which may not run, and the settings that name them, so that the rest of a data
 * configuration still applies. `known` are the namespaces of the built-in rules. `dropped` gets each pack's label.
 */
export function withoutRefusedPacks(
  reader: SourceReader,
  known: readonly string[],
  dropped: Set<string>,
): SourceReader {
  const namespaces = new Set(known);
  const isKnown = (id: string) => !id.includes('/') || [...namespaces].some((name) => id.startsWith(`${name}/`));

  async function mayLoad(entry: unknown, from: Source): Promise<boolean> {
    try {
      const source = typeof entry === 'string' ? await reader.resolve(entry, from) : undefined;
      const pack = source ? await reader.load(source) : entry;
      if (isRecord(pack) && typeof pack.name === 'string') namespaces.add(pack.name);
      return true;
    } catch (error) {
      if (!(error instanceof CodeRefused)) throw error;
      dropped.add(String(entry));
      return false;
    }
  }

  async function mayExtend(name: unknown, from: Source): Promise<boolean> {
    if (typeof name !== 'string' || isFileSpecifier(name) || isKnown(name.replace(/^plugin:/, ''))) return true;
    return (await reader.resolve(name, from)) !== undefined;
  }

  async function load(source: Source): Promise<unknown> {
    const config = await reader.load(source);
    // A pack has a name, and its own ids have no namespace yet.
    if (!isRecord(config) || 'name' in config) return config;
    const kept = { ...config };
    if (Array.isArray(config.plugins)) kept.plugins = await filter(config.plugins, (it) => mayLoad(it, source));
    if (dropped.size === 0) return config;
    if (config.extends) kept.extends = await filter([config.extends].flat(), (it) => mayExtend(it, source));
    for (const key of KEYED_BY_ID) {
      const settings = config[key];
      if (isRecord(settings)) kept[key] = Object.fromEntries(Object.entries(settings).filter(([id]) => isKnown(id)));
    }
    return kept;
  }

  return { ...reader, load };
}

async function filter<T>(items: readonly T[], keeps: (item: T) => Promise<boolean>): Promise<T[]> {
  const kept: T[] = [];
  for (const item of items) if (await keeps(item)) kept.push(item);
  return kept;
}
