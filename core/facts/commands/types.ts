import type { CiJob } from '../../catalog/ci/types.js';
import type { Resolution, Task, ToolRun } from '../../catalog/runners/types.js';
import type { Effect } from '../../catalog/tools/types.js';
import type { Location } from '../../model/evidence.js';

/** `manifest`: an ecosystem's ordinary install, build or test command. */
export type CommandOrigin = 'task' | 'guidance' | 'manifest' | 'ci' | 'git-hook' | 'agent-hook';

/** A command that the repository defines, spells out or runs, followed down to its tools. */
export interface Command extends Resolution {
  origin: CommandOrigin;
  text: string;
  location: Location;
  directory: string;
  /** For the origin `task`. */
  task?: Task;
  /** For the origin `ci`. */
  job?: CiJob;
  /** The agents that load it, for an agent's hook or instructions. Undefined when it is there for anyone. */
  agents?: readonly string[];
  /** A contributor can run it, which is not so for a CI action or plugin. */
  local: boolean;
  /** A CI job runs it on proposed changes. */
  preMerge: boolean;
  /** It stands in a third party's skill, or in a tool's boilerplate. */
  isBorrowed?: boolean;
  /** It serves only the documentation site or a side tool, or it is borrowed. */
  side: boolean;
  /** It reaches a real program, and nothing that it names is missing. */
  resolves: boolean;
}

/** A tool, with the command that reaches it. */
export interface CommandRun extends ToolRun {
  command: Command;
  /** A contributor can run it: it is defined, spelled out, implied by a manifest, or a plain command in CI. */
  local: boolean;
  /** A CI job runs it on proposed changes. It gates them only if it also `canFail`. */
  preMerge: boolean;
}

export interface Commands {
  all: readonly Command[];
  /** The runs that have one of these effects. Those that serve only a side project are left out. */
  runs(...effects: Effect[]): readonly CommandRun[];
}
