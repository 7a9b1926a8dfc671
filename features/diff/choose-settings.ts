import type { CommitCopy } from '../../core/config/commit-copy.js';
import type { Settings } from '../../core/config/settings.js';
import type { SourceReader } from '../../core/config/sources.js';
import { CodeRefused } from '../../core/config/trust.js';
import { UsageError } from '../../core/errors.js';
import type { SettingsChange } from '../../core/model/diff.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { configurationChanges } from './settings-changes.js';
import { createSideReader } from './side-reader.js';
import type { Trees } from './sides.js';

interface SettingsLoader {
  load(snapshot: Snapshot, reader: SourceReader): Promise<Settings>;
  /** Whether the base's code may run. */
  trust?: boolean;
  /** Where it runs. */
  copy: CommitCopy;
}

export interface ChosenSettings {
  /** What both sides are judged by. */
  settings: Settings;
  /** The head's own, when they are data alone. */
  proposed?: Settings;
  changes: SettingsChange[];
}

/** The base's settings judge both sides, or nothing does. The head's are read only to say what they change. */
export async function chooseSettings(trees: Trees, loader: SettingsLoader): Promise<ChosenSettings> {
  const { load, trust, copy } = loader;
  const isOfChange = (path: string) => [trees.base, trees.head].some((side) => side.read(path) !== undefined);
  const base = createSideReader(trees.base, { trust, copy, isOfChange });
  const head = createSideReader(trees.head, { trust: false, isOfChange });

  const proposed = await load(trees.head, head).catch((error) => {
    if (error instanceof CodeRefused) return undefined;
    throw error;
  });
  const settings = await load(trees.base, base).catch((error) => {
    if (!(error instanceof UsageError) || error instanceof CodeRefused) throw error;
    throw new UsageError(`The base’s configuration judges a change, and it cannot be used. ${error.message}`);
  });
  const paths = [head, base].flatMap((reader) => [...reader.paths]);
  return { settings, proposed, changes: configurationChanges(trees, paths, settings, proposed) };
}
