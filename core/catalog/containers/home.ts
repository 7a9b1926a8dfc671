import { directoryOf } from '../../paths.js';

const SETTINGS_FOLDERS = new Set(['.devcontainer', '.config', '.mise', '.docker', '.dev']);

/** The folder that a settings file speaks for: `.devcontainer/x.json` speaks for the root. */
export function homeOf(path: string): string {
  const names = directoryOf(path).split('/');
  const settings = names.findIndex((name) => SETTINGS_FOLDERS.has(name));
  return (settings === -1 ? names : names.slice(0, settings)).join('/');
}
