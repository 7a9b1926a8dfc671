/** What git knows beyond the files. */
export interface History {
  /** What limits it: no git, no commits, or a shallow clone. */
  limit?: string;
  /** The id of the host that `origin` names, when it is a known kind. */
  host?: string;
  /** Where a file or folder that no longer exists went. */
  renamedTo(path: string): string | undefined;
  /** Whether the file or folder is there, or was within the last 1,500 first-parent commits. */
  onceExisted(path: string): boolean;
  /** @internal A hint that these paths are about to be asked for, so that one search of the history serves them all. */
  prefetch(paths: readonly string[]): void;
}
