// The package's entry: the API for rule packs, and the engine with the built-in rules and presets.
import { resolveSettings, type Settings, type SettingsRequest } from './core/config/settings.js';
import { DEFAULTS } from './presets/presets.js';

export { scan } from './core/engine/scan.js';
export * from './core/index.js';
export { score } from './core/scoring/score.js';
export { openSnapshot } from './core/snapshot/open.js';

/** Loads a repository's configuration, and gives the `registry` and `rules` for `scan` and the `policy` for `score`. */
export const loadSettings = (request: SettingsRequest): Promise<Settings> => resolveSettings(request, DEFAULTS);
