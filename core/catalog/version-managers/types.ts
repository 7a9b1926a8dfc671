import type { Files } from '../../syntax/files.js';

/** A program that installs the tools which a committed file lists. */
export interface VersionManager {
  /** The names of its files. */
  files: readonly string[];
  /** Tells its own files from others of those names. */
  owns?(path: string): boolean;
  tools(path: string, files: Files): ManagedTool[];
  /** Whether the file brings a runtime without listing one. */
  suppliesRuntime?(path: string, files: Files): boolean;
}

export interface ManagedTool {
  name: string;
  version: string;
  line: number;
}
