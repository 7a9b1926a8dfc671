import { compareText } from '../../core/collections.js';
import type { Fix } from '../../core/model/rule.js';
import { ancestry, directoryOf, isWithin, joinPath } from '../../core/paths.js';
import { readFromDisk } from '../../core/snapshot/disk.js';
import type { FileChange } from '../../core/snapshot/overlay.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { edit } from './edit.js';
import { Refusal } from './refusal.js';
import { obstacleTo } from './write.js';

type Drafted = FileChange & Required<Pick<FileChange, 'before'>>;

/** Git's own folder, with the endings that Windows drops from a name. */
const GIT_FOLDER = /(?:^|\/)(?:\.git|git~1)[. ]*(?:\/|$)/i;

function insidePath(written: string): string {
  const path = /[\\:\p{Cc}]/u.test(written) ? undefined : joinPath('', written);
  if (!path || GIT_FOLDER.test(path)) throw new Refusal(`${written} is not a plain path in the repository`);
  return path;
}

/** Fixes, applied in memory to the work tree at `root`. */
export class Draft {
  private readonly files = new Map<string, Drafted>();
  private readonly moved = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly snapshot: Snapshot,
    private readonly isIgnored: (path: string) => boolean,
  ) {}

  get changes(): FileChange[] {
    return [...this.files.values()]
      .filter(
        ({ path, content, before, executable }) =>
          executable || path !== before.path || Buffer.compare(content, before.content) !== 0,
      )
      .sort((a, b) => compareText(a.path, b.path));
  }

  /** Throws a `Refusal`, and changes nothing, when the fix is not safe. */
  apply(fix: Fix): void {
    const named = insidePath(fix.path);
    const file = this.open(named);
    if (fix.kind === 'executable') {
      if (process.platform === 'win32') throw new Refusal('files have no run bit on Windows');
      this.files.set(file.path, { ...file, executable: true });
      return;
    }
    if (fix.kind !== 'rename') {
      this.files.set(file.path, { ...file, content: edit(file.content, fix) });
      return;
    }
    const to = insidePath(fix.to);
    const obstacle = file.path === named ? this.obstacleToMoving(file, to) : `${named} is a link`;
    if (obstacle) throw new Refusal(obstacle);
    this.files.delete(file.path);
    this.moved.add(file.path);
    this.files.set(to, { ...file, path: to });
  }

  private open(named: string): Drafted {
    const path = this.files.has(named) ? named : this.snapshot.resolve(named);
    if (path === undefined) throw new Refusal(`${named} is a link that leaves the repository`);
    const drafted = this.files.get(path);
    if (drafted) return drafted;
    if (this.moved.has(path) || this.snapshot.entries.get(path)?.kind !== 'file') {
      throw new Refusal(`${named} is not a file of the repository`);
    }
    if (this.isIgnored(path)) throw new Refusal(`the configuration ignores ${path}`);
    const content = readFromDisk(this.root, path);
    if ('problem' in content) throw new Refusal(`${path} cannot be read`);
    return { path, content, before: { path, content } };
  }

  private obstacleToMoving({ path, before }: Drafted, to: string): string | undefined {
    const { entries, resolve, git } = this.snapshot;
    const clashes = [...this.files.keys()].some((other) => isWithin(other, to) || isWithin(to, other));
    if (clashes || entries.has(to)) return `${to} already exists`;
    const listed = ancestry(directoryOf(to)).find((folder) => entries.has(folder));
    if (listed) return `${listed} is not a plain folder`;
    const [link] = [...entries].find(([other, { kind }]) => kind === 'symlink' && resolve(other) === path) ?? [];
    if (link) return `${link} is a link to ${path}`;
    const obstacle = obstacleTo(this.root, to, before.path);
    if (obstacle) return obstacle;
    return git?.text(['check-ignore', '--', `./${to}`]) ? `git would ignore ${to}` : undefined;
  }
}
