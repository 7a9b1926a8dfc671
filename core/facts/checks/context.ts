import type { CiStep } from '../../catalog/ci/types.js';
import type { Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import type { Command, Commands } from '../commands/types.js';
import type { Facts } from '../types.js';

/** What the readers of this folder work from. */
export interface CheckContext {
  files: Files;
  facts: Facts;
  /** Narrowed to the scope and the agent. */
  commands: Commands;
  scope: string;
}

export const CHECKING_TASKS = ['test', 'lint', 'check', 'typecheck', 'verify', 'validate'];

export const placeKey = ({ path, line }: Location): string => `${path}:${line}`;

/** The CI step that a command was read from. */
export function stepOf({ job, location }: Command): CiStep | undefined {
  return job?.steps.find(({ run }) => run.location.path === location.path && run.location.line === location.line);
}

/** Whether a command belongs to everyday work, as a CI job that only releases or answers a comment does not. */
export const isEveryday = ({ job }: Command): boolean => !job || job.preMerge || job.triggers.includes('base-push');

/** Whether the path lies in a project that serves only the documentation site or a side tool. */
export const isAside = ({ projects }: Facts, path: string): boolean => projects.owning(path)?.side === true;
