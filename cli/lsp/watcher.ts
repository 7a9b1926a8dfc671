// Not every editor reports changes on the disk, and none reports a commit, so the server watches for itself.
import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join, sep } from 'node:path';
import { codeOf, messageOf } from '../../core/errors.js';
import { childPath, isWithin } from '../../core/paths.js';

/** Stands for any change to what git knows. */
export const GIT_STATE = '.git';

const GIT_FILES = ['HEAD', 'index', 'shallow', 'config'];
/** On Linux, a recursive watch of Node.js walks every folder, installed packages included. */
const WATCHES_WHOLE_TREES = process.platform !== 'linux';

export class Watcher {
  private readonly watches = new Map<string, FSWatcher>();
  private hasFailed = false;

  constructor(
    private readonly root: string,
    private readonly onChange: (path: string) => void,
    private readonly onFailure: (reason: string) => void,
  ) {}

  /** Watches the folders that are not watched yet. */
  cover(isWanted: (folder: string) => boolean, gitDirectory?: string): void {
    const folders = new Set(['']);
    for (const folder of folders) {
      this.start(folder, join(this.root, folder), (name, event) => this.noticed(childPath(folder, name), event));
      if (WATCHES_WHOLE_TREES) break;
      for (const inner of this.foldersIn(folder)) if (isWanted(inner)) folders.add(inner);
    }
    if (gitDirectory === undefined) return;
    // The log of HEAD grows with each commit.
    for (const inner of ['', 'logs']) {
      this.start(`${GIT_STATE}/${inner}`, join(gitDirectory, inner), (name) => {
        if (GIT_FILES.includes(name)) this.onChange(GIT_STATE);
      });
    }
  }

  close(): void {
    this.stopWithin('');
  }

  private foldersIn(folder: string): string[] {
    try {
      return readdirSync(join(this.root, folder), { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && entry.name !== GIT_STATE)
        .map(({ name }) => childPath(folder, name));
    } catch {
      return [];
    }
  }

  private noticed(path: string, event: string): void {
    if (isWithin(path, GIT_STATE) && (path !== GIT_STATE || event !== 'rename')) return;
    // A watch stays with a folder that moves, and not with its name.
    if (event === 'rename' && this.watches.has(path)) this.stopWithin(path);
    this.onChange(path);
  }

  private start(key: string, directory: string, onEvent: (name: string, event: string) => void): void {
    if (this.watches.has(key)) return;
    try {
      const options = { recursive: WATCHES_WHOLE_TREES && key === '' };
      const watcher = watch(directory, options, (event, name) => name && onEvent(name.replaceAll(sep, '/'), event));
      this.watches.set(key, watcher);
      watcher.on('error', () => this.watches.delete(key));
    } catch (error) {
      if (this.hasFailed || ['ENOENT', 'EACCES'].includes(codeOf(error) ?? '')) return;
      this.hasFailed = true;
      this.onFailure(codeOf(error) ?? messageOf(error));
    }
  }

  private stopWithin(folder: string): void {
    for (const [key, watcher] of this.watches) {
      if (!isWithin(key, folder)) continue;
      watcher.close();
      this.watches.delete(key);
    }
  }
}
