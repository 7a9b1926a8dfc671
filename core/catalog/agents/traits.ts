// What is known of an agent beyond its instruction files and settings.
import type { Location } from '../../model/evidence.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Script } from '../runners/types.js';

/** How much an agent reads of its instructions. */
export interface SizeLimit {
  /**
   * `joined`: it joins one entrypoint from each folder, from the root down to where it works, and drops the rest.
   * `each-rule`: it cuts each rule file. `whole-file`: it skips one of `paths` that is larger.
   */
  of: 'joined' | 'each-rule' | 'whole-file';
  size: number;
  unit: 'bytes' | 'characters';
  paths?: readonly string[];
}

/** How an agent is started by a script or a CI job. */
export interface CommandLine {
  /** The program and any subcommands that start it. */
  commands?: readonly string[];
  /** When given, a command starts it only with one of these flags. */
  promptFlags?: readonly string[];
  /** Commands of other programs that start it, whatever their flags. */
  launchers?: readonly string[];
  /** Subcommands that only manage it. */
  idleCommands?: readonly string[];
  /** CI actions, as `owner/name`. */
  actions?: readonly string[];
  /** Each finds the words in a call that give it every tool. */
  anyTool?: readonly RegExp[];
  /** Finds a flag that takes tools away. */
  toolLimit?: RegExp;
  /** Whether a call lists its tools, and none of them can change a file. */
  onlyReads?(argv: readonly string[]): boolean;
}

/** The keys in the front matter of a subagent that limit it. */
export interface SubagentFormat {
  /** Empty when its tools cannot be limited. */
  toolKeys: readonly string[];
  turnKeys?: readonly string[];
  /** Whether a person talks to it, so that it is no delegate. */
  isAttended?(frontMatter: DataNode): boolean;
}

/** In lower case. Only the agent's own addresses and accounts: the staff of its maker commit from the same domain. */
export interface Marks {
  /** What it leaves as a commit's author, or in the message. */
  commits: readonly string[];
  /** The accounts under which it reviews. */
  reviewers?: readonly string[];
}

/** How an agent that runs in the cloud prepares its machine. */
export interface CloudSetup {
  scripts: readonly Script[];
  /** Where an image, a snapshot or an action supplies tools. */
  suppliers?: readonly Location[];
  /** The files that it names, each relative to `folder`. */
  namedFiles?: readonly { folder: string; name: DataNode }[];
}
