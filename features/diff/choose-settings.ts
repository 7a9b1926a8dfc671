import type { Settings } from '../../core/config/settings.js';
import { CodeRefused, isCode, type SourceReader } from '../../core/config/sources.js';
import { UsageError } from '../../core/errors.js';
import type { SettingsChange, Trees } from '../../core/model/diff.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { listOf } from '../../core/text.js';
import { changedPackages, configurationChanges } from './settings-changes.js';
import { type CodeAccess, createSideReader, type SideReader } from './side-reader.js';
import { differs } from './trees.js';
import { withoutRefusedPacks } from './without-packs.js';

interface SettingsLoader extends CodeAccess {
  load(snapshot: Snapshot, reader: SourceReader): Promise<Settings>;
  /** What applies with no configuration. */
  defaults: Settings;
  /** Judges when neither side's configuration can, in place of the defaults. */
  preloaded?: Settings;
}

export interface ChosenSettings {
  /** What both sides are judged by. */
  settings: Settings;
  /** The head's own, when they could be loaded. */
  proposed?: Settings;
  caveats: string[];
  changes: SettingsChange[];
}

interface Attempt {
  reader: SideReader;
  settings?: Settings;
  error?: UsageError;
  /** The packs that were left out. */
  dropped: Set<string>;
}

const quoted = (names: Iterable<string>): string => listOf([...names].map((name) => `\`${name}\``));

/** The base's configuration judges both sides, as far as it can be had. Whatever falls short of that is a caveat. */
export async function chooseSettings(trees: Trees, scope: string, loader: SettingsLoader): Promise<ChosenSettings> {
  const head = await attempt(trees.head, trees, loader);
  if (head.error && !(head.error instanceof CodeRefused)) throw head.error;
  const base = await attempt(trees.base, trees, loader);
  const common = { proposed: head.settings, changes: configurationChanges(trees, scope, base, head) };

  if (!base.settings) {
    const cause = `The base’s configuration cannot be used: ${base.error?.message}`;
    if (head.settings) {
      const caveat = `${cause} The head’s judges both sides, so what it loosens is not held against this change.`;
      return { ...common, ...guarded(head.settings, loader.defaults, [caveat, ...droppedCaveats(head)]) };
    }
    const instead = loader.preloaded
      ? 'The configuration that was loaded earlier judges both sides.'
      : 'The default rules judge both sides, and the rules that it adds or tightens were not applied.';
    return { ...common, settings: loader.preloaded ?? loader.defaults, caveats: [`${cause} ${instead}`] };
  }

  const changedCode = [...base.reader.code].filter((path) => differs(trees.base, trees.head, path));
  const packages = changedPackages(trees, scope, base.reader.packages);
  const caveats = [
    ...unavailable(changedCode, 'is code that this change edits, and the base’s version is never run'),
    ...unavailable(packages, 'is a package whose version or entry point this change edits'),
    ...droppedCaveats(base),
  ];
  const { source } = base.settings;
  const isRewritten = changedCode.length > 0 && source !== undefined && isCode(source);
  return {
    ...common,
    ...(isRewritten ? guarded(base.settings, loader.defaults, caveats) : { settings: base.settings, caveats }),
  };
}

async function attempt(side: Snapshot, trees: Trees, loader: SettingsLoader): Promise<Attempt> {
  const reader = createSideReader(side, trees, loader);
  const dropped = new Set<string>();
  const namespaces = [...loader.defaults.registry.rules.keys()].map((id) => id.slice(0, id.indexOf('/')));
  try {
    return { reader, dropped, settings: await loader.load(side, withoutRefusedPacks(reader, namespaces, dropped)) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { reader, dropped, error };
  }
}

function unavailable(names: readonly string[], reason: string): string[] {
  const effect = 'The new one judges both sides, so a rule that it drops or loosens is not held against this change.';
  return names.map((name) => `\`${name}\` ${reason}. ${effect}`);
}

function droppedCaveats({ dropped }: Attempt): string[] {
  return dropped.size === 0 ? [] : [`The rules of ${quoted(dropped)} were not applied: that code cannot be run here.`];
}

/** Settings that the change itself wrote must not silence what is an error by default. */
function guarded(
  settings: Settings,
  defaults: Settings,
  caveats: string[],
): Pick<ChosenSettings, 'settings' | 'caveats'> {
  const { severities, overrides } = settings.policy;
  const lowered = Object.entries(defaults.policy.severities).filter(
    ([id, severity]) => severity === 'error' && severities[id] !== 'error',
  );
  const ids = lowered.map(([id]) => id);
  const departures = overrides.map(({ key, value }) => `\`${key}: ${value}\``);
  return {
    settings: {
      ...settings,
      rules: { ...Object.fromEntries(ids.map((id) => [id, {}])), ...settings.rules },
      policy: { ...settings.policy, severities: { ...severities, ...Object.fromEntries(lowered) } },
    },
    caveats: [
      ...caveats,
      ...(departures.length > 0 ? [`The configuration that judges sets ${listOf(departures, 12)}.`] : []),
      ...(ids.length > 0 ? [`What is an error by default stays one here: ${quoted(ids)}.`] : []),
    ],
  };
}
