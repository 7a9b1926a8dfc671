import type { Location } from '../../model/evidence.js';
import type { OwnersDialect } from '../../syntax/codeowners/parse.js';
import type { Files } from '../../syntax/files.js';

/** Protection of a branch, kept as code. */
export interface BranchRule {
  title: string;
  location: Location;
  requiresChecks: boolean;
  /** The names of those checks, where they were read. */
  checks?: readonly string[];
  requiresApproval: boolean;
  /** The owners of the changed files must approve. */
  requiresOwners: boolean;
}

export interface OwnersFile {
  /** The host reads the first of these that exists. */
  places: readonly string[];
  dialect: OwnersDialect;
  /** It loads no file of this size or more. */
  mostBytes?: number;
}

/** All that is known of one code host, merge bot or review tool. */
export interface Host {
  id: string;
  title: string;
  /** Matches the host name of a remote that it serves. */
  address?: RegExp;
  /** The top folder that holds its settings. */
  folder?: string;
  /** Other files which show that work is reviewed there. */
  signs?: readonly string[];
  /** Its command-line program. */
  program?: string;
  owners?: OwnersFile;
  /** Top folders from which it reads a file of owners, by rules that are not known here. */
  unreadOwnersFolders?: readonly string[];
  branchRules?(files: Files): readonly BranchRule[];
  /** Where a merge queue is switched on. */
  mergeQueues?(files: Files): readonly Location[];
  /** The names of files or folders, in any letter case, in the root, `docs` or a host's folder. */
  reviewFiles?: { owners?: readonly string[]; templates?: readonly string[]; settings?: readonly string[] };
  /** What it writes into the subject of a commit that came through a request. */
  mergeSubjects?: readonly RegExp[];
  /** The same, anywhere in the message. */
  mergeTrailers?: readonly RegExp[];
  /** Matches what its MCP server is called, less `mcp` and `server`. */
  mcpName?: RegExp;
  /** Matches the address, package or image of its MCP server. */
  mcpTarget?: RegExp;
  /** Matches the commands and MCP tools that open, review or merge a request. */
  drivesRequests?: RegExp;
  /** Matches the commands that show a request's checks. */
  readsChecks?: RegExp;
  /** The commands that can set off a release in CI. */
  startsRelease?: readonly string[];
}
