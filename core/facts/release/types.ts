import type { CiJob, CiStep } from '../../catalog/ci/types.js';
import type { ReleaseAction } from '../../catalog/releases/tools.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import type { ChainLink, Location } from '../../model/evidence.js';
import type { Command } from '../commands/types.js';

/** A way from a CI step or a task to a known tool that publishes, deploys or destroys. */
export interface ReleaseRun {
  action: ReleaseAction;
  /** The job's name, or what a person types. */
  name: string;
  tool: string;
  /** Both are absent for a task. */
  job?: CiJob;
  step?: CiStep;
  command: Command;
  run: ToolRun;
  directory: string;
  location: Location;
  chain: readonly ChainLink[];
}

/** What publishes, deploys or destroys. */
export interface Release {
  readonly paths: readonly ReleaseRun[];
}
