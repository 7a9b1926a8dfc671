import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this user's programs keep what they can get again. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME: chosen, LOCALAPPDATA: local } = process.env;
  if (chosen && isAbsolute(chosen)) return join(chosen, 'fluency-lint');
  if (process.platform === 'win32' && local) return join(local, 'fluency-lint', 'Cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'fluency-lint');
}
